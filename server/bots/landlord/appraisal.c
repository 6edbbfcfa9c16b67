#include "bots/landlord/appraisal.h"

#include "games/landlord/estate.h"
#include "games/landlord/trade.h"

enum { HORIZON_TURNS = 25, LEAST_RESERVE = 60, DANGER_PER_RESERVE = 3 };

/* The rent that a street may come to earn, as a multiple of its rent without houses, by how near
 * its owner is to holding the whole group. */
enum { PROMISE_WHOLE = 6, PROMISE_ONE_TO_BUY = 4, PROMISE_FAINT = 2, PROMISE_NONE = 1 };

static const double RIVALRY_AMONG_SEVERAL = 0.6;

double appraise_rent(const struct landlord *round, int rent)
{
    return rent * estate_visits(round, HORIZON_TURNS);
}

static int promise_of(const struct landlord *round, int square)
{
    if (!town_is_street(square) || round->deeds[square].houses > 0)
        return PROMISE_NONE;
    struct holding holding = estate_holding(round, square);
    int missing = holding.size - holding.held;
    bool is_blocked = holding.unsold < missing;
    if (missing == 0)
        return PROMISE_WHOLE;
    if (missing == 1)
        return is_blocked ? PROMISE_FAINT : PROMISE_ONE_TO_BUY;
    return is_blocked ? PROMISE_NONE : PROMISE_FAINT;
}

double appraise_income(const struct landlord *round, int square)
{
    int rent = estate_rent(round, square, ESTATE_AVERAGE_ROLL);
    return appraise_rent(round, rent * promise_of(round, square));
}

/* A side's worth, with the rent that its deeds promise and less the interest that they owe. */
static double prospects(const struct landlord *round, int side)
{
    double total = estate_worth(round, side);
    for (int square = 0; square < TOWN_SQUARES; square++) {
        if (round->deeds[square].owner != side)
            continue;
        total += appraise_income(round, square);
        if (round->deeds[square].mortgaged)
            total -= town_redemption(square) - town_loan(square);
    }
    return total;
}

double appraise_rivalry(const struct landlord *round)
{
    return circle_playing_count(&round->circle) == 2 ? 1 : RIVALRY_AMONG_SEVERAL;
}

static double gain_by_owning(const struct landlord *round, int side, int square)
{
    struct landlord after = *round;
    after.deeds[square].owner = (int16_t)side;
    return prospects(&after, side) - prospects(round, side);
}

/* At this price it is as good to buy the deed as to see the keenest rival pay as much for it. */
int appraise_unsold(const struct landlord *round, int side, int square)
{
    double keenest = 0;
    for (int other = 0; other < round->circle.sides; other++) {
        double gain = gain_by_owning(round, other, square);
        if (landlord_is_rival(round, side, other))
            keenest = MAX(keenest, gain);
    }
    double rivalry = appraise_rivalry(round);
    return (int)((gain_by_owning(round, side, square) + rivalry * keenest) / (1 + rivalry));
}

struct gains appraise_offer(const struct landlord *round, const struct landlord_offer *offer)
{
    int maker = round->circle.turn;
    struct landlord after = *round;
    trade_exchange(&after, offer);
    return (struct gains){
        .maker = prospects(&after, maker) - prospects(round, maker),
        .partner = prospects(&after, offer->partner) - prospects(round, offer->partner),
    };
}

int appraise_danger(const struct landlord *round, int side)
{
    int highest = 0;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        const struct landlord_deed *deed = &round->deeds[square];
        if (deed->owner == LANDLORD_BANK || deed->owner == side || deed->mortgaged)
            continue;
        int rent = estate_rent(round, square, ESTATE_AVERAGE_ROLL);
        highest = MAX(highest, rent);
    }
    return highest;
}

int appraise_spare_cash(const struct landlord *round, int side)
{
    int reserve = LEAST_RESERVE + appraise_danger(round, side) / DANGER_PER_RESERVE;
    return round->sides[side].cash - reserve;
}
