/* The state of a round of Landlord, shared by its rules, its view and its expert. */
#ifndef GAMES_LANDLORD_LANDLORD_H
#define GAMES_LANDLORD_LANDLORD_H

#include "games/circle.h"
#include "games/landlord/packs.h"
#include "games/landlord/town.h"

enum {
    LANDLORD_MAX_SIDES = 6,
    LANDLORD_FIRST_CASH = 1600,
    LANDLORD_DIE_FACES = 6,
    LANDLORD_LEAST_RAISE = 10,
    LANDLORD_BANK = SIDE_NONE, /* as an owner or a creditor */
};

/* The limits that end every turn, however its players dither. */
enum {
    LANDLORD_DEALINGS = 8, /* sales, mortgages and redemptions before one turn's rolls */
    LANDLORD_OFFERS = 3,   /* by a side, from one salary to the next */
    LANDLORD_SUMS = 3,     /* named while one offer is drafted */
    LANDLORD_BIDS = 3,     /* by a side in one auction */
};

/* What the round is waiting for. */
enum phase {
    PHASE_ROLL, /* the roll, or the dealings and offers that come before it */
    PHASE_DICE,
    PHASE_CARD,
    PHASE_BUY,
    PHASE_AUCTION,
    PHASE_DEBT,
    PHASE_DRAFT,
    PHASE_ANSWER,
    PHASE_SETTLED, /* only within a move: nothing is left to do about the roll */
    PHASE_OVER,
};

struct landlord_side {
    int cash;
    int square;
    int jail_turns; /* still to serve; 0 when free */
    int writs;
    int offers_left;
    bool bankrupt;
};

struct landlord_deed {
    int16_t owner;
    uint8_t houses;
    bool mortgaged;
};

struct landlord_turn {
    int doubles;
    int dealings;
    bool begun;
    bool rolls_again;
};

/* Owed by the side whose turn it is. */
struct landlord_debt {
    int creditor;
    int sum;
};

/* For the square on which the side whose turn it is stands. */
struct landlord_auction {
    int bidder;
    int leader; /* SIDE_NONE before the first bid */
    int price;
    int bids_left[LANDLORD_MAX_SIDES];
};

/* Made by the side whose turn it is. */
struct landlord_offer {
    uint64_t deeds; /* a bit for each square; each goes to whichever of the two lacks it */
    int partner;
    int cash; /* to the partner, or from it if negative */
};

/* How one side's offers have fared with another, so that a bot can take no for an answer. */
struct landlord_refusals {
    uint16_t count; /* since their last trade */
    uint16_t last_turn;
};

enum news_kind {
    NEWS_ROLLED,
    NEWS_ESCAPED,
    NEWS_STAYED,
    NEWS_SPEEDING,
    NEWS_CARRIED,
    NEWS_SALARY,
    NEWS_CARD,
    NEWS_JAILED,
    NEWS_BAILED,
    NEWS_WRIT_USED,
    NEWS_GAINED,
    NEWS_COLLECTED,
    NEWS_OWES,
    NEWS_PAID,
    NEWS_BANKRUPT,
    NEWS_RETIRED,
    NEWS_BOUGHT,
    NEWS_AUCTION,
    NEWS_BID,
    NEWS_PASSED,
    NEWS_UNSOLD,
    NEWS_BUILT,
    NEWS_SOLD,
    NEWS_MORTGAGED,
    NEWS_REDEEMED,
    NEWS_DRAFTING,
    NEWS_DEED_ADDED,
    NEWS_SUM_NAMED,
    NEWS_CANCELLED,
    NEWS_AGREED,
    NEWS_REFUSED,
};

/* Something that happened, for a note to tell. Each kind uses only the fields that it needs. */
struct landlord_news {
    enum news_kind kind;
    int side, other;
    int square; /* where it happened, or the deed that it concerns */
    int sum;
};

struct landlord {
    struct circle circle;
    enum phase phase;
    int turn_number, turn_limit; /* for each side, from 1 */
    struct landlord_side sides[LANDLORD_MAX_SIDES];
    struct landlord_deed deeds[TOWN_SQUARES];
    unsigned drawn[PACK_COUNT]; /* a bit for each card that is out of its pack */
    struct landlord_turn turn;
    struct landlord_debt debt;
    struct landlord_auction auction;
    struct landlord_offer offer;
    int sums_named;                                                            /* in that offer */
    struct landlord_refusals refusals[LANDLORD_MAX_SIDES][LANDLORD_MAX_SIDES]; /* maker, partner */

    /* The last move by a side and what followed it. */
    size_t news_count;
    struct landlord_news news[VIEW_MAX_NOTES];
    int dice[2];
    int card;
};

extern const struct game landlord_game;

/* The square of the side whose turn it is. */
static inline int landlord_here(const struct landlord *round)
{
    return round->sides[round->circle.turn].square;
}

/* The pack that belongs to a card's square. */
static inline enum pack landlord_pack_at(int square)
{
    return town_squares[square].kind == SQUARE_RUMOUR ? PACK_RUMOURS : PACK_LETTERS;
}

static inline bool landlord_is_trading(const struct landlord *round)
{
    return round->phase == PHASE_DRAFT || round->phase == PHASE_ANSWER;
}

static inline bool landlord_is_rival(const struct landlord *round, int side, int other)
{
    return other != side && circle_is_playing(&round->circle, other);
}

static inline uint64_t landlord_deed_bit(int square)
{
    return UINT64_C(1) << square;
}

static inline bool landlord_offer_has(const struct landlord_offer *offer, int square)
{
    return offer->deeds & landlord_deed_bit(square);
}

static inline void landlord_tell(struct landlord *round, struct landlord_news news)
{
    assert(round->news_count < COUNT_OF(round->news));
    round->news[round->news_count++] = news;
}

/* The side to move, SIDE_CHANCE or SIDE_NONE. */
int landlord_actor(const struct landlord *round);
/* Such as "Red", or "the bank". */
const char *landlord_title(int side);

#endif
