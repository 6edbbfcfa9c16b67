#include "ui/screen/paint/pane.h"

static void paint_scrollbar(struct frame *frame, enum pane_id id)
{
    const struct pane *pane = &frame->panes[id];
    struct rect bar = {pane->area.x + pane->area.width, pane->area.y, 1, pane->area.height};
    struct target target = {
        .area = bar, .kind = TARGET_SCROLLBAR, .rank = RANK_NEVER, .index = (int)id};
    struct style style =
        frame_add_target(frame, target, "") ? STYLE_SOLID(TONE_WHITE, TONE_FOCUS) : STYLE_ACCENT;
    canvas_fill(&frame->canvas, bar, U'│', STYLE_MUTED);

    int length = MAX(bar.height * bar.height / (bar.height + pane->last_top), 1);
    int above = (int)((int64_t)(bar.height - length) * pane->top / pane->last_top);
    struct rect thumb = {bar.x, bar.y + above, 1, length};
    canvas_fill(&frame->canvas, thumb, U'┃', style);
    if (pane->top > 0)
        canvas_fill(&frame->canvas, rect_take_top(&bar, 1), U'▲', style);
    if (pane->top < pane->last_top)
        canvas_fill(&frame->canvas, rect_take_bottom(&bar, 1), U'▼', style);
}

struct rect pane_begin(struct frame *frame, enum pane_id id, struct rect area, int rows, int rest)
{
    struct pane *pane = &frame->panes[id];
    *pane =
        (struct pane){.area = area, .last_top = area.height > 0 ? MAX(rows - area.height, 0) : 0};
    pane->rest = MAX(MIN(rest, pane->last_top), 0);
    pane->top = MAX(MIN(pane->rest + frame->viewpoint->scroll[id], pane->last_top), 0);
    if (pane->last_top > 0)
        paint_scrollbar(frame, id);
    frame->open_pane = id;
    canvas_clip(&frame->canvas, area);
    return (struct rect){area.x, area.y - pane->top, area.width, area.height + pane->last_top};
}

void pane_end(struct frame *frame)
{
    frame->open_pane = PANE_NONE;
    canvas_clip(&frame->canvas, (struct rect){0, 0, frame->canvas.cols, frame->canvas.rows});
}

int pane_rows_to(const struct frame *frame, const struct target *target)
{
    if (target->pane == PANE_NONE)
        return 0;
    struct rect area = frame->panes[target->pane].area;
    int above = target->area.y - area.y;
    int below = target->area.y + target->area.height - area.y - area.height;
    /* One that is taller than the pane shows if it fills it. */
    return above < 0 && below < 0   ? MAX(above, below)
           : above > 0 && below > 0 ? MIN(above, below)
                                    : 0;
}

static enum pane_id first_that_scrolls(const struct frame *frame)
{
    for (enum pane_id id = PANE_LIST; id < PANE_COUNT; id++)
        if (frame->panes[id].last_top > 0)
            return id;
    return PANE_NONE;
}

enum pane_id pane_at(const struct frame *frame, int x, int y)
{
    for (enum pane_id id = PANE_LIST; id < PANE_COUNT; id++) {
        struct rect with_scrollbar = frame->panes[id].area;
        with_scrollbar.width++;
        if (rect_contains(with_scrollbar, x, y))
            return id;
    }
    return first_that_scrolls(frame);
}

enum pane_id pane_of(const struct frame *frame, const struct target *focus)
{
    if (focus && focus->kind == TARGET_SCROLLBAR)
        return (enum pane_id)focus->index;
    return focus && frame->panes[focus->pane].last_top > 0 ? focus->pane
                                                           : first_that_scrolls(frame);
}

bool pane_scroll(const struct frame *frame, enum pane_id id, int rows, struct viewpoint *viewpoint)
{
    const struct pane *pane = &frame->panes[id];
    int top = MAX(MIN(pane->top + rows, pane->last_top), 0);
    viewpoint->scroll[id] = top - pane->rest;
    return top != pane->top;
}
