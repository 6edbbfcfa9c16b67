#include "bots/landlord/policy.h"

#include <math.h>

#include "bots/landlord/appraisal.h"
#include "bots/landlord/bargaining.h"
#include "games/landlord/estate.h"
#include "games/landlord/moves.h"

enum {
    NO_MOVE = -1,
    KEY_DEED_PERCENT = 150, /* a deed worth this much of its price is worth the reserve too */
    RENT_TO_HIDE_FROM = 250,
    BID_STEPS = 3, /* an early bid goes one part in this many of the way to the last */
};

static int total_rent(const struct landlord *round, int side)
{
    int total = 0;
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (round->deeds[square].owner == side && !round->deeds[square].mortgaged)
            total += estate_rent(round, square, ESTATE_AVERAGE_ROLL);
    return total;
}

/* What a dealing with the bank changes for the side whose turn it is. */
struct change {
    int cash, rent;
};

static struct change change_by(const struct landlord *round, move_t dealing)
{
    int side = round->circle.turn;
    struct landlord after = *round;
    after.phase = PHASE_ROLL; /* so that no debt is paid out of the proceeds */
    landlord_game.apply(&after, dealing);
    return (struct change){after.sides[side].cash - round->sides[side].cash,
                           total_rent(&after, side) - total_rent(round, side)};
}

/* The move with the highest score so far. */
struct pick {
    move_t move;
    double score;
};

static void prefer(struct pick *best, move_t move, double score)
{
    if (score > best->score)
        *best = (struct pick){move, score};
}

/* The sale or mortgage that gives up least for each dollar. Half of a sold house's cost is lost. */
static move_t cheapest_cash(const struct landlord *round)
{
    struct pick best = {NO_MOVE, -HUGE_VAL};
    for (int square = 0; square < TOWN_SQUARES; square++) {
        bool is_sale = round->deeds[square].houses > 0;
        move_t move = landlord_move(is_sale ? VERB_SELL : VERB_MORTGAGE, square);
        if (landlord_obstacle(round, move))
            continue;
        struct change change = change_by(round, move);
        double loss = is_sale ? appraise_rent(round, -change.rent) + change.cash
                              : appraise_income(round, square);
        prefer(&best, move, -loss / change.cash);
    }
    return best.move;
}

/* What could be borrowed on deeds that are no part of a whole group. */
static int loose_credit(const struct landlord *round)
{
    int credit = 0;
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (landlord_allows(round, VERB_MORTGAGE, square) && !estate_is_whole(round, square))
            credit += town_loan(square);
    return credit;
}

/* Whether redeeming a deed earns its interest back, or lets its owner build. */
static bool is_worth_redeeming(const struct landlord *round, int square, struct change change)
{
    int interest = town_redemption(square) - town_loan(square);
    return estate_is_whole(round, square) || appraise_rent(round, change.rent) > interest;
}

/* The house or redemption that adds most rent for each dollar, within the spare cash. */
static move_t best_investment(const struct landlord *round)
{
    int spare = appraise_spare_cash(round, round->circle.turn);
    struct pick best = {NO_MOVE, 0};
    for (int square = 0; square < TOWN_SQUARES; square++) {
        bool is_mortgaged = round->deeds[square].mortgaged;
        move_t move = landlord_move(is_mortgaged ? VERB_REDEEM : VERB_BUILD, square);
        if (landlord_obstacle(round, move))
            continue;
        struct change change = change_by(round, move);
        if (-change.cash <= spare && (!is_mortgaged || is_worth_redeeming(round, square, change)))
            prefer(&best, move, (double)change.rent / -change.cash);
    }
    return best.move;
}

/* Jail is a shelter once rents are high. */
static move_t way_out_of_jail(const struct landlord *round)
{
    int side = round->circle.turn;
    if (appraise_danger(round, side) >= RENT_TO_HIDE_FROM)
        return NO_MOVE;
    if (landlord_allows(round, VERB_WRIT, 0))
        return landlord_move(VERB_WRIT, 0);
    bool is_last_turn = round->turn_number == round->turn_limit;
    if (landlord_allows(round, VERB_BAIL, 0) && !is_last_turn &&
        appraise_spare_cash(round, side) >= TOWN_BAIL)
        return landlord_move(VERB_BAIL, 0);
    return NO_MOVE;
}

static move_t before_roll(const struct landlord *round)
{
    int partner = bargain_find_partner(round);
    if (partner != SIDE_NONE)
        return landlord_move(VERB_TRADE, partner);
    move_t move = best_investment(round);
    if (move == NO_MOVE)
        move = way_out_of_jail(round);
    return move == NO_MOVE ? landlord_move(VERB_ROLL, 0) : move;
}

static bool is_key_deed(const struct landlord *round, int side)
{
    int square = landlord_here(round);
    return appraise_unsold(round, side, square) * 100 >=
           town_squares[square].price * KEY_DEED_PERCENT;
}

/* The most that any rival could still bid. */
static int richest_rival_cash(const struct landlord *round, int side)
{
    int most = 0;
    for (int other = 0; other < round->circle.sides; other++) {
        bool is_out = round->phase == PHASE_AUCTION && round->auction.bids_left[other] == 0;
        if (landlord_is_rival(round, side, other) && !is_out)
            most = MAX(most, round->sides[other].cash);
    }
    return most;
}

/* A deed counts at its price in a side's worth, so it is bought whenever that is safe, unless the
 * rivals are so short of cash that an auction would be cheaper. */
static move_t buy_or_auction(const struct landlord *round)
{
    int side = round->circle.turn;
    int price = town_squares[landlord_here(round)].price;
    int cash = round->sides[side].cash;
    bool wins_auction = richest_rival_cash(round, side) + LANDLORD_LEAST_RAISE <= MIN(price, cash);
    bool is_key = is_key_deed(round, side);
    if (wins_auction)
        return landlord_move(VERB_AUCTION, 0);
    if (cash < price)
        return is_key && cash + loose_credit(round) >= price ? cheapest_cash(round)
                                                             : landlord_move(VERB_AUCTION, 0);
    bool is_safe = estate_means(round, side) - price >= appraise_danger(round, side);
    return landlord_move(is_key || is_safe ? VERB_BUY : VERB_AUCTION, 0);
}

/* It raises by steps in the hope of a bargain, and makes its last bid one that should hold. */
static move_t bid_or_pass(const struct landlord *round)
{
    int side = round->auction.bidder;
    int square = landlord_here(round);
    int least = landlord_least_bid(round);
    bool dips_into_reserve = least < town_squares[square].price || is_key_deed(round, side);
    int budget = dips_into_reserve ? round->sides[side].cash : appraise_spare_cash(round, side);
    int value = appraise_unsold(round, side, square);
    int limit = MIN(value, budget);
    if (limit < least)
        return landlord_move(VERB_PASS, 0);
    int unbeatable = richest_rival_cash(round, side);
    int last = MAX(least, MIN(limit, unbeatable));
    bool is_last = round->auction.bids_left[side] == 1;
    return landlord_move(VERB_BID, is_last ? last : least + (last - least) / BID_STEPS);
}

static move_t decide(const struct landlord *round)
{
    switch (round->phase) {
    case PHASE_BUY:
        return buy_or_auction(round);
    case PHASE_AUCTION:
        return bid_or_pass(round);
    case PHASE_DEBT:
        return cheapest_cash(round);
    case PHASE_DRAFT:
        return bargain_draft(round);
    case PHASE_ANSWER:
        return bargain_answer(round);
    default:
        return before_roll(round);
    }
}

struct analysis landlord_search(struct search *search, const void *state)
{
    (void)search;
    return (struct analysis){.best = decide(state)};
}

struct analysis landlord_impulse(struct search *search, const void *state)
{
    const struct landlord *round = state;
    if (round->phase == PHASE_ROLL)
        return (struct analysis){.best = landlord_move(VERB_ROLL, 0)};
    if (round->phase == PHASE_AUCTION)
        return (struct analysis){.best = landlord_move(VERB_PASS, 0)};
    return landlord_search(search, state);
}
