/* What the expert's searches share: the question, the means, and a few helpers. */
#ifndef BOTS_SEARCH_H
#define BOTS_SEARCH_H

#include "bots/budget.h"
#include "bots/table.h"

enum purpose {
    PURPOSE_MOVE,     /* a forced move needs no more thought */
    PURPOSE_ANALYSIS, /* the best move, and a proof if there is one to be had */
    PURPOSE_PROOF,    /* a move without a proof is of no use */
};

/* How a search is held back. A zeroed one is not. */
struct sight {
    int depth;   /* moves ahead, to which every move is tried */
    int horizon; /* moves ahead, past which only forced moves are */
    double blur; /* the most by which a move is misjudged, where 1 turns even chances into 73% */
    unsigned haste_percent; /* of moves made on impulse, in a game played by rules of thumb */
};

/* It may be asked about several positions of its variant, and then reuses what it has found. */
struct search {
    const struct variant *variant;
    enum purpose purpose;
    struct sight sight;
    struct rng rng;
    struct budget budget;
    struct table *table; /* NULL until search_table is called */
};

struct search search_begin(const struct variant *variant, enum purpose purpose, uint64_t seed,
                           const struct effort *effort);

/* The workspace's table, which is empty when a search first asks for it. */
struct table *search_table(struct search *search);

move_t search_random_move(struct search *search, const void *state);
/* The legal moves in random order, so that the first of equally good ones varies by seed. */
void search_shuffled_moves(struct search *search, const void *state, struct move_list *moves);

/* The same result as the opponent sees it. */
static inline enum proof proof_reversed(enum proof proof)
{
    return proof == PROOF_WIN ? PROOF_LOSS : proof == PROOF_LOSS ? PROOF_WIN : proof;
}

/* How the round has ended for `side`; PROOF_NONE if it goes on. */
enum proof proof_of_end(const struct game *game, const void *state, int side);

#endif
