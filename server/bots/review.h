/* Finds where a round was thrown away, by proofs and by estimates, and who stood better when. */
#ifndef BOTS_REVIEW_H
#define BOTS_REVIEW_H

#include "bots/bot.h"

enum { REVIEW_MAX_MISTAKES = 16 };

/* How a side stands. */
struct standing {
    enum proof proof;
    int chances; /* in percent, with a draw as half a win; 0 and 100 only where proven */
};

struct mistake {
    size_t at; /* how many moves came before it */
    int side;
    move_t better;
    struct standing before, after; /* for `side`; `after` is worse */
};

struct mistake_list {
    size_t count;
    struct mistake at[REVIEW_MAX_MISTAKES]; /* in the order of play */
};

struct review {
    size_t proven_from;            /* every position after this many moves or more was proven */
    struct mistake_list proven;    /* on both sides of the move; the last ones if more */
    struct mistake_list estimated; /* the others; the worst ones if more */
    size_t positions;
    int *chances; /* the first side's, in each position */
};

/* For two sides, with no chance and no secrets. It works back from the end, within one effort. */
struct review review_round(const struct variant *variant, const char *transcript,
                           const struct effort *effort);
void review_free(struct review *review);

#endif
