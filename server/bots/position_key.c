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

static uint64_t hash_zone(uint64_t hash, const struct view_zone *zone)
{
    if (zone->kind == ZONE_GRID)
        return hash_bytes(hash, zone->grid.cells, zone->grid.rows * zone->grid.cols);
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
