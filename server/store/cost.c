#include "store/cost.h"

#include "core/api/past_round.h"
#include "games/registry.h"
#include "store/tuning.h"

enum { TYPICAL_STEP_BYTES = 3, TYPICAL_ROUND_PLAYERS = 2 };

void forecast_free(struct forecast *forecast)
{
    buf_free(&forecast->step_variants);
}

int64_t cost_of_player(size_t bytes)
{
    return PLAYER_WORK + (int64_t)bytes / PLAYER_BYTES_BY_WORK;
}

int64_t cost_of_row(size_t bytes)
{
    return ROOM_WORK + (int64_t)bytes / JOURNAL_BYTES_BY_WORK;
}

int64_t cost_of_round(size_t bytes)
{
    return ROUND_WORK + (int64_t)bytes / TRANSCRIPT_BYTES_BY_WORK;
}

/* A round's variant is its second field. Gives it with the tab on each side, or nothing. */
static void copy_variant(const struct record *round, char variant[VARIANT_TEXT_SIZE])
{
    const char *end = round->body + round->len;
    const char *first = memchr(round->body, '\t', round->len);
    const char *last = first ? memchr(first + 1, '\t', (size_t)(end - first - 1)) : NULL;
    size_t len = last ? MIN((size_t)(last + 1 - first), VARIANT_TEXT_SIZE - 1) : 0;
    memcpy(variant, last ? first : "", len);
    variant[len] = '\0';
}

/* Only some games keep statistics of cells. It cuts `variant` up. */
static bool counts_cells(char *variant)
{
    char *rest = variant + strspn(variant, "\t");
    const struct game *game = registry_find(strsep(&rest, " \t"));
    return game && game->cell_taken;
}

/* A round's transcript is its last field. */
static size_t transcript_bytes(const struct record *round)
{
    const char *tab = memrchr(round->body, '\t', round->len);
    return tab ? (size_t)(round->body + round->len - tab - 1) : 0;
}

/* The first round of a variant in a step pays for its statistics: a row for each cell taken. */
static int64_t forecast_round(struct forecast *forecast, const struct record *round)
{
    size_t bytes = transcript_bytes(round);
    int64_t work = cost_of_round(bytes) + TYPICAL_ROUND_PLAYERS * RESULT_WORK;
    char variant[VARIANT_TEXT_SIZE];
    copy_variant(round, variant);
    if (strstr(buf_text(&forecast->step_variants), variant))
        return work;
    buf_add_text(&forecast->step_variants, variant);
    size_t cells = counts_cells(variant) ? bytes / TYPICAL_STEP_BYTES : 0;
    return work + VARIANT_WORK + (int64_t)cells * STATISTIC_WORK;
}

int64_t forecast_add(struct forecast *forecast, const struct record *record)
{
    if (record->kind == RECORD_MOVE)
        return 1 + (int64_t)record->len / JOURNAL_BYTES_BY_WORK;
    if (record->kind == RECORD_TOURNAMENT || record->kind == RECORD_TOURNAMENT_PART)
        return TOURNAMENT_WORK;
    if (record->kind != RECORD_ROUND && record->kind != RECORD_PLAYER)
        return cost_of_row(record->len);
    if (forecast->step_work >= STEP_WORK) {
        forecast->step_work = 0;
        buf_clear(&forecast->step_variants);
    }
    int64_t work = record->kind == RECORD_ROUND ? forecast_round(forecast, record)
                                                : cost_of_player(record->len);
    forecast->step_work += work;
    return work;
}
