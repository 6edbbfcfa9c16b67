#include "bots/position_key.h"

#include "games/play.h"

static uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    return rng_mix(hash + len);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

/* Stacks count only where there are some, since keys of grids without them are in databases. */
static uint64_t hash_grid(uint64_t hash, const struct view_grid *grid)
{
    hash = hash_bytes(hash, grid->cells, grid->rows * grid->cols);
    for (size_t i = 0; i < grid->spot_count; i++)
        if (grid->spots[i].count > 0)
            hash = rng_mix(rng_mix(hash + grid->spots[i].cell) + grid->spots[i].count);
    return hash;
}

static uint64_t hash_table(uint64_t hash, const struct view_table *table)
{
    size_t cols = view_table_cols(table);
    for (size_t row = 0; row < table->count; row++)
        for (size_t col = 0; col < cols; col++)
            hash = hash_text(hash, table->rows[row].cells[col]);
    return rng_mix(hash + table->count);
}

static uint64_t hash_zone(uint64_t hash, const struct view_zone *zone)
{
    if (zone->kind == ZONE_GRID)
        return hash_grid(hash, &zone->grid);
    if (zone->kind == ZONE_TABLE)
        return hash_table(hash, &zone->table);
    for (size_t i = 0; i < zone->row.count; i++)
        hash = hash_text(hash, zone->row.items[i].text);
    return rng_mix(hash + zone->row.count);
}

/* Notes and marked cells are left out: they tell how the position came about. */
static uint64_t hash_view(const struct game *game, const void *state, int side)
{
    struct view view;
    play_view(game, state, side, &view);
    uint64_t hash = 1;
    for (size_t i = 0; i < view.zone_count; i++)
        hash = hash_zone(hash, &view.zones[i]);
    for (size_t i = 0; i < view.value_count; i++)
        hash = hash_text(hash, view.values[i].text);
    return hash;
}

uint64_t position_key(const struct game *game, const void *state, int side)
{
    bool secrets = game->resample != NULL;
    uint64_t hash =
        game->fingerprint && !secrets ? game->fingerprint(state) : hash_view(game, state, side);
    return rng_mix(rng_mix(hash) + (uint64_t)side);
}
