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

static struct landlord_news news_of_debt(const struct landlord *round, enum news_kind kind)
{
    return (struct landlord_news){kind, round->circle.turn, round->debt.creditor,
                                  landlord_here(round), round->debt.sum};
}

static void pay_debt(struct landlord *round)
{
    bank_transfer(round, round->circle.turn, round->debt.creditor, round->debt.sum);
    landlord_tell(round, news_of_debt(round, NEWS_PAID));
    round->phase = PHASE_SETTLED;
}

/* The debt stands only while its debtor has the means to pay it but not yet the cash. */
static void press_debt(struct landlord *round)
{
    int debtor = round->circle.turn;
    if (round->sides[debtor].cash >= round->debt.sum) {
        pay_debt(round);
    } else if (estate_means(round, debtor) >= round->debt.sum) {
        landlord_tell(round, news_of_debt(round, NEWS_OWES));
    } else {
        landlord_tell(round, news_of_debt(round, NEWS_BANKRUPT));
        round->sides[debtor].bankrupt = true;
        remove_side(round, debtor, round->debt.creditor);
    }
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

/* A transcript may name any side, even one that is out already. A debtor has the means to pay, so
 * its creditor is paid in full, and the bank makes up the cash from what it takes. */
void landlord_retire(void *state, int side)
{
    struct landlord *round = state;
    if (round->phase == PHASE_OVER || !circle_is_playing(&round->circle, side))
        return;
    round->news_count = 0;
    if (round->phase == PHASE_DEBT && side == round->circle.turn)
        pay_debt(round);
    landlord_tell(round,
                  (struct landlord_news){NEWS_RETIRED, side, .square = round->sides[side].square});
    remove_side(round, side, LANDLORD_BANK);
    do_without(round, side);
    carry_on(round);
}
