#include "ui/screen/paint/focus.h"
#include "ui/screen/paint/pane.h"

#include <limits.h>
#include <stdlib.h>

/* A row is about as tall as two columns are wide. Straying aside counts for more than distance. */
enum { ROW_ASPECT = 2, ASIDE_WEIGHT = 16, AHEAD_WEIGHT = 4 };

/* A target's extent along one axis. */
struct extent {
    int from, to;
};

const struct target *focus_current(const struct frame *frame)
{
    for (size_t i = 0; i < frame->target_count; i++)
        if (frame->targets[i].id == frame->viewpoint->focus)
            return &frame->targets[i];
    return NULL;
}

bool focus_is_on_table(const struct target *target)
{
    return target->kind == TARGET_CELL || target->kind == TARGET_ITEM;
}

bool focus_is_command(const struct target *target)
{
    return target->kind == TARGET_COMMAND || target->kind == TARGET_GRAVE_COMMAND;
}

/* What has scrolled out of sight is worth bringing back only if it can be played. */
static bool is_at_hand(const struct frame *frame, const struct target *target)
{
    return target->rank >= RANK_PLAYABLE || pane_rows_to(frame, target) == 0;
}

static const struct target *highest(const struct frame *frame, bool on_table)
{
    const struct target *best = NULL;
    enum rank least = on_table ? RANK_MOUSE_ONLY : RANK_NEVER;
    for (size_t i = 0; i < frame->target_count; i++) {
        const struct target *target = &frame->targets[i];
        if (target->rank > (best ? best->rank : least) && is_at_hand(frame, target) &&
            (!on_table || focus_is_on_table(target)))
            best = target;
    }
    return best;
}

const struct target *focus_default(const struct frame *frame)
{
    return highest(frame, false);
}

const struct target *focus_at(const struct frame *frame, int x, int y)
{
    for (size_t i = frame->target_count; i-- > 0;) {
        const struct target *target = &frame->targets[i];
        if (rect_contains(target->area, x, y) &&
            (target->pane == PANE_NONE || rect_contains(frame->panes[target->pane].area, x, y)))
            return target;
    }
    return NULL;
}

const struct target *focus_in_sight(const struct frame *frame)
{
    const struct target *from = focus_current(frame), *best = NULL;
    if (!from || pane_rows_to(frame, from) == 0)
        return NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < frame->target_count; i++) {
        const struct target *to = &frame->targets[i];
        int distance = abs(to->area.y - from->area.y) * ROW_ASPECT + abs(to->area.x - from->area.x);
        if (distance < least && to->pane == from->pane && to->rank != RANK_MOUSE_ONLY &&
            pane_rows_to(frame, to) == 0) {
            least = distance;
            best = to;
        }
    }
    return best;
}

static struct extent extent_of(struct rect area, bool vertical)
{
    if (vertical)
        return (struct extent){area.y * ROW_ASPECT, (area.y + area.height) * ROW_ASPECT};
    return (struct extent){area.x, area.x + area.width};
}

/* INT_MAX if `to` does not lie that way. */
static int effort(struct rect from, struct rect to, enum key_kind arrow)
{
    bool vertical = arrow == KEY_UP || arrow == KEY_DOWN;
    struct extent start = extent_of(from, vertical), end = extent_of(to, vertical);
    int ahead = arrow == KEY_DOWN || arrow == KEY_RIGHT ? end.from - start.to : start.from - end.to;
    if (ahead < 0)
        return INT_MAX;
    start = extent_of(from, !vertical);
    end = extent_of(to, !vertical);
    int aside = MAX(MAX(end.from - start.to, start.from - end.to) + 1, 0);
    return aside * ASIDE_WEIGHT + ahead * AHEAD_WEIGHT + MIN(abs(end.from - start.from), 3);
}

static bool arrow_reaches(const struct frame *frame, const struct target *from,
                          const struct target *to, enum key_kind arrow)
{
    /* Up and Down stay on the table, so that leaning on them does not reach Resign. */
    bool strays =
        focus_is_on_table(from) && focus_is_command(to) && (arrow == KEY_UP || arrow == KEY_DOWN);
    return to->rank != RANK_MOUSE_ONLY && to->kind != TARGET_SCROLLBAR && !strays &&
           (to->pane == from->pane || pane_rows_to(frame, to) == 0);
}

const struct target *focus_toward(const struct frame *frame, enum key_kind arrow)
{
    const struct target *from = focus_current(frame), *best = NULL;
    if (!from || from->kind == TARGET_SCROLLBAR)
        return focus_cycle(frame, +1);
    int least = INT_MAX;
    for (size_t i = 0; i < frame->target_count; i++) {
        const struct target *to = &frame->targets[i];
        int needed = effort(from->area, to->area, arrow);
        if (needed < least && arrow_reaches(frame, from, to, arrow)) {
            least = needed;
            best = to;
        }
    }
    return best;
}

const struct target *focus_cycle(const struct frame *frame, int direction)
{
    const struct target *from = focus_current(frame);
    size_t count = frame->target_count;
    size_t at = from ? (size_t)(from - frame->targets) : count - (direction > 0);
    for (size_t tried = 0; tried < count; tried++) {
        at = (at + (direction > 0 ? 1 : count - 1)) % count;
        const struct target *to = &frame->targets[at];
        if (focus_is_on_table(to) && is_at_hand(frame, to) && !(from && focus_is_on_table(from)))
            return highest(frame, true);
        if (!focus_is_on_table(to) && to->rank != RANK_MOUSE_ONLY)
            return to;
    }
    return NULL;
}
