/* Finds where a round was thrown away, by proofs alone. */
#ifndef BOTS_REVIEW_H
#define BOTS_REVIEW_H

#include "bots/bot.h"

enum { REVIEW_MAX_MISTAKES = 16 };

struct mistake {
    size_t at; /* how many moves came before it */
    int side;
    char played[MOVE_TEXT_SIZE];
    char better[MOVE_TEXT_SIZE];
    enum proof before, after; /* both proven, for `side`; `after` is worse */
};

struct review {
    size_t proven_from; /* every position after this many moves or more was proven */
    size_t count;
    struct mistake mistakes[REVIEW_MAX_MISTAKES]; /* in the order of play; the last ones if more */
};

/* For two sides, with no chance and no secrets. It works back from the end, within one effort. */
void review_round(const struct variant *variant, const char *transcript,
                  const struct effort *effort, struct review *review);

#endif
