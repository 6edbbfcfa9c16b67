/* A small game with every optional part of the contract that a registered game may lack, and the
 * stock in which tests plant faults. In its one turn, each of up to 8 sides secretly hides a coin
 * in the `left` or `right` hand, and then says `bid N`. The bid nearest to the price wins. */
#ifndef TESTS_SUPPORT_SALE_H
#define TESTS_SUPPORT_SALE_H

#include "games/circle.h"
#include "games/variant.h"

/* The samples of a bid are the least, the middle and the most: never the price. */
enum { SALE_LEAST_BID = 1, SALE_PRICE = 37, SALE_MIDDLE_BID = 50, SALE_MOST_BID = 100 };

/* A move is a bid's number or one of these. */
enum { SALE_LEFT = 200, SALE_RIGHT };

struct sale {
    struct circle circle;
    uint8_t hands[GAME_MAX_SIDES]; /* the move that hid the coin, or 0 */
    uint8_t bids[GAME_MAX_SIDES];  /* or 0 */
};

extern const struct game sale_game;

/* Settled, for that many sides. `game` is the sale or an altered copy of it. */
struct variant sale_variant(const struct game *game, int sides);

#endif
