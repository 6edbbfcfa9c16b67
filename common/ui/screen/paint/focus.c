#include "ui/screen/paint/focus.h"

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

static const struct target *highest(const struct frame *frame, bool on_table)
{
    const struct target *best = NULL;
    for (size_t i = 0; i < frame->target_count; i++) {
        const struct target *target = &frame->targets[i];
        if (target->rank > (best ? best->rank : RANK_NEVER) &&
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
    for (size_t i = frame->target_count; i-- > 0;)
        if (rect_contains(frame->targets[i].area, x, y))
            return &frame->targets[i];
    return NULL;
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

const struct target *focus_toward(const struct frame *frame, enum key_kind arrow)
{
    const struct target *from = focus_current(frame), *best = NULL;
    if (!from)
        return focus_cycle(frame, +1);
    int least = INT_MAX;
    for (size_t i = 0; i < frame->target_count; i++) {
        const struct target *to = &frame->targets[i];
        /* Up and Down stay on the table, so that leaning on them does not reach Resign. */
        bool strays = focus_is_on_table(from) && focus_is_command(to) &&
                      (arrow == KEY_UP || arrow == KEY_DOWN);
        int needed = effort(from->area, to->area, arrow);
        if (to->rank != RANK_MOUSE_ONLY && !strays && needed < least) {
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
        if (focus_is_on_table(to) && !(from && focus_is_on_table(from)))
            return highest(frame, true);
        if (!focus_is_on_table(to) && to->rank != RANK_MOUSE_ONLY)
            return to;
    }
    return NULL;
}
