#include "net/shares.h"

#include "net/transport/alarm.h"
#include "net/transport/limits.h"

/* What a message will cost the loop when it is sent. */
enum { SEND_US = 5 };

static const int64_t debt_limits[DEBT_KINDS] = {
    [DEBT_REPLIES] = SHARE_REPLY_BYTES,
    [DEBT_BROADCASTS] = SHARE_BROADCAST_BYTES,
    [DEBT_STORE] = SHARE_STORE_US,
};

void shares_init(struct shares *shares, uint64_t seed)
{
    *shares = (struct shares){.queue = {.flow_size = sizeof(struct share), .flows.seed = seed}};
}

void shares_free(struct shares *shares)
{
    fair_free(&shares->queue);
}

struct share *shares_hold(struct shares *shares, const char *address)
{
    return CONTAINER_OF(fair_hold(&shares->queue, address), struct share, flow);
}

void shares_release(struct shares *shares, struct share *share)
{
    fair_release(&shares->queue, &share->flow);
}

static int64_t outstanding(const struct shares *shares, struct share *share, enum debt_kind kind)
{
    struct debt *debt = &share->debts[kind];
    int64_t reached = shares->reached[kind];
    if (reached >= debt->older_mark) {
        debt->older = reached >= debt->newer_mark ? 0 : debt->newer;
        debt->older_mark = debt->newer_mark;
        debt->newer = 0;
    }
    return debt->older + debt->newer;
}

static bool is_within_limits(const struct shares *shares, struct share *share)
{
    if (share_is_trusted(share) || shares->unlimited)
        return true;
    for (enum debt_kind kind = 0; kind < DEBT_KINDS; kind++)
        if (outstanding(shares, share, kind) > debt_limits[kind])
            return false;
    return share->job_bytes <= SHARE_JOB_BYTES &&
           share->job_bytes * shares->with_jobs <= ALL_JOB_BYTES;
}

static void pause_if_over_limit(struct shares *shares, struct share *share)
{
    if (is_within_limits(shares, share))
        return;
    fair_hold_again(&share->flow);
    fair_pause(&shares->queue, &share->flow, true);
    list_append(&shares->debtors, &share->in_debtors, share);
}

static void resume_debtors(struct shares *shares)
{
    LIST_EACH (struct share, share, &shares->debtors, in_debtors) {
        if (!is_within_limits(shares, share))
            continue;
        list_remove(&shares->debtors, &share->in_debtors);
        fair_pause(&shares->queue, &share->flow, false);
        shares_release(shares, share);
    }
}

void shares_add_turn(struct shares *shares, struct turn *turn)
{
    fair_add(&shares->queue, &turn->share->flow, &turn->link, turn);
}

void shares_cancel_turn(struct shares *shares, struct turn *turn)
{
    fair_remove(&shares->queue, &turn->share->flow, &turn->link);
}

bool shares_have_turn(const struct shares *shares)
{
    return !shares->halted && fair_peek(&shares->queue);
}

/* Returns the time at its end. The turn may free itself, and release its share. */
static int64_t take_turn(struct shares *shares, int64_t start_us)
{
    struct turn *turn = fair_take(&shares->queue);
    struct share *share = shares->payer = turn->share;
    fair_hold_again(&share->flow);
    turn->take(turn);
    shares->payer = NULL;

    int64_t end_us = clock_us();
    fair_charge(&shares->queue, &share->flow, end_us - start_us + 1);
    pause_if_over_limit(shares, share);
    shares_release(shares, share);
    return end_us;
}

void shares_serve(struct shares *shares, int64_t slice_us)
{
    int64_t now_us = clock_us();
    shares->slice_end_us = now_us + slice_us;
    while (now_us < shares->slice_end_us && shares_have_turn(shares))
        now_us = take_turn(shares, now_us);
}

bool shares_may_go_on(struct shares *shares)
{
    return !shares->halted && is_within_limits(shares, shares->payer) &&
           clock_us() < shares->slice_end_us;
}

void shares_owe(struct shares *shares, enum debt_kind kind, int64_t amount, int64_t mark)
{
    struct share *share = shares->payer;
    if (!share)
        return;
    if (kind != DEBT_STORE)
        share->flow.used += SEND_US;
    if (share_is_trusted(share))
        return;
    int64_t owed = outstanding(shares, share, kind) + amount;
    share->debts[kind].newer += amount;
    share->debts[kind].newer_mark = mark;
    /* The store puts its work off, so it is told early enough that the share need not wait. */
    if (kind == DEBT_STORE && owed > debt_limits[kind] / 2)
        shares->store_is_urged = true;
}

void shares_note_progress(struct shares *shares, enum debt_kind kind, int64_t mark)
{
    if (mark <= shares->reached[kind])
        return;
    shares->reached[kind] = mark;
    resume_debtors(shares);
}

void shares_start_job(struct shares *shares, const struct job *job)
{
    struct share *share = shares_hold(shares, job->address);
    shares->with_jobs += share->job_bytes == 0;
    share->job_bytes += job->bytes;
}

void shares_end_job(struct shares *shares, const struct job *job)
{
    struct share *share = map_get(&shares->queue.flows, job->address);
    share->job_bytes -= job->bytes;
    shares->with_jobs -= share->job_bytes == 0;
    shares_release(shares, share);
    resume_debtors(shares);
}

void shares_lift_limits(struct shares *shares)
{
    shares->unlimited = true;
    resume_debtors(shares);
}
