#include "games/landlord/moves.h"

#include "games/landlord/estate.h"

#define IN(phase) (1U << (phase))
#define WHEN_RAISING_CASH (IN(PHASE_ROLL) | IN(PHASE_BUY) | IN(PHASE_DEBT))

const struct verb_form landlord_verbs[VERB_COUNT] = {
    [VERB_ROLL] = {"roll", ARGUMENT_NONE, IN(PHASE_ROLL)},
    [VERB_BAIL] = {"bail", ARGUMENT_NONE, IN(PHASE_ROLL)},
    [VERB_WRIT] = {"writ", ARGUMENT_NONE, IN(PHASE_ROLL)},
    [VERB_BUY] = {"buy", ARGUMENT_NONE, IN(PHASE_BUY)},
    [VERB_AUCTION] = {"auction", ARGUMENT_NONE, IN(PHASE_BUY)},
    [VERB_PASS] = {"pass", ARGUMENT_NONE, IN(PHASE_AUCTION)},
    [VERB_BID] = {"bid", ARGUMENT_SUM, IN(PHASE_AUCTION)},
    [VERB_BUILD] = {"build", ARGUMENT_DEED, IN(PHASE_ROLL)},
    [VERB_REDEEM] = {"redeem", ARGUMENT_DEED, IN(PHASE_ROLL)},
    [VERB_SELL] = {"sell", ARGUMENT_DEED, WHEN_RAISING_CASH},
    [VERB_MORTGAGE] = {"mortgage", ARGUMENT_DEED, WHEN_RAISING_CASH},
    [VERB_TRADE] = {"trade", ARGUMENT_SIDE, IN(PHASE_ROLL)},
    [VERB_SEND] = {"send", ARGUMENT_NONE, IN(PHASE_DRAFT)},
    [VERB_GIVE] = {"give", ARGUMENT_DEED, IN(PHASE_DRAFT)},
    [VERB_TAKE] = {"take", ARGUMENT_DEED, IN(PHASE_DRAFT)},
    [VERB_PAY] = {"pay", ARGUMENT_SUM, IN(PHASE_DRAFT)},
    [VERB_ASK] = {"ask", ARGUMENT_SUM, IN(PHASE_DRAFT)},
    [VERB_CANCEL] = {"cancel", ARGUMENT_NONE, IN(PHASE_DRAFT)},
    [VERB_REFUSE] = {"refuse", ARGUMENT_NONE, IN(PHASE_ANSWER)},
    [VERB_AGREE] = {"agree", ARGUMENT_NONE, IN(PHASE_ANSWER)},
};

static const struct landlord_side *mover(const struct landlord *round)
{
    return &round->sides[landlord_actor(round)];
}

static const char *cash_obstacle(const struct landlord *round, int cost)
{
    return mover(round)->cash < cost ? "You do not have enough cash." : NULL;
}

static const char *release_obstacle(const struct landlord *round, enum verb verb)
{
    if (mover(round)->jail_turns == 0)
        return "You are not in jail.";
    if (verb == VERB_BAIL)
        return cash_obstacle(round, TOWN_BAIL);
    return mover(round)->writs == 0 ? "You have no writ." : NULL;
}

static const char *building_obstacle(const struct landlord *round, int square)
{
    if (!town_is_street(square))
        return "Houses go only on streets.";
    struct holding holding = estate_holding(round, square);
    if (holding.held < holding.size)
        return "You need all three streets of that colour first.";
    if (holding.any_mortgaged)
        return "Redeem every street of that colour first.";
    if (round->deeds[square].houses == TOWN_MAX_HOUSES)
        return "That street has no room for another house.";
    if (round->deeds[square].houses > holding.fewest_houses)
        return "Build evenly: another street of that colour has fewer houses.";
    return cash_obstacle(round, town_house_cost(square));
}

static const char *selling_obstacle(const struct landlord *round, int square)
{
    if (round->deeds[square].houses == 0)
        return "There is no house there to sell.";
    if (round->deeds[square].houses < estate_holding(round, square).most_houses)
        return "Sell evenly: another street of that colour has more houses.";
    return NULL;
}

static const char *mortgaging_obstacle(const struct landlord *round, int square)
{
    if (round->deeds[square].mortgaged)
        return "That deed is mortgaged already.";
    if (estate_holding(round, square).most_houses > 0)
        return "Sell the houses of that colour first.";
    return NULL;
}

static const char *redeeming_obstacle(const struct landlord *round, int square)
{
    if (!round->deeds[square].mortgaged)
        return "That deed is not mortgaged.";
    return cash_obstacle(round, town_redemption(square));
}

/* Building needs no limit of its own, since only a sale makes room for more. */
static const char *dealing_obstacle(const struct landlord *round, enum verb verb, int square)
{
    if (round->deeds[square].owner != round->circle.turn)
        return "That is not one of your deeds.";
    if (verb == VERB_BUILD)
        return building_obstacle(round, square);
    if (round->phase == PHASE_ROLL && round->turn.dealings == LANDLORD_DEALINGS)
        return "The bank will deal with you no more this turn.";
    if (round->phase == PHASE_BUY && landlord_allows(round, VERB_BUY, 0))
        return "You have the cash for this deed already.";
    if (verb == VERB_REDEEM)
        return redeeming_obstacle(round, square);
    return verb == VERB_SELL ? selling_obstacle(round, square) : mortgaging_obstacle(round, square);
}

static const char *partner_obstacle(const struct landlord *round, int partner)
{
    int side = round->circle.turn;
    if (partner >= round->circle.sides || !landlord_is_rival(round, side, partner))
        return "Trade with another side that is in the round.";
    if (mover(round)->offers_left == 0)
        return "You have no offers left until you pass the Town Gate.";
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (estate_can_trade(round, side, square) || estate_can_trade(round, partner, square))
            return NULL;
    return "Neither of you has a deed to trade.";
}

static const char *offering_obstacle(const struct landlord *round, enum verb verb, int square)
{
    int owner = verb == VERB_GIVE ? round->circle.turn : round->offer.partner;
    if (round->deeds[square].owner != owner)
        return verb == VERB_GIVE ? "That is not one of your deeds."
                                 : "That is not one of their deeds.";
    if (landlord_offer_has(&round->offer, square))
        return "That deed is in the offer already.";
    return estate_can_trade(round, owner, square) ? NULL : "There are houses on that colour.";
}

/* A sum of 0 takes the cash out of an offer that has some. */
static int least_sum(const struct landlord *round, enum verb verb)
{
    if (verb == VERB_BID)
        return landlord_least_bid(round);
    return round->offer.cash == 0 ? 1 : 0;
}

/* The sums that a verb may name. There are none if `max` is below `min`. */
static struct amount range_of(const struct landlord *round, enum verb verb)
{
    int payer = verb == VERB_ASK ? round->offer.partner : landlord_actor(round);
    int least = least_sum(round, verb);
    return (struct amount){
        .word = landlord_verbs[verb].word,
        .min = least,
        .max = round->sides[payer].cash,
        .first = landlord_move(verb, least),
    };
}

static const char *sum_obstacle(const struct landlord *round, enum verb verb, int sum)
{
    if (verb != VERB_BID && round->sums_named == LANDLORD_SUMS)
        return "The cash in this offer cannot be changed again.";
    struct amount range = range_of(round, verb);
    if (sum < range.min)
        return "That is too little.";
    if (verb == VERB_ASK)
        return sum > range.max ? "They do not have that much cash." : NULL;
    return cash_obstacle(round, sum);
}

static bool is_timely(const struct landlord *round, enum verb verb)
{
    return landlord_verbs[verb].phases & IN(round->phase);
}

static const char *business_at_hand(const struct landlord *round)
{
    static const char *const sentences[] = {
        [PHASE_ROLL] = "That cannot be done before the roll.",
        [PHASE_BUY] = "Decide about this deed first.",
        [PHASE_AUCTION] = "An auction is under way.",
        [PHASE_DEBT] = "Raise the cash for your debt first.",
        [PHASE_DRAFT] = "Finish your offer first.",
        [PHASE_ANSWER] = "Answer the offer first.",
    };
    return sentences[round->phase];
}

const char *landlord_obstacle(const struct landlord *round, move_t move)
{
    enum verb verb = landlord_verb(move);
    int argument = landlord_argument(move);
    if (!is_timely(round, verb))
        return business_at_hand(round);
    switch (verb) {
    case VERB_BAIL:
    case VERB_WRIT:
        return release_obstacle(round, verb);
    case VERB_BUY:
        return cash_obstacle(round, town_squares[landlord_here(round)].price);
    case VERB_BUILD:
    case VERB_REDEEM:
    case VERB_SELL:
    case VERB_MORTGAGE:
        return dealing_obstacle(round, verb, argument);
    case VERB_TRADE:
        return partner_obstacle(round, argument);
    case VERB_GIVE:
    case VERB_TAKE:
        return offering_obstacle(round, verb, argument);
    case VERB_BID:
    case VERB_PAY:
    case VERB_ASK:
        return sum_obstacle(round, verb, argument);
    case VERB_SEND:
        return round->offer.deeds == 0 ? "An offer needs at least one deed." : NULL;
    default:
        return NULL;
    }
}

void landlord_amounts(const void *state, struct amount_list *amounts)
{
    const struct landlord *round = state;
    for (enum verb verb = 0; verb < VERB_COUNT; verb++) {
        if (landlord_verbs[verb].argument != ARGUMENT_SUM || !is_timely(round, verb))
            continue;
        struct amount range = range_of(round, verb);
        if (landlord_allows(round, verb, range.min))
            amount_list_add(amounts, range);
    }
}

static void add_if_legal(const struct landlord *round, enum verb verb, int argument,
                         struct move_list *moves)
{
    if (landlord_allows(round, verb, argument))
        move_list_add(moves, landlord_move(verb, argument));
}

static void add_sample_bids(const struct landlord *round, struct move_list *moves)
{
    static const int percents_of_price[] = {50, 75, 100, 150};
    add_if_legal(round, VERB_BID, landlord_least_bid(round), moves);
    for (size_t i = 0; i < COUNT_OF(percents_of_price); i++) {
        int bid = town_squares[landlord_here(round)].price * percents_of_price[i] / 100;
        if (bid > landlord_least_bid(round))
            add_if_legal(round, VERB_BID, bid, moves);
    }
}

static void add_sample_sums(const struct landlord *round, enum verb verb, struct move_list *moves)
{
    static const int sums[] = {50, 100, 200, 400};
    int most = range_of(round, verb).max;
    if (most < sums[0])
        add_if_legal(round, verb, most, moves);
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        add_if_legal(round, verb, sums[i], moves);
}

static void add_moves_of(const struct landlord *round, enum verb verb, struct move_list *moves)
{
    static const int counts[] = {
        [ARGUMENT_NONE] = 1, [ARGUMENT_DEED] = TOWN_SQUARES, [ARGUMENT_SIDE] = LANDLORD_MAX_SIDES};
    enum argument kind = landlord_verbs[verb].argument;
    if (verb == VERB_BID)
        add_sample_bids(round, moves);
    else if (kind == ARGUMENT_SUM)
        add_sample_sums(round, verb, moves);
    else
        for (int argument = 0; argument < counts[kind]; argument++)
            add_if_legal(round, verb, argument, moves);
}

static void add_cards(const struct landlord *round, struct move_list *moves)
{
    unsigned drawn = round->drawn[landlord_pack_at(landlord_here(round))];
    for (int card = 0; card < PACK_SIZE; card++)
        if (!(drawn & 1U << card))
            move_list_add(moves, card);
}

void landlord_legal(const void *state, struct move_list *moves)
{
    const struct landlord *round = state;
    if (round->phase == PHASE_DICE) {
        for (int roll = 0; roll < LANDLORD_DIE_FACES * LANDLORD_DIE_FACES; roll++)
            move_list_add(moves, roll);
    } else if (round->phase == PHASE_CARD) {
        add_cards(round, moves);
    } else {
        for (enum verb verb = 0; verb < VERB_COUNT; verb++)
            if (is_timely(round, verb))
                add_moves_of(round, verb, moves);
    }
}
