/* Keeps the database within its size, in short steps. Past it, the oldest rounds with no account in
 * them go, then such tournaments, and once there are none, the oldest guests are proposed to the
 * core for deletion. Expired guests are proposed in any case. It looks at the start and when the
 * back end says so, so it has nothing to do while nothing is written. */
#ifndef STORE_PRUNER_H
#define STORE_PRUNER_H

#include "store/news.h"

/* A place in the order of guests: those whose tokens expire soonest come first. */
struct rank {
    int64_t expires, id;
};

/* One pass over guests: those after `at`, up to and including `last`. */
struct sweep {
    struct rank at, last;
};

/* What it needs of a back end's tables. */
struct pruner_ops {
    int64_t (*kept_bytes)(void *tables);
    /* Passes a step's worth of the rounds after that id, drops those in which nobody has an
     * account, and moves the id on. False once it has passed the newest. */
    bool (*drop_rounds)(void *tables, int64_t *after);
    /* The same for the next tournament that is over, by its serial. */
    bool (*drop_tournament)(void *tables, int64_t *after);
    /* Sets the rank of the guest who has that many newer ones, if there is such a one. */
    void (*find_guest)(void *tables, int64_t newer, struct rank *rank);
    /* Adds as many of the sweep's next guests as fit, less those of tournaments, and moves it on.
     */
    void (*sweep_on)(void *tables, struct sweep *sweep, struct proposed_guests *guests);
    /* Gives a step's worth of free space back to the system. False if there is little. Optional. */
    bool (*shrink)(void *tables);
};

struct pruner_config {
    const struct pruner_ops *ops;
    void *tables;
    struct news_box *box;
    int64_t max_bytes; /* 0 is no limit */
};

/* Two positions in the stream of records. */
struct pruner_progress {
    int64_t applied; /* the tables hold the players and rounds before it */
    int64_t look;    /* whenever it moves, the size is looked at again */
};

struct pruner;

struct pruner *pruner_new(const struct pruner_config *config);
void pruner_free(struct pruner *pruner);

bool pruner_is_due(const struct pruner *pruner, struct pruner_progress progress);
/* When it is due. */
void pruner_step(struct pruner *pruner, struct pruner_progress progress, int64_t now_s);
/* What the core made of the last proposal is committed. It goes on once `position` is applied. */
void pruner_hear_answer(struct pruner *pruner, int64_t position);

#endif
