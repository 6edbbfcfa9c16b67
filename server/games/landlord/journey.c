#include "games/landlord/journey.h"

#include "games/landlord/bank.h"
#include "games/landlord/estate.h"

enum { JAIL_TURNS = 2, DOUBLES_FOR_JAIL = 3, WHOLE_PACK = (1 << PACK_SIZE) - 1 };

static struct landlord_side *traveller(struct landlord *round)
{
    return &round->sides[round->circle.turn];
}

static void tell(struct landlord *round, enum news_kind kind, int sum)
{
    landlord_tell(round, (struct landlord_news){kind, round->circle.turn,
                                                .square = landlord_here(round), .sum = sum});
}

static void receive(struct landlord *round, enum news_kind kind, int sum)
{
    bank_transfer(round, LANDLORD_BANK, round->circle.turn, sum);
    tell(round, kind, sum);
}

static void owe(struct landlord *round, int creditor, int sum)
{
    if (sum == 0)
        return;
    round->debt = (struct landlord_debt){creditor, sum};
    round->phase = PHASE_DEBT;
}

static void arrest(struct landlord *round)
{
    traveller(round)->square = TOWN_JAIL;
    traveller(round)->jail_turns = JAIL_TURNS;
    round->turn.rolls_again = false;
    tell(round, NEWS_JAILED, 0);
}

static void visit_deed(struct landlord *round, int square)
{
    const struct landlord_deed *deed = &round->deeds[square];
    if (deed->owner == LANDLORD_BANK)
        round->phase = PHASE_BUY;
    else if (deed->owner != round->circle.turn && !deed->mortgaged)
        owe(round, deed->owner, estate_rent(round, square, round->dice[0] + round->dice[1]));
}

static void visit(struct landlord *round, int square)
{
    switch (town_squares[square].kind) {
    case SQUARE_DEED:
        visit_deed(round, square);
        break;
    case SQUARE_TAX:
        owe(round, LANDLORD_BANK, town_squares[square].price);
        break;
    case SQUARE_RUMOUR:
    case SQUARE_LETTER:
        round->phase = PHASE_CARD;
        break;
    case SQUARE_CONSTABLE:
        arrest(round);
        break;
    default:
        break;
    }
}

/* A negative distance goes back, and earns no salary. */
static void travel(struct landlord *round, int distance, enum news_kind how)
{
    struct landlord_side *side = traveller(round);
    bool passes_gate = side->square + distance >= TOWN_SQUARES;
    side->square = (side->square + distance + TOWN_SQUARES) % TOWN_SQUARES;
    tell(round, how, 0);
    if (passes_gate) {
        receive(round, NEWS_SALARY, TOWN_SALARY);
        side->offers_left = LANDLORD_OFFERS;
    }
    visit(round, side->square);
}

static void roll_in_jail(struct landlord *round, int distance, bool is_double)
{
    if (is_double) {
        traveller(round)->jail_turns = 0;
        travel(round, distance, NEWS_ESCAPED);
    } else {
        traveller(round)->jail_turns--;
        tell(round, NEWS_STAYED, 0);
    }
}

void journey_roll(struct landlord *round, int first_die, int second_die)
{
    bool is_double = first_die == second_die;
    round->dice[0] = first_die;
    round->dice[1] = second_die;
    round->phase = PHASE_SETTLED;
    if (traveller(round)->jail_turns > 0) {
        roll_in_jail(round, first_die + second_die, is_double);
    } else if (is_double && ++round->turn.doubles == DOUBLES_FOR_JAIL) {
        tell(round, NEWS_SPEEDING, 0);
        arrest(round);
    } else {
        round->turn.rolls_again = is_double;
        travel(round, first_die + second_die, NEWS_ROLLED);
    }
}

static int distance_to(const struct landlord *round, int square)
{
    return (square - landlord_here(round) + TOWN_SQUARES) % TOWN_SQUARES;
}

static int next_ferry(int square)
{
    while (town_squares[square].group != GROUP_FERRIES)
        square = (square + 1) % TOWN_SQUARES;
    return square;
}

static int poorest_rival(const struct landlord *round)
{
    int poorest = SIDE_NONE;
    for (int other = 0; other < round->circle.sides; other++)
        if (landlord_is_rival(round, round->circle.turn, other) &&
            (poorest == SIDE_NONE || estate_worth(round, other) < estate_worth(round, poorest)))
            poorest = other;
    return poorest;
}

/* Nobody is put in debt out of turn, so a rival gives no more than its cash. */
static void collect(struct landlord *round, int each)
{
    int total = 0;
    for (int other = 0; other < round->circle.sides; other++) {
        if (!landlord_is_rival(round, round->circle.turn, other))
            continue;
        int sum = MIN(each, round->sides[other].cash);
        bank_transfer(round, other, round->circle.turn, sum);
        total += sum;
    }
    tell(round, NEWS_COLLECTED, total);
}

static void obey(struct landlord *round, const struct event_card *card)
{
    switch (card->effect) {
    case EFFECT_GAIN:
        receive(round, NEWS_GAINED, card->number);
        break;
    case EFFECT_PAY:
        owe(round, LANDLORD_BANK, card->number);
        break;
    case EFFECT_REPAIRS:
        owe(round, LANDLORD_BANK, card->number * estate_houses(round, round->circle.turn));
        break;
    case EFFECT_ALMS:
        owe(round, poorest_rival(round), card->number);
        break;
    case EFFECT_COLLECT:
        collect(round, card->number);
        break;
    case EFFECT_ADVANCE:
        travel(round, distance_to(round, card->number), NEWS_CARRIED);
        break;
    case EFFECT_NEXT_FERRY:
        travel(round, distance_to(round, next_ferry(landlord_here(round))), NEWS_CARRIED);
        break;
    case EFFECT_RETREAT:
        travel(round, -card->number, NEWS_CARRIED);
        break;
    case EFFECT_ARREST:
        arrest(round);
        break;
    case EFFECT_WRIT:
        traveller(round)->writs++;
        break;
    }
}

void journey_draw(struct landlord *round, int card)
{
    enum pack pack = landlord_pack_at(landlord_here(round));
    round->drawn[pack] |= 1U << card;
    if (round->drawn[pack] == WHOLE_PACK)
        round->drawn[pack] = 0;
    round->card = card;
    round->phase = PHASE_SETTLED;
    tell(round, NEWS_CARD, 0);
    obey(round, &pack_cards[pack][card]);
}

void journey_pay_bail(struct landlord *round)
{
    bank_transfer(round, round->circle.turn, LANDLORD_BANK, TOWN_BAIL);
    traveller(round)->jail_turns = 0;
    tell(round, NEWS_BAILED, TOWN_BAIL);
}

void journey_use_writ(struct landlord *round)
{
    traveller(round)->writs--;
    traveller(round)->jail_turns = 0;
    tell(round, NEWS_WRIT_USED, 0);
}
