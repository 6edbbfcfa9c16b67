#include "client/engine/turn.h"

#include <inttypes.h>

enum { FREE_MOVE_MS = 1000, LEAST_SPARE_MS = 200, MOST_SPARE_MS = 1000, SPARE_SHARE = 20 };

int64_t turn_limit_ms(const struct turn *turn, int64_t move_time_ms)
{
    if (turn->pace == PACE_FREE)
        return move_time_ms > 0 ? move_time_ms : FREE_MOVE_MS;
    int64_t spare_ms = MIN(LEAST_SPARE_MS + turn->own_ms / SPARE_SHARE, MOST_SPARE_MS);
    int64_t limit_ms = MAX(turn->own_ms - spare_ms, turn->own_ms / 2);
    if (move_time_ms > 0)
        limit_ms = MIN(limit_ms, move_time_ms);
    return MAX(limit_ms, 1); /* engines take 0 for no limit */
}

void turn_note(const struct turn *turn, size_t count, struct buf *note)
{
    buf_clear(note);
    buf_printf(note, "%s %" PRId64 "\n", turn->room, turn->round);
    for (size_t i = 0; i < count; i++)
        turn_note_move(turn->moves->items[i], note);
}

void turn_note_move(const char *move, struct buf *note)
{
    buf_printf(note, "%s\n", move);
}

bool turn_is_noted(const struct turn *turn, size_t count, const struct buf *note)
{
    struct buf fresh = {0};
    turn_note(turn, count, &fresh);
    bool same = strcmp(buf_text(&fresh), buf_text(note)) == 0;
    buf_free(&fresh);
    return same;
}
