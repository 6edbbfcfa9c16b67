/* Alpha-beta search for any game in which two sides alternate, through a model of it.
 *
 * Scores are for the side to move. Those past SCORE_PROVEN are proofs and stay so, because a model
 * must say what the moves that it leaves out may be worth. */
#ifndef BOTS_ALPHABETA_H
#define BOTS_ALPHABETA_H

#include "bots/search.h"

enum {
    SCORE_INFINITE = 32000,
    SCORE_WON = 31000, /* less one for each move until then */
    SCORE_PROVEN = 30000,
    SCORE_MAX_ESTIMATE = 20000,
    ALPHABETA_MAX_DEPTH = 40,
    ALPHABETA_MAX_PLY = 80, /* moves ahead, with those that take none of the depth */
    ALPHABETA_ROOT = 1000,  /* the depth at which the moves to choose from are listed */
};

/* The score is at least `floor` and at most `ceiling`. */
struct range {
    int floor, ceiling;
};

static const struct range RANGE_OPEN = {-SCORE_INFINITE, SCORE_INFINITE};

static inline struct range range_of(int score)
{
    return (struct range){score, score};
}

static inline int score_of_estimate(int estimate)
{
    return MAX(-SCORE_MAX_ESTIMATE, MIN(estimate, SCORE_MAX_ESTIMATE));
}

struct candidate {
    move_t move;
    int priority; /* the highest is tried first */
};

/* Late moves of less priority than this are searched less deeply, until they prove good. */
enum { PRIORITY_URGENT = 1 << 20 };

struct candidates {
    int floor;   /* what the moves left out are worth, or having none; at first, the worst */
    bool forced; /* they take none of the depth */
    size_t count;
    struct candidate at[GAME_MAX_MOVES];
};

static inline void candidates_add(struct candidates *candidates, move_t move, int priority)
{
    candidates->at[candidates->count++] = (struct candidate){move, priority};
}

/* Leaves only that many of the highest priority, and so gives up proving a loss. */
void candidates_keep_best(struct candidates *candidates, size_t count);

/* `depth` is how many moves ahead are still to be searched. From 0 down a model should set a floor
 * by estimate, and list only the moves that could upset it, down to some limit of its own. */
struct search_model {
    uint64_t (*key)(const void *position);
    /* What can be told without trying moves. */
    struct range (*judge)(const void *position, int depth);
    void (*list)(const void *position, int depth, struct candidates *candidates);
    void (*play)(void *position, move_t move);
    void (*undo)(void *position, move_t move);
    int clear_lead; /* the estimate that stands for chances of 73% */
    /* Whether late moves are searched less deeply, and moves that did well elsewhere first. */
    bool reduces, uses_history;
};

/* Deepens until there is a proof or the budget is spent, but looks two moves ahead unless the
 * search's sight is shorter. It proves no draws. With no candidates, `best` means nothing. */
struct analysis alphabeta_deepen(struct search *search, const struct search_model *model,
                                 void *position, int max_depth);

/* Searches to the end of the round, with a model that lists every move that matters while there
 * is depth left. Without a proof, `best` means nothing. */
struct analysis alphabeta_solve(struct search *search, const struct search_model *model,
                                void *position);

#endif
