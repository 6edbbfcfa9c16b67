#include "games/landlord/display.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "games/landlord/estate.h"
#include "games/landlord/moves.h"
#include "games/landlord/notes.h"
#include "games/landlord/ring.h"

enum { SIDE_NAME, SIDE_CASH, SIDE_WORTH, SIDE_SQUARE };
enum { DEED_NAME, DEED_OWNER, DEED_RENT, DEED_TERMS };

static const char *whereabouts(const struct landlord *round, int side)
{
    const struct landlord_side *player = &round->sides[side];
    if (!circle_is_playing(&round->circle, side))
        return player->bankrupt ? "bankrupt" : "retired";
    if (player->square == TOWN_JAIL)
        return player->jail_turns > 0 ? "In jail" : "Outside jail";
    return town_squares[player->square].name;
}

static void add_sides(const struct landlord *round, struct view *view)
{
    static const char *const heads[] = {"Side", "Cash", "Worth", "Square", NULL};
    struct view_table *table = view_add_table(view, NULL, heads);
    for (int side = 0; side < round->circle.sides; side++) {
        struct view_table_row *row = view_add_table_row(table);
        text_copy(row->word, sizeof row->word, landlord_game.sides[side].name);
        row->color = landlord_game.sides[side].color;
        row->side = landlord_game.sides[side].name;
        view_set_cell(row, SIDE_NAME, "%s", landlord_title(side));
        view_set_cell(row, SIDE_CASH, "$%d", round->sides[side].cash);
        view_set_cell(row, SIDE_WORTH, "$%d", estate_worth(round, side));
        view_set_cell(row, SIDE_SQUARE, "%s", whereabouts(round, side));
    }
}

static bool is_for_sale(const struct landlord *round)
{
    return round->phase == PHASE_BUY || round->phase == PHASE_AUCTION;
}

static bool can_raise_cash_on(const struct landlord *round, int square)
{
    return landlord_allows(round, VERB_SELL, square) ||
           landlord_allows(round, VERB_MORTGAGE, square);
}

static bool matters(const struct landlord *round, int square)
{
    switch (round->phase) {
    case PHASE_ROLL:
        return round->deeds[square].owner == round->circle.turn;
    case PHASE_BUY:
    case PHASE_AUCTION:
        return town_squares[square].group == town_squares[landlord_here(round)].group ||
               can_raise_cash_on(round, square);
    case PHASE_DEBT:
        return can_raise_cash_on(round, square);
    case PHASE_DRAFT:
        return estate_can_trade(round, round->circle.turn, square) ||
               estate_can_trade(round, round->offer.partner, square);
    default:
        return landlord_offer_has(&round->offer, square);
    }
}

/* For an unsold deed, the rent that the side to move would get by owning it. */
static void set_rent(const struct landlord *round, int square, struct view_table_row *row)
{
    struct landlord owned = *round;
    struct landlord_deed *deed = &owned.deeds[square];
    if (deed->owner == LANDLORD_BANK)
        deed->owner = (int16_t)landlord_actor(round);
    int rent = estate_rent(&owned, square, 1);
    if (deed->mortgaged)
        view_set_cell(row, DEED_RENT, "mortgaged");
    else if (town_squares[square].group == GROUP_MILLS)
        view_set_cell(row, DEED_RENT, "%d x dice", rent);
    else if (deed->houses > 0)
        view_set_cell(row, DEED_RENT, "$%d, %dh", rent, deed->houses);
    else
        view_set_cell(row, DEED_RENT, "$%d", rent);
}

/* The likeliest thing to do with a deed, and what that costs or brings. */
static void set_terms(const struct landlord *round, int square, struct view_table_row *row)
{
    int price = town_squares[square].price;
    if (landlord_allows(round, VERB_BUILD, square))
        view_set_cell(row, DEED_TERMS, "build $%d", town_house_cost(square));
    else if (landlord_allows(round, VERB_SELL, square))
        view_set_cell(row, DEED_TERMS, "sell +$%d", town_house_refund(square));
    else if (landlord_allows(round, VERB_MORTGAGE, square))
        view_set_cell(row, DEED_TERMS, "mortgage +$%d", town_loan(square));
    else if (round->phase == PHASE_ROLL && round->deeds[square].mortgaged)
        view_set_cell(row, DEED_TERMS, "redeem $%d", town_redemption(square));
    else if (landlord_is_trading(round) && landlord_offer_has(&round->offer, square))
        view_set_cell(row, DEED_TERMS, "in offer, $%d", price);
    else if (is_for_sale(round) && square == landlord_here(round))
        view_set_cell(row, DEED_TERMS, "for sale, $%d", price);
    else
        view_set_cell(row, DEED_TERMS, "price $%d", price);
}

static void add_deed(const struct landlord *round, int square, struct view_table *table)
{
    int owner = round->deeds[square].owner;
    struct view_table_row *row = view_add_table_row(table);
    text_copy(row->word, sizeof row->word, town_squares[square].word);
    row->color = town_color(square);
    view_set_cell(row, DEED_NAME, "%s", town_squares[square].name);
    view_set_cell(row, DEED_OWNER, "%s", owner == LANDLORD_BANK ? "bank" : landlord_title(owner));
    set_rent(round, square, row);
    set_terms(round, square, row);
}

static void add_deeds(const struct landlord *round, struct view *view)
{
    static const char *const heads[] = {"Deed", "Owner", "Rent", "Terms", NULL};
    struct view_table *table = NULL;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        if (!matters(round, square))
            continue;
        if (!table)
            table = view_add_table(view, NULL, heads);
        add_deed(round, square, table);
    }
}

static void add_stakes(const struct landlord *round, struct view *view)
{
    const struct landlord_auction *auction = &round->auction;
    const struct landlord_offer *offer = &round->offer;
    const struct town_square *here = &town_squares[landlord_here(round)];
    if (is_for_sale(round))
        view_add_value(view, here->name, "$%d", here->price);
    if (round->phase == PHASE_AUCTION && auction->leader != SIDE_NONE)
        view_add_value(view, "Top bid", "$%d by %s", auction->price,
                       landlord_title(auction->leader));
    if (round->phase == PHASE_DEBT)
        view_add_value(view, "Owes", "$%d to %s", round->debt.sum,
                       landlord_title(round->debt.creditor));
    if (landlord_is_trading(round) && offer->cash != 0)
        view_add_value(view, "Offer", "$%d to %s", abs(offer->cash),
                       landlord_title(offer->cash > 0 ? offer->partner : round->circle.turn));
}

static const char *roll_caption(const struct landlord *round)
{
    if (round->sides[round->circle.turn].jail_turns > 0)
        return "Roll for a double";
    return round->turn.doubles > 0 ? "Roll again" : "Roll";
}

static void add_verb_caption(const struct landlord *round, enum verb verb, struct view *view)
{
    static const char *const plain[VERB_COUNT] = {
        [VERB_WRIT] = "Use a writ",   [VERB_AUCTION] = "Auction it", [VERB_PASS] = "Pass",
        [VERB_BUILD] = "Build",       [VERB_REDEEM] = "Redeem",      [VERB_SELL] = "Sell a house",
        [VERB_MORTGAGE] = "Mortgage", [VERB_SEND] = "Send",          [VERB_GIVE] = "Give a deed",
        [VERB_TAKE] = "Take a deed",  [VERB_PAY] = "Pay cash",       [VERB_ASK] = "Ask cash",
        [VERB_CANCEL] = "Cancel",     [VERB_REFUSE] = "Refuse",      [VERB_AGREE] = "Agree",
    };
    const char *word = landlord_verbs[verb].word;
    int side = landlord_actor(round);
    if (verb == VERB_ROLL)
        view_add_choice(view, word, "%s", roll_caption(round));
    else if (verb == VERB_BAIL)
        view_add_choice(view, word, "Pay $%d bail", TOWN_BAIL);
    else if (verb == VERB_BUY)
        view_add_choice(view, word, "Buy for $%d", town_squares[landlord_here(round)].price);
    else if (verb == VERB_BID)
        view_add_choice(view, word, "Bid $%d+ (%d left)", landlord_least_bid(round),
                        round->auction.bids_left[side]);
    else if (verb == VERB_TRADE)
        view_add_choice(view, word, "Trade (%d left)", round->sides[side].offers_left);
    else
        view_add_choice(view, word, "%s", plain[verb]);
}

static bool has_caption(const struct view *view, const char *word)
{
    for (size_t i = 0; i < view->choice_count; i++)
        if (strcmp(view->choices[i].word, word) == 0)
            return true;
    return false;
}

/* A deed needs none, as it is a spot. A side has one for clients that draw no tables. */
static void add_argument_caption(move_t move, struct view *view)
{
    enum argument kind = landlord_verbs[landlord_verb(move)].argument;
    int argument = landlord_argument(move);
    char sum[MOVE_TEXT_SIZE];
    snprintf(sum, sizeof sum, "%d", argument);
    if (kind == ARGUMENT_SIDE)
        view_add_choice(view, landlord_game.sides[argument].name, "%s", landlord_title(argument));
    else if (kind == ARGUMENT_SUM && !has_caption(view, sum))
        view_add_choice(view, sum, "$%s", sum);
}

static void add_captions(const struct landlord *round, struct view *view)
{
    struct move_list moves = {0};
    landlord_legal(round, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        enum verb verb = landlord_verb(moves.at[i]);
        if (!has_caption(view, landlord_verbs[verb].word))
            add_verb_caption(round, verb, view);
        add_argument_caption(moves.at[i], view);
    }
}

static void add_decision(const struct landlord *round, int side, struct view *view)
{
    add_deeds(round, view);
    view_add_value(view, landlord_title(side), "$%d", round->sides[side].cash)->side =
        landlord_game.sides[side].name;
    add_stakes(round, view);
    add_captions(round, view);
    if (landlord_allows(round, VERB_ROLL, 0))
        text_copy(view->usual, sizeof view->usual, landlord_verbs[VERB_ROLL].word);
}

/* For clients that draw no tables, which would otherwise not show what decided the round. */
static void add_final_worths(const struct landlord *round, struct view *view)
{
    for (int side = 0; side < round->circle.sides; side++)
        if (circle_is_playing(&round->circle, side))
            view_add_value(view, landlord_title(side), "worth $%d", estate_worth(round, side))
                ->side = landlord_game.sides[side].name;
}

void landlord_display(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    const struct landlord *round = state;
    int actor = landlord_actor(round);
    landlord_add_ring(round, view);
    add_sides(round, view);
    view_add_value(view, "Turn", "%d of %d", round->turn_number, round->turn_limit);
    if (actor >= 0)
        add_decision(round, actor, view);
    else if (actor == SIDE_NONE)
        add_final_worths(round, view);
    landlord_add_notes(round, view);
}
