/* Landlord, a game of buying, building and trading: its descriptor, its start and its end. */
#include "games/landlord/landlord.h"

#include "games/landlord/display.h"
#include "games/landlord/estate.h"
#include "games/landlord/moves.h"
#include "games/landlord/turn.h"
#include "games/landlord/words.h"

enum { PLAYERS, TURNS };

/* How far ahead `evaluate` counts rent, in turns. */
enum { RENT_HORIZON = 20 };

/* The lead, in dollars, that makes a side e times as likely to win as another. */
static const double telling_lead = 800;

const char *landlord_title(int side)
{
    static const char *const titles[LANDLORD_MAX_SIDES] = {"Red",    "Blue",   "Green",
                                                           "Yellow", "Purple", "Cyan"};
    return side == LANDLORD_BANK ? "the bank" : titles[side];
}

static size_t side_count(const struct game_options *options)
{
    return (size_t)options->value[PLAYERS];
}

static void start(void *state, const struct game_options *options)
{
    struct landlord *round = state;
    round->circle.sides = (uint8_t)options->value[PLAYERS];
    round->turn_number = 1;
    round->turn_limit = options->value[TURNS];
    for (int side = 0; side < round->circle.sides; side++) {
        round->sides[side].cash = LANDLORD_FIRST_CASH;
        round->sides[side].offers_left = LANDLORD_OFFERS;
    }
    for (int square = 0; square < TOWN_SQUARES; square++)
        round->deeds[square].owner = LANDLORD_BANK;
}

int landlord_actor(const struct landlord *round)
{
    switch (round->phase) {
    case PHASE_DICE:
    case PHASE_CARD:
        return SIDE_CHANCE;
    case PHASE_AUCTION:
        return round->auction.bidder;
    case PHASE_ANSWER:
        return round->offer.partner;
    case PHASE_OVER:
        return SIDE_NONE;
    default:
        return round->circle.turn;
    }
}

static int actor(const void *state)
{
    return landlord_actor(state);
}

static int turn_in_progress(const void *state)
{
    const struct landlord *round = state;
    return round->turn.begun && round->phase != PHASE_OVER ? round->circle.turn : SIDE_NONE;
}

static bool is_out(const void *state, int side)
{
    return !circle_is_playing(&((const struct landlord *)state)->circle, side);
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct landlord *round = state;
    int worths[GAME_MAX_SIDES] = {0};
    for (int side = 0; side < round->circle.sides; side++)
        worths[side] = estate_worth(round, side);
    circle_rank(&round->circle, worths, outcome);
    outcome->reason = circle_playing_count(&round->circle) == 1 ? "bankruptcy" : "limit";
}

static double evaluate(const void *state, int side)
{
    const struct landlord *round = state;
    double visits = estate_visits(round, RENT_HORIZON);
    double strengths[GAME_MAX_SIDES] = {0};
    for (int each = 0; each < round->circle.sides; each++)
        strengths[each] = estate_worth(round, each) / telling_lead;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        const struct landlord_deed *deed = &round->deeds[square];
        if (deed->owner != LANDLORD_BANK && !deed->mortgaged)
            strengths[deed->owner] +=
                visits * estate_rent(round, square, ESTATE_AVERAGE_ROLL) / telling_lead;
    }
    return circle_share(&round->circle, strengths, side);
}

static uint64_t mix_in(uint64_t hash, int number)
{
    return rng_mix(hash + (uint64_t)number);
}

/* Cash is left out: with it, the learner would hardly ever meet a position twice. */
static uint64_t fingerprint(const void *state)
{
    const struct landlord *round = state;
    uint64_t hash = mix_in(mix_in(1, (int)round->phase), landlord_actor(round));
    for (int side = 0; side < round->circle.sides; side++)
        hash = mix_in(mix_in(hash, round->sides[side].square), round->sides[side].jail_turns);
    for (int square = 0; square < TOWN_SQUARES; square++) {
        const struct landlord_deed *deed = &round->deeds[square];
        hash = mix_in(mix_in(hash, deed->owner), deed->mortgaged ? -1 : deed->houses);
    }
    return hash;
}

static const char rules[] =
    "Go clockwise round the town with two dice, buy deeds, and charge rent to whoever lands on "
    "them. Each side begins with $1600, and draws $180 at the Town Gate. The last side that is not "
    "bankrupt wins. When the turns run out, the side that is worth most does: cash, and deeds and "
    "houses at cost, less mortgages.\n"
    "On the ring, A to G are streets, ~ ferries, * mills, $ taxes, ? and & cards, # the jail and ! "
    "the constable. @R is Red's token, and R+ is Red's with others. Inside the ring, r marks a "
    "deed of Red's, r2 one with two houses and r- a mortgaged one.\n"
    "Type roll. On an unsold deed, type buy or auction. In an auction each side may bid three "
    "times, at least $10 more each time (bid 120), and is out once it types pass.\n"
    "A street's bare rent is a tenth of its price. It charges twice that with all three of its "
    "colour, and 5, 12, 22 or 30 times the bare rent with one to four houses. Ferries charge $30, "
    "$60, $110 or $180, and mills 3, 7 or 12 times the dice, by how many the owner has.\n"
    "Before you roll you may build on a whole colour, evenly (build alder), sell a house back at "
    "half its cost (sell alder), borrow half a deed's price (mortgage alder) or repay that with a "
    "tenth more (redeem alder). A mortgaged deed earns no rent. A turn allows eight sales, "
    "mortgages and redemptions.\n"
    "You may also make three offers between visits to the gate. Type trade blue, then give alder "
    "or take bell for each deed, pay 50 or ask 50 for cash (pay 0 takes it out), and send or "
    "cancel. Blue types agree or refuse. A colour with houses cannot be traded or mortgaged.\n"
    "A double earns another roll, but a third in a turn means jail, as the constable does. You "
    "stay for two turns unless you roll a double, pay $40 (bail) or use a card's writ (writ).\n"
    "If you owe more than your cash, sell and mortgage until you can pay. If that could not be "
    "enough you are bankrupt, and your creditor takes all that you have.\n";

const struct game landlord_game = {
    .id = "landlord",
    .title = "Landlord",
    .rules = rules,
    .rules_version = 1,
    .sides = {{"red", COLOR_RED},
              {"blue", COLOR_BLUE},
              {"green", COLOR_GREEN},
              {"yellow", COLOR_YELLOW},
              {"purple", COLOR_MAGENTA},
              {"cyan", COLOR_CYAN}},
    .options =
        {
            [PLAYERS] = {.name = "players",
                         .help = "Sides in the town",
                         .type = OPTION_INT,
                         .min = 2,
                         .max = LANDLORD_MAX_SIDES,
                         .fallback = 2},
            [TURNS] = {.name = "turns",
                       .help = "Turns for each side, after which the richest wins",
                       .type = OPTION_INT,
                       .min = 5,
                       .max = 100,
                       .fallback = 40},
        },
    .endings =
        (const struct game_ending[]){
            {"bankruptcy", .how = "as the last side in business"},
            {"limit", .how = "on wealth when the turns ran out"},
            {0},
        },
    .state_size = sizeof(struct landlord),
    .start = start,
    .actor = actor,
    .legal = landlord_legal,
    .apply = landlord_apply,
    .outcome = outcome,
    .move_text = landlord_move_text,
    .view = landlord_display,
    .uses_chance = true,
    .side_count = side_count,
    .parse = landlord_parse,
    .move_label = landlord_move_label,
    .turn_in_progress = turn_in_progress,
    .amounts = landlord_amounts,
    .retire = landlord_retire,
    .is_out = is_out,
    .evaluate = evaluate,
    .fingerprint = fingerprint,
};
