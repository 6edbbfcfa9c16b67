/* Fair shares: how one address is kept from holding up another.
 *
 * All work on the loop is done in turns: a connection's, or a finished job's. Each address has one
 * line of turns and is charged for their time, and the address that has used least goes next. What
 * a turn leaves in the queues behind the loop is that address's debt, and while a debt is over its
 * limit the address gets no turn. So no handler counts anything, and nothing is refused. */
#ifndef NET_SHARES_H
#define NET_SHARES_H

#include "base/fair.h"
#include "core/api/job.h"

/* Queues that are worked off in order, so that a mark says how far each has got. */
enum debt_kind { DEBT_REPLIES, DEBT_BROADCASTS, DEBT_STORE, DEBT_KINDS };

/* In two parts, each of which is paid once the queue has reached its mark. */
struct debt {
    int64_t older, older_mark;
    int64_t newer, newer_mark;
};

/* Of one address. Those that are trusted have one between them, named "", with no limits. */
struct share {
    struct flow flow;
    struct debt debts[DEBT_KINDS];
    size_t job_bytes;
    size_t conns, unread_bytes; /* its connections, and the output that they have not taken */
    size_t visitors;            /* its connections that speak HTTP */
    struct link in_debtors;
};

struct turn {
    void (*take)(struct turn *turn);
    struct share *share;
    struct link link;
};

struct shares {
    struct fair_queue queue;
    struct share *payer; /* whose turn is being taken, or NULL */
    int64_t slice_end_us;
    int64_t reached[DEBT_KINDS];
    struct list debtors; /* shares that are over a limit */
    size_t with_jobs;    /* how many shares have any */
    bool halted;         /* set it while no turn at all may be taken */
    bool store_is_urged; /* a debt to the store is growing; clear it on telling the store */
    bool unlimited;
};

void shares_init(struct shares *shares, uint64_t seed);
void shares_free(struct shares *shares);
struct share *shares_hold(struct shares *shares, const char *address);
void shares_release(struct shares *shares, struct share *share);

static inline bool share_is_trusted(const struct share *share)
{
    return share->flow.name[0] == '\0';
}

/* Whether it gets no turn until something off the loop has caught up. */
static inline bool shares_hold_back(const struct shares *shares, const struct share *share)
{
    return shares->halted || share->flow.paused;
}

/* Does nothing for a turn that is waiting already. */
void shares_add_turn(struct shares *shares, struct turn *turn);
void shares_cancel_turn(struct shares *shares, struct turn *turn);
bool shares_have_turn(const struct shares *shares);
/* Takes turns until none is left, or that long has passed. */
void shares_serve(struct shares *shares, int64_t slice_us);
/* Within a turn: whether it may do more. */
bool shares_may_go_on(struct shares *shares);

/* Adds to the payer's debt, if there is a payer. It is paid when the queue reaches `mark`. */
void shares_owe(struct shares *shares, enum debt_kind kind, int64_t amount, int64_t mark);
void shares_note_progress(struct shares *shares, enum debt_kind kind, int64_t mark);
/* A job's bytes count against its address from the first of these calls until the second. */
void shares_start_job(struct shares *shares, const struct job *job);
void shares_end_job(struct shares *shares, const struct job *job);
/* For a shutdown, when debts may never be paid. */
void shares_lift_limits(struct shares *shares);

#endif
