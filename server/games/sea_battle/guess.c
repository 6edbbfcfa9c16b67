/* A search with backtracking. Ships are first laid over the hits, which have few explanations, and
 * only then in open water; laying whole fleets at random would seldom explain a late chart. */
#include "games/sea_battle/guess.h"

struct guess {
    struct fleet *fleet;
    struct rng *rng;
    bool waiting[FLEET_SHIPS]; /* afloat, and not laid yet */
    struct chart rest;         /* on which the ships laid so far count as wrecks */
};

struct laying {
    uint8_t ship, berth;
};

struct layings {
    size_t count;
    struct laying at[SEA_BERTHS];
};

static void add_if_allowed(const struct guess *guess, int ship, int berth, struct layings *layings)
{
    int hits;
    if (chart_allows(&guess->rest, berth, ship, &hits))
        layings->at[layings->count++] = (struct laying){(uint8_t)ship, (uint8_t)berth};
}

static void add_layings_over(const struct guess *guess, int ship, int cell, struct layings *layings)
{
    for (int nth = 0; nth < fleet_ships[ship].length; nth++) {
        if (nth <= cell % SEA_SPAN)
            add_if_allowed(guess, ship, berth_of(cell - nth, HEADING_ACROSS), layings);
        if (nth <= cell / SEA_SPAN)
            add_if_allowed(guess, ship, berth_of(cell - nth * SEA_SPAN, HEADING_DOWN), layings);
    }
}

/* A ship that is afloat has at least one cell that is not hit. */
static bool can_explain_hits(const struct guess *guess)
{
    int spare = 0;
    for (int ship = 0; ship < FLEET_SHIPS; ship++)
        spare += guess->waiting[ship] ? fleet_ships[ship].length - 1 : 0;
    for (int cell = 0; cell < SEA_CELLS; cell++)
        spare -= guess->rest.shots[cell] == SHOT_HIT;
    return spare >= 0;
}

/* The ways to explain the first hit, or with none left the ways to lay `first_waiting`. */
static void list_layings(const struct guess *guess, int first_waiting, struct layings *layings)
{
    const uint8_t *hit = memchr(guess->rest.shots, SHOT_HIT, SEA_CELLS);
    layings->count = 0;
    if (!hit) {
        for (int berth = 0; berth < SEA_BERTHS; berth++)
            add_if_allowed(guess, first_waiting, berth, layings);
        return;
    }
    for (int ship = first_waiting; ship < FLEET_SHIPS; ship++)
        if (guess->waiting[ship])
            add_layings_over(guess, ship, (int)(hit - guess->rest.shots), layings);
}

static struct guess with_laid(struct guess guess, struct laying laying)
{
    guess.fleet->berths[laying.ship] = laying.berth;
    guess.waiting[laying.ship] = false;
    for (int nth = 0; nth < fleet_ships[laying.ship].length; nth++)
        guess.rest.shots[berth_cell(laying.berth, nth)] = SHOT_WRECK;
    return guess;
}

static bool lay_the_rest(struct guess guess)
{
    if (!can_explain_hits(&guess))
        return false;
    int first_waiting = 0;
    while (first_waiting < FLEET_SHIPS && !guess.waiting[first_waiting])
        first_waiting++;
    if (first_waiting == FLEET_SHIPS)
        return true;

    struct layings layings;
    list_layings(&guess, first_waiting, &layings);
    for (size_t left = layings.count; left > 0; left--) {
        size_t drawn = rng_below(guess.rng, left);
        if (lay_the_rest(with_laid(guess, layings.at[drawn])))
            return true;
        layings.at[drawn] = layings.at[left - 1];
    }
    return false;
}

void guess_fleet(struct fleet *fleet, struct rng *rng)
{
    struct guess guess = {.fleet = fleet, .rng = rng, .rest = fleet->chart};
    for (int ship = 0; ship < fleet->placed; ship++)
        guess.waiting[ship] = !fleet->chart.sunk[ship];
    /* The search cannot fail: it would come to the real berths in the end. */
    lay_the_rest(guess);
}
