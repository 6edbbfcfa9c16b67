#include "ui/screen/navigation.h"

#include <stdlib.h>

#include "ui/screen/paint/focus.h"
#include "ui/screen/paint/pane.h"

void navigation_set_focus(struct screen *screen, const struct target *target)
{
    if (!target || target->rank == RANK_MOUSE_ONLY)
        return;
    if (screen->viewpoint.armed != target->id)
        screen->viewpoint.armed = 0;
    screen->viewpoint.focus = target->id;
    screen->focus_on_button = focus_is_command(target) || target->kind == TARGET_FOLD;
    if (focus_is_on_table(target))
        screen->viewpoint.last_piece = target->id;
}

void navigation_release_focus(struct screen *screen)
{
    screen->viewpoint.focus = 0;
    screen->focus_on_button = false;
}

void navigation_move_focus(struct screen *screen, const struct frame *frame,
                           const struct target *target)
{
    navigation_set_focus(screen, target);
    if (target)
        pane_scroll(frame, target->pane, pane_rows_to(frame, target), &screen->viewpoint);
}

bool navigation_scroll(struct screen *screen, const struct frame *frame, enum pane_id id, int rows)
{
    if (!pane_scroll(frame, id, rows, &screen->viewpoint))
        return false;
    struct frame scrolled = screen_paint(screen);
    navigation_set_focus(screen, focus_in_sight(&scrolled));
    screen_discard(&scrolled);
    return true;
}

void navigation_press_scroll_key(struct screen *screen, const struct frame *frame,
                                 enum key_kind kind)
{
    enum pane_id id = pane_of(frame, focus_current(frame));
    const struct pane *pane = &frame->panes[id];
    int rows = kind == KEY_HOME || kind == KEY_END ? pane->last_top : MAX(pane->area.height - 1, 1);
    navigation_scroll(screen, frame, id, kind == KEY_END || kind == KEY_PAGE_DOWN ? rows : -rows);
}

void navigation_press_arrow(struct screen *screen, const struct frame *frame, enum key_kind arrow)
{
    const struct target *from = focus_current(frame), *to = focus_toward(frame, arrow);
    bool vertical = arrow == KEY_UP || arrow == KEY_DOWN;
    /* In a pane, what lies between and beyond its targets is scrolled through first. */
    enum pane_id id = pane_of(frame, from);
    bool on_scrollbar = from && from->kind == TARGET_SCROLLBAR;
    bool in_pane = frame->model->page || on_scrollbar || (from && from->pane == id);
    bool is_near = to && to->pane == id && !on_scrollbar &&
                   abs(pane_rows_to(frame, to)) < frame->panes[id].area.height;
    if (vertical && in_pane && !is_near &&
        (navigation_scroll(screen, frame, id, arrow == KEY_DOWN ? 1 : -1) || on_scrollbar))
        return;
    navigation_move_focus(screen, frame, to);
}
