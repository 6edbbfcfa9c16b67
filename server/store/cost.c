#include "store/cost.h"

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

/* A round's variant is its second field. */
static bool adds_variant(struct forecast *forecast, const struct record *round)
{
    const char *end = round->body + round->len;
    const char *first = memchr(round->body, '\t', round->len);
    const char *last = first ? memchr(first + 1, '\t', (size_t)(end - first - 1)) : NULL;
    if (!last)
        return false;
    struct buf *seen = &forecast->step_variants;
    size_t len = (size_t)(last + 1 - first);
    if (memmem(buf_text(seen), seen->len, first, len))
        return false;
    buf_add(seen, first, len);
    return true;
}

/* A round's transcript is its last field. */
static size_t transcript_bytes(const struct record *round)
{
    const char *tab = memrchr(round->body, '\t', round->len);
    return tab ? (size_t)(round->body + round->len - tab - 1) : 0;
}

/* The first round of a variant in a step pays for a row of statistics for each of its moves. */
static int64_t forecast_round(struct forecast *forecast, const struct record *round)
{
    size_t bytes = transcript_bytes(round);
    int64_t work = cost_of_round(bytes) + TYPICAL_ROUND_PLAYERS * RESULT_WORK;
    if (adds_variant(forecast, round))
        work += VARIANT_WORK + (int64_t)(bytes / TYPICAL_STEP_BYTES) * STATISTIC_WORK;
    return work;
}

int64_t forecast_add(struct forecast *forecast, const struct record *record)
{
    if (record->kind == RECORD_MOVE)
        return 1 + (int64_t)record->len / JOURNAL_BYTES_BY_WORK;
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
