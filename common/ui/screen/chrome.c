#include "ui/screen/chrome.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/screen/paint/widget.h"

enum { MESSAGE_MAX_ROWS = 5 };

void chrome_title(struct frame *frame, const char *title)
{
    const struct style bar = STYLE_SOLID(TONE_WHITE, TONE_BAR);
    const struct style quiet = {TONE_BAR_TEXT, TONE_BAR, ATTRIBUTE_SOLID};
    struct rect row = {0, 0, frame->canvas.cols, 1};
    canvas_fill(&frame->canvas, row, ' ', quiet);
    row = rect_inset(row, 1, 0);
    widget_text_right(frame, &row, frame->model->name, bar);
    rect_take_right(&row, 2);
    if (!*title || !frame_is_narrow(frame))
        widget_text(frame, &row, *title ? "bgserver › " : "bgserver", quiet);
    widget_text(frame, &row, title, bar);
}

void chrome_input(struct frame *frame, struct rect row, const char *prompt, const char *placeholder)
{
    widget_text(frame, &row, prompt, STYLE_ACCENT);
    rect_take_left(&row, 1);
    struct editor_window window;
    editor_show(frame->editor, (size_t)row.width, &window);
    frame->canvas.has_cursor = true;
    frame->canvas.cursor_x = MIN(row.x + (int)window.cursor_col, frame->canvas.cols - 1);
    frame->canvas.cursor_y = row.y;
    if (frame->editor->secret)
        widget_text(frame, &row, " (not shown)", STYLE_MUTED);
    else if (frame->editor->len == 0)
        widget_text(frame, &row, placeholder, STYLE_MUTED);
    else
        widget_text(frame, &row, window.text, STYLE_PLAIN);
}

static const char *placeholder(const struct model *model)
{
    if (model->question.kind != QUESTION_NONE)
        return "";
    if (model->page)
        return model->page->choice_count > 0 ? "Type a number or a command" : "Type a command";
    if (model_location(model) == AT_SETUP)
        return "Type a value, or changes such as: clock 5+3";
    if (model_location(model) == AT_ROOM)
        return "Type a move, a command, or: say hi";
    return model_location(model) == AT_HOME ? "Type a game or a command"
                                            : "Type a number or a command";
}

/* Copies out the text up to the next '|', and returns what follows that. */
static const char *next_hint(const char *hints, char part[UI_WORD_SIZE])
{
    size_t len = strcspn(hints, "|");
    text_copy(part, MIN(len + 1, (size_t)UI_WORD_SIZE), hints);
    return hints + len + (hints[len] == '|');
}

static const char *hints_for(const struct frame *frame)
{
    bool unicode = frame->canvas.unicode;
    if (model_location(frame->model) == AT_LOGIN)
        return frame->hints;
    if (frame->editor->secret)
        return "Enter|send|Esc|cancel";
    if (frame->editor->len > 0)
        return unicode ? "Enter|send|Tab|complete|↑↓|history|Esc|clear"
                       : "Enter|send|Tab|complete|Up|history|Esc|clear";
    return frame->hints;
}

static void paint_hints(struct frame *frame, struct rect row)
{
    if (frame->editor->candidates.len > 0) {
        widget_text(frame, &row, buf_text(&frame->editor->candidates), STYLE_ACCENT);
        return;
    }
    struct style key_style = frame->canvas.color ? STYLE_PLAIN : STYLE_BOLD;
    widget_text_right(frame, &row, " quit", STYLE_MUTED);
    widget_text_right(frame, &row, "Ctrl-C", key_style);
    for (const char *hints = hints_for(frame); *hints;) {
        char key[UI_WORD_SIZE], effect[UI_WORD_SIZE];
        hints = next_hint(next_hint(hints, key), effect);
        if ((int)(text_width(key) + text_width(effect)) + 3 > row.width)
            continue;
        if (strcmp(key, "?") == 0)
            frame_add_target(frame, (struct target){.area = {row.x, row.y, 6, 1}, .index = 1},
                             "help");
        widget_text(frame, &row, key, key_style);
        widget_text(frame, &row, frame_format(frame, " %s  ", effect), STYLE_MUTED);
    }
}

/* It takes the status row if that is free, and covers as many rows above as it needs. */
static void paint_message(struct frame *frame, const char *text, struct style style)
{
    int width = frame->canvas.cols - 2;
    int rows = MIN(widget_wrapped_rows(text, width), MESSAGE_MAX_ROWS);
    int end = frame->canvas.rows - 2 - (frame->status.height == 0);
    canvas_fill(&frame->canvas, (struct rect){0, end - rows, width + 2, rows}, ' ', style);
    widget_paragraph(frame, &(struct rect){1, end - rows, width, rows}, text, style);
}

static void paint_reconnection(struct frame *frame)
{
    int64_t wait_ms = frame->model->retry_at_ms - frame->model->now_ms;
    struct buf *text = frame_scratch(frame);
    buf_add_text(text, "The connection is lost. Reconnecting");
    if (wait_ms > 0) {
        buf_add_text(text, " in ");
        phrase_clock(wait_ms, text);
        frame_tick(frame, frame->model->retry_at_ms);
    }
    buf_add_char(text, '.');
    paint_message(frame, buf_text(text), STYLE_SOLID(TONE_BLACK, TONE_GOLD));
}

static void paint_news(struct frame *frame)
{
    const struct feed *feed = &frame->model->feed;
    const struct style alarm = STYLE_SOLID(TONE_WHITE, TONE_ALARM);
    size_t fresh = (size_t)MIN(feed->added - frame->viewpoint->feed_seen, feed->count);
    if (*frame->viewpoint->warning) {
        paint_message(frame, frame->viewpoint->warning, alarm);
        return;
    }
    const char *newest = NULL;
    for (size_t age = 0; age < fresh; age++) {
        struct feed_entry entry = feed_at(feed, age);
        if (!feed_shows(feed, entry))
            continue;
        if (entry.kind == FEED_ERROR) {
            paint_message(frame, entry.text, alarm);
            return;
        }
        newest = newest ? newest : entry.text;
    }
    if (newest && !frame->shows_feed)
        paint_message(frame, newest, STYLE_NOTICE);
}

/* A sentence and the two buttons that answer it, in the status row. If they do not fit there
 * together, the sentence takes rows off the bottom of the area. */
static void paint_decision(struct frame *frame, struct rect *area, const char *text,
                           struct button yes, struct button no)
{
    struct rect row = rect_take_top(&frame->status, 1);
    int buttons_cols = (int)(strlen(yes.label) + strlen(no.label)) + 6;
    if ((int)text_width(text) + buttons_cols <= row.width) {
        widget_text(frame, &row, text, STYLE_NOTICE);
        rect_take_left(&row, 1);
    } else {
        int rows = MIN(widget_wrapped_rows(text, row.width), MESSAGE_MAX_ROWS);
        struct rect block = rect_take_bottom(area, rows);
        canvas_fill(&frame->canvas, block, ' ', STYLE_PLAIN);
        block = rect_inset(block, 1, 0);
        widget_paragraph(frame, &block, text, STYLE_NOTICE);
    }
    struct flow flow = {.area = row};
    widget_button(frame, &flow, yes);
    widget_button(frame, &flow, no);
}

static void paint_invitation(struct frame *frame, struct rect area,
                             const struct invitation *invitation)
{
    struct buf accept = {0}, decline = {0};
    buf_printf(&accept, "accept %s", invitation->from);
    buf_printf(&decline, "decline %s", invitation->from);
    paint_decision(
        frame, &area,
        frame_format(frame, "%s challenges you: %s", invitation->from, invitation->terms),
        (struct button){.label = "Accept", .text = buf_text(&accept)},
        (struct button){.label = "Decline", .text = buf_text(&decline)});
    buf_free(&accept);
    buf_free(&decline);
}

static void paint_prompt(struct frame *frame, struct rect row)
{
    const struct question *question = &frame->model->question;
    if (question->kind != QUESTION_NONE && question->kind != QUESTION_YES_NO)
        chrome_input(frame, row, question->text, "");
    else
        chrome_input(frame, row, "›", placeholder(frame->model));
}

void chrome_paint(struct frame *frame, void (*paint_inside)(struct frame *, struct rect))
{
    const struct model *model = frame->model;
    struct rect area = {0, 0, frame->canvas.cols, frame->canvas.rows};
    rect_take_top(&area, 1);
    struct rect hints = rect_inset(rect_take_bottom(&area, 1), 1, 0);
    struct rect input = rect_inset(rect_take_bottom(&area, 1), 1, 0);
    frame->status = rect_inset(rect_take_bottom(&area, 1), 1, 0);

    if (model->question.kind == QUESTION_YES_NO)
        paint_decision(frame, &area, model->question.text,
                       (struct button){"Yes", "yes", .kind = TARGET_ANSWER, .rank = RANK_NEVER},
                       (struct button){"No", "no", .kind = TARGET_ANSWER, .rank = RANK_URGENT});
    paint_inside(frame, area);
    if (model->invitations.count > 0 && frame->status.height > 0)
        paint_invitation(frame, area, model->invitations.items[0]);
    if (model->connected)
        paint_news(frame);
    else
        paint_reconnection(frame);
    if (!frame->canvas.has_cursor)
        paint_prompt(frame, input);
    paint_hints(frame, hints);
}
