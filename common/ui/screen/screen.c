#include "base/alloc.h"
#include "ui/screen/chrome.h"
#include "ui/screen/form.h"
#include "ui/screen/home.h"
#include "ui/screen/page.h"
#include "ui/screen/paint/focus.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/playback.h"
#include "ui/screen/room.h"
#include "ui/screen/screen_private.h"
#include "ui/screen/welcome.h"
#include "ui/session/complete.h"

struct screen *screen_new(struct ui_session *session, const struct ui_terminal *terminal)
{
    const struct model *model = session_model(session);
    struct screen *screen = alloc_zeroed(1, sizeof *screen);
    screen->session = session;
    screen->terminal = *terminal;
    screen->editor.complete = complete_line;
    screen->editor.context = session;
    screen->viewpoint.feed_seen = model->feed.added;
    screen->alerts = model->alerts;
    screen->deadline_ms = NEVER;
    return screen;
}

void screen_free(struct screen *screen)
{
    if (!screen)
        return;
    display_forget(&screen->display);
    editor_free(&screen->editor);
    free(screen);
}

void screen_set_terminal(struct screen *screen, const struct ui_terminal *terminal)
{
    screen->terminal = *terminal;
}

const char *screen_typed(const struct screen *screen)
{
    return screen->editor.text;
}

static struct situation situation_of(const struct model *model)
{
    return (struct situation){.location = model_location(model),
                              .page = model->page ? model->pages + 1 : 0,
                              .question = model->question.kind,
                              .status = model->room ? model->room->status : UI_ROOM_WAITING,
                              .my_turn = model->room && model->room->my_turn,
                              .covered = model->room && model->room->covered};
}

void screen_catch_up(struct screen *screen)
{
    const struct model *model = session_model(screen->session);
    struct viewpoint *viewpoint = &screen->viewpoint;
    struct situation was = screen->situation, now = situation_of(model);
    bool elsewhere = was.location != now.location || was.page != now.page;
    bool new_position = screen->positions != model->positions;
    bool has_moved = new_position && was.my_turn && !now.page;
    if (elsewhere || was.status != now.status)
        viewpoint->unfolded = false;
    if (screen->steps != model->steps)
        viewpoint->scroll[PANE_MOVES] = 0;
    if (elsewhere || has_moved)
        memset(viewpoint->scroll, 0, sizeof viewpoint->scroll);
    if (elsewhere || was.question != now.question || was.status != now.status ||
        was.covered != now.covered ||
        (new_position && now.location == AT_ROOM && !now.page && !screen->focus_on_button)) {
        viewpoint->focus = 0;
        screen->focus_on_button = false;
    }
    if (new_position || !model->room || !model->room->my_turn)
        viewpoint->picked[0] = '\0';
    screen->situation = now;
    screen->positions = model->positions;
    screen->steps = model->steps;
    editor_set_secret(&screen->editor, now.question == QUESTION_SECRET);
}

static void paint_location(struct frame *frame, struct rect area)
{
    static void (*const painters[])(struct frame *, struct rect) = {
        [AT_LOGIN] = welcome_paint, [AT_HOME] = home_paint,         [AT_SETUP] = form_paint,
        [AT_ROOM] = room_paint,     [AT_PLAYBACK] = playback_paint,
    };
    if (frame->model->page)
        page_paint(frame, area);
    else
        painters[model_location(frame->model)](frame, area);
}

static struct frame paint(const struct screen *screen)
{
    const struct ui_terminal *terminal = &screen->terminal;
    struct frame frame = {
        .model = session_model(screen->session),
        .editor = &screen->editor,
        .viewpoint = &screen->viewpoint,
        .canvas = canvas_new(terminal->cols, terminal->rows, terminal->color, terminal->unicode),
        .deadline_ms = NEVER,
    };
    chrome_paint(&frame, paint_location);
    return frame;
}

struct frame screen_paint(struct screen *screen)
{
    screen_catch_up(screen);
    /* The focus mostly ends up where it last was on the table; guessing so saves painting twice. */
    bool guessing = screen->viewpoint.focus == 0;
    if (guessing)
        screen->viewpoint.focus = screen->viewpoint.last_piece;
    struct frame frame = paint(screen);
    if (frame.seating.board.height > 0)
        screen->viewpoint.seating = frame.seating;
    const struct target *current = focus_current(&frame);
    const struct target *wanted = current && !guessing ? current : focus_default(&frame);
    screen->viewpoint.focus = wanted ? wanted->id : 0;
    if (wanted && focus_is_on_table(wanted))
        screen->viewpoint.last_piece = wanted->id;
    bool scrolled =
        wanted && (guessing || !current) &&
        pane_scroll(&frame, wanted->pane, pane_rows_to(&frame, wanted), &screen->viewpoint);
    if (wanted == current && !scrolled)
        return frame;
    screen_discard(&frame);
    return paint(screen);
}

void screen_discard(struct frame *frame)
{
    canvas_free(&frame->canvas);
    frame_free(frame);
}

void screen_render(struct screen *screen, struct buf *out)
{
    struct frame frame = screen_paint(screen);
    display_show(&screen->display, &frame.canvas, out);
    if (screen->alerts != frame.model->alerts)
        buf_add_char(out, '\a');
    screen->alerts = frame.model->alerts;
    screen->deadline_ms = frame.deadline_ms;
    screen_discard(&frame);
}

void screen_leave(struct screen *screen, struct buf *out)
{
    display_leave(&screen->display, out);
}

void screen_enter(struct screen *screen)
{
    display_forget(&screen->display);
}

int64_t screen_deadline_ms(const struct screen *screen)
{
    bool pending = screen->deadline_ms > session_model(screen->session)->now_ms;
    return pending ? screen->deadline_ms : NEVER;
}
