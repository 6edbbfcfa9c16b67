/* Hunting by probability: it fires at the cell that the most berths of the ships afloat would
 * cover. The hunt is given only the chart, which everyone sees. */
#include "bots/specialists.h"
#include "games/sea_battle/sea_battle.h"

/* A berth is 2 to this power times as likely for each hit that it would explain. */
enum { HIT_WEIGHT_BITS = 6 };

static void add_berths(const struct chart *chart, int ship, uint64_t weights[SEA_CELLS])
{
    for (int berth = 0; berth < SEA_BERTHS; berth++) {
        int hits;
        if (!chart_allows(chart, berth, ship, &hits))
            continue;
        for (int nth = 0; nth < fleet_ships[ship].length; nth++)
            weights[berth_cell(berth, nth)] += UINT64_C(1) << (HIT_WEIGHT_BITS * hits);
    }
}

static move_t hunt(const struct chart *chart, const struct move_list *cells)
{
    uint64_t weights[SEA_CELLS] = {0};
    for (int ship = 0; ship < FLEET_SHIPS; ship++)
        if (!chart->sunk[ship])
            add_berths(chart, ship, weights);
    move_t best = cells->at[0];
    for (size_t i = 1; i < cells->count; i++)
        if (weights[cells->at[i]] > weights[best])
            best = cells->at[i];
    return best;
}

struct analysis sea_battle_search(struct search *search, const void *state)
{
    const struct sea_battle *game = state;
    /* Any habit in placing ships could be learned by an opponent. */
    if (game->phase == SEA_PLACING)
        return (struct analysis){.best = SEA_RANDOM};
    struct move_list cells;
    search_shuffled_moves(search, state, &cells);
    return (struct analysis){.best = hunt(&game->fleets[!game->turn].chart, &cells)};
}
