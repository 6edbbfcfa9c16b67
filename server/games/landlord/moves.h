/* The moves of Landlord, and which of them are legal. A side's move is a verb with at most one
 * argument. Chance's is a roll of both dice, or a card's place in its pack. */
#ifndef GAMES_LANDLORD_MOVES_H
#define GAMES_LANDLORD_MOVES_H

#include "games/landlord/landlord.h"

/* In the order in which `legal` lists them. */
enum verb {
    VERB_ROLL,
    VERB_BAIL,
    VERB_WRIT,
    VERB_BUY,
    VERB_AUCTION,
    VERB_PASS,
    VERB_BID,
    VERB_BUILD,
    VERB_REDEEM,
    VERB_SELL,
    VERB_MORTGAGE,
    VERB_TRADE,
    VERB_SEND,
    VERB_GIVE,
    VERB_TAKE,
    VERB_PAY,
    VERB_ASK,
    VERB_CANCEL,
    VERB_REFUSE,
    VERB_AGREE,
    VERB_COUNT,
};

enum argument { ARGUMENT_NONE, ARGUMENT_DEED, ARGUMENT_SIDE, ARGUMENT_SUM };

struct verb_form {
    const char *word;
    enum argument argument;
    unsigned phases; /* a bit for each in which it may be used */
};

extern const struct verb_form landlord_verbs[VERB_COUNT];

/* Far more than all the cash that the longest round can bring into play. */
enum { LANDLORD_ARGUMENTS = 1 << 24 };

static inline move_t landlord_move(enum verb verb, int argument)
{
    return (move_t)verb * LANDLORD_ARGUMENTS + argument;
}

static inline enum verb landlord_verb(move_t move)
{
    return (enum verb)(move / LANDLORD_ARGUMENTS);
}

static inline int landlord_argument(move_t move)
{
    return move % LANDLORD_ARGUMENTS;
}

/* What the first die (0) or the second (1) shows in chance's move. */
static inline int landlord_die(move_t roll, int which)
{
    return 1 + (which == 0 ? roll / LANDLORD_DIE_FACES : roll % LANDLORD_DIE_FACES);
}

static inline int landlord_least_bid(const struct landlord *round)
{
    return round->auction.price + LANDLORD_LEAST_RAISE;
}

/* A sentence on why the side to move may not make this move, or NULL if it may. */
const char *landlord_obstacle(const struct landlord *round, move_t move);

static inline bool landlord_allows(const struct landlord *round, enum verb verb, int argument)
{
    return landlord_obstacle(round, landlord_move(verb, argument)) == NULL;
}

/* The `legal` and `amounts` of a `struct landlord`. */
void landlord_legal(const void *state, struct move_list *moves);
void landlord_amounts(const void *state, struct amount_list *amounts);

#endif
