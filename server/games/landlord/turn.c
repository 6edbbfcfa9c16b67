#include "games/landlord/turn.h"

#include "games/landlord/auction.h"
#include "games/landlord/bank.h"
#include "games/landlord/estate.h"
#include "games/landlord/journey.h"
#include "games/landlord/moves.h"
#include "games/landlord/trade.h"

/* Begins the turn that the circle has just passed on from `previous`, if the limit allows it. */
static void begin_turn(struct landlord *round, int previous)
{
    memset(&round->turn, 0, sizeof round->turn);
    round->phase = PHASE_ROLL;
    if (round->circle.turn > previous)
        return;
    if (round->turn_number == round->turn_limit)
        round->phase = PHASE_OVER;
    else
        round->turn_number++;
}

static void finish_roll(struct landlord *round)
{
    if (round->turn.rolls_again) {
        round->turn.rolls_again = false;
        round->phase = PHASE_ROLL;
        return;
    }
    int previous = round->circle.turn;
    circle_pass_turn(&round->circle);
    begin_turn(round, previous);
}

static void remove_side(struct landlord *round, int side, int heir)
{
    bank_wind_up(round, side, heir);
    bool had_turn = circle_retire(&round->circle, side);
    if (circle_playing_count(&round->circle) == 1)
        round->phase = PHASE_OVER;
    else if (had_turn)
        begin_turn(round, side);
}

/* The debt stands only while its debtor has the means to pay it but not yet the cash. */
static void press_debt(struct landlord *round)
{
    int debtor = round->circle.turn;
    struct landlord_debt debt = round->debt;
    struct landlord_news news = {NEWS_OWES, debtor, debt.creditor, landlord_here(round), debt.sum};
    if (round->sides[debtor].cash >= debt.sum) {
        news.kind = NEWS_PAID;
        bank_transfer(round, debtor, debt.creditor, debt.sum);
        round->phase = PHASE_SETTLED;
    } else if (estate_means(round, debtor) < debt.sum) {
        news.kind = NEWS_BANKRUPT;
        round->sides[debtor].bankrupt = true;
        remove_side(round, debtor, debt.creditor);
    }
    landlord_tell(round, news);
}

/* Does all that needs no decision. */
static void carry_on(struct landlord *round)
{
    if (round->phase == PHASE_DEBT)
        press_debt(round);
    if (round->phase == PHASE_BUY &&
        estate_means(round, round->circle.turn) < town_squares[landlord_here(round)].price)
        auction_open(round);
    if (round->phase == PHASE_SETTLED)
        finish_roll(round);
}

static void deal(struct landlord *round, enum verb verb, int square)
{
    if (verb != VERB_BUILD && round->phase == PHASE_ROLL)
        round->turn.dealings++;
    if (verb == VERB_BUILD)
        bank_build(round, square);
    else if (verb == VERB_REDEEM)
        bank_redeem(round, square);
    else if (verb == VERB_SELL)
        bank_buy_house_back(round, square);
    else
        bank_mortgage(round, square);
}

static void negotiate(struct landlord *round, enum verb verb, int argument)
{
    if (verb == VERB_TRADE)
        trade_open(round, argument);
    else if (verb == VERB_GIVE || verb == VERB_TAKE)
        trade_add_deed(round, argument);
    else if (verb == VERB_PAY || verb == VERB_ASK)
        trade_name_sum(round, verb == VERB_PAY ? argument : -argument);
    else if (verb == VERB_SEND)
        round->phase = PHASE_ANSWER;
    else if (verb == VERB_CANCEL)
        trade_cancel(round);
    else if (verb == VERB_AGREE)
        trade_agree(round);
    else
        trade_refuse(round);
}

static void act(struct landlord *round, enum verb verb, int argument)
{
    switch (verb) {
    case VERB_ROLL:
        round->phase = PHASE_DICE;
        break;
    case VERB_BAIL:
        journey_pay_bail(round);
        break;
    case VERB_WRIT:
        journey_use_writ(round);
        break;
    case VERB_BUY:
        bank_sell_deed(round, round->circle.turn, town_squares[landlord_here(round)].price);
        break;
    case VERB_AUCTION:
        auction_open(round);
        break;
    case VERB_PASS:
        auction_pass(round);
        break;
    case VERB_BID:
        auction_bid(round, argument);
        break;
    case VERB_BUILD:
    case VERB_REDEEM:
    case VERB_SELL:
    case VERB_MORTGAGE:
        deal(round, verb, argument);
        break;
    default:
        negotiate(round, verb, argument);
    }
}

void landlord_apply(void *state, move_t move)
{
    struct landlord *round = state;
    if (round->phase == PHASE_DICE) {
        journey_roll(round, landlord_die(move, 0), landlord_die(move, 1));
    } else if (round->phase == PHASE_CARD) {
        journey_draw(round, move);
    } else {
        round->news_count = 0;
        round->turn.begun = true;
        act(round, landlord_verb(move), landlord_argument(move));
    }
    carry_on(round);
}

/* Takes a side that has gone out of whatever another side's turn had under way. */
static void do_without(struct landlord *round, int side)
{
    if (landlord_is_trading(round) && round->offer.partner == side)
        trade_cancel(round);
    else if (round->phase == PHASE_DEBT && round->debt.creditor == side)
        round->debt.creditor = LANDLORD_BANK;
    else if (round->phase == PHASE_AUCTION && round->auction.leader == side)
        auction_open(round);
    else if (round->phase == PHASE_AUCTION && round->auction.bidder == side)
        auction_pass(round);
}

/* A room knows nothing of bankruptcy, so it may retire a side that is out already, or one of the
 * last two. */
void landlord_retire(void *state, int side)
{
    struct landlord *round = state;
    if (round->phase == PHASE_OVER || !circle_is_playing(&round->circle, side))
        return;
    round->news_count = 0;
    landlord_tell(round,
                  (struct landlord_news){NEWS_RETIRED, side, .square = round->sides[side].square});
    remove_side(round, side, LANDLORD_BANK);
    do_without(round, side);
    carry_on(round);
}
