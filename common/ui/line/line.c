#include "ui/line/line.h"

#include "base/alloc.h"
#include "base/text.h"
#include "term/editor.h"
#include "ui/line/picture.h"
#include "ui/line/print.h"
#include "ui/line/prompt.h"
#include "ui/session/complete.h"
#include "ui/session/input.h"

enum { NARROWEST_FIELD = 8 };
#define IDLE_PROMPT "> "

struct line {
    struct ui_session *session;
    const struct model *model;
    struct scrollback scrollback;
    struct editor editor;

    /* What has been printed, in the model's terms. */
    bool welcomed, menu_due;
    enum location location;
    uint64_t feed_added;
    unsigned positions, pages, steps, menus, alerts;
    char room[UI_ROOM_SIZE];
    int round;
    int64_t seq, learned;
    bool playback_titled;
    char tipped_game[UI_WORD_SIZE]; /* of the setup, when its tips were printed */
    bool secrets_in_sight;          /* of a player at a shared keyboard */
    struct buf lead;
};

struct line *line_new(struct ui_session *session, const struct ui_terminal *terminal)
{
    struct line *line = alloc_zeroed(1, sizeof *line);
    const struct model *model = session_model(session);
    line->session = session;
    line->model = model;
    line->scrollback = (struct scrollback){.terminal = *terminal, .after_gap = true};
    line->editor.complete = complete_line;
    line->editor.context = session;
    line->welcomed = *model->name != '\0';
    line->feed_added = model->feed.added;
    line->alerts = model->alerts;
    line->pages = model->pages;
    /* Whatever is being looked at is printed afresh. */
    line->positions = model->positions - 1;
    line->steps = model->steps - 1;
    return line;
}

void line_free(struct line *line)
{
    if (!line)
        return;
    scrollback_free(&line->scrollback);
    editor_free(&line->editor);
    buf_free(&line->lead);
    free(line);
}

void line_set_terminal(struct line *line, const struct ui_terminal *terminal)
{
    line->scrollback.terminal = *terminal;
    if (!terminal->raw)
        editor_clear(&line->editor);
}

/* Whether a counter has moved since it was last looked at. */
static bool catch_up(unsigned *seen, unsigned now)
{
    bool moved = *seen != now;
    *seen = now;
    return moved;
}

static void update_feed(struct line *line)
{
    const struct feed *feed = &line->model->feed;
    for (uint64_t unseen = MIN(feed->added - line->feed_added, feed->count); unseen > 0; unseen--)
        print_feed_entry(&line->scrollback, feed_at(feed, (size_t)unseen - 1));
    line->feed_added = feed->added;
}

static void update_room(struct line *line)
{
    const struct ui_room *room = line->model->room;
    if (strcmp(line->room, room->id) != 0) {
        update_feed(line);
        text_copy(line->room, sizeof line->room, room->id);
        line->round = 0;
        line->learned = -1;
    }
    if (room->learned >= 0 && room->learned != line->learned)
        print_learner(&line->scrollback, room);
    line->learned = room->learned;
    if (!catch_up(&line->positions, line->model->positions))
        return;
    buf_free(&line->lead);
    if (room->status == UI_ROOM_WAITING)
        return;
    if (room->covered && line->secrets_in_sight)
        scrollback_wipe(&line->scrollback);
    line->secrets_in_sight = room->shared && !room->covered;
    if (line->round != room->round)
        print_round_heading(&line->scrollback, line->model);
    /* Between a bot's moves, what has happened is enough; the board comes with the player's turn.
     */
    bool is_passing = line->round == room->round && line->seq != room->seq &&
                      ui_room_is_in_play(room) && ui_room_bot_to_move(room) && room->view &&
                      room->view->note_count > 0;
    line->round = room->round;
    line->seq = room->seq;
    if (is_passing)
        picture_print_notes(&line->scrollback, room->view);
    else
        print_position(&line->scrollback, line->model);
}

static void update_playback(struct line *line)
{
    /* A review moves on to its first mistake, and only that position is wanted. */
    if (session_is_busy(line->session) || !catch_up(&line->steps, line->model->steps))
        return;
    print_playback(&line->scrollback, line->model->playback, !line->playback_titled);
    line->playback_titled = true;
}

void line_update(struct line *line)
{
    const struct model *model = line->model;
    if (!line->welcomed && model->catalog.game_count > 0) {
        print_welcome(&line->scrollback, model);
        line->welcomed = true;
    }
    enum location location = model_location(model);
    line->menu_due |= catch_up(&line->menus, model->menus) || location != line->location;
    line->playback_titled &= location == AT_PLAYBACK;
    if (location != AT_SETUP)
        line->tipped_game[0] = '\0';
    line->location = location;
    if (location == AT_ROOM)
        update_room(line);
    else if (!model->room)
        line->room[0] = '\0';
    update_feed(line);
    if (location == AT_PLAYBACK)
        update_playback(line);
    if (catch_up(&line->pages, model->pages) && model->page) {
        print_page(&line->scrollback, model);
        line->menu_due = false;
    }
    if (catch_up(&line->alerts, model->alerts))
        scrollback_ring(&line->scrollback);
    editor_set_secret(&line->editor, model->question.kind == QUESTION_SECRET);
}

/* In a narrow window the prompt joins the lines above it, as the input line must not wrap. */
static bool is_too_wide(const struct line *line, const struct buf *prompt)
{
    return line->scrollback.terminal.raw &&
           text_width(buf_text(prompt)) + NARROWEST_FIELD > scrollback_width(&line->scrollback);
}

static void print_lead(struct line *line, const struct buf *prompt)
{
    const struct model *model = line->model;
    if (line->menu_due && line->location == AT_HOME && !*model->seeking)
        print_menu(&line->scrollback, model);
    line->menu_due = false;

    struct buf lead = {0};
    prompt_lead(model, &lead);
    if (is_too_wide(line, prompt))
        buf_printf(&lead, "%s\n", buf_text(prompt));
    if (strcmp(buf_text(&lead), buf_text(&line->lead)) == 0) {
        buf_free(&lead);
        return;
    }
    buf_clear(&line->lead);
    buf_add_text(&line->lead, buf_text(&lead));
    if (model->setup && *model->setup->error)
        print_feed_entry(&line->scrollback,
                         (struct feed_entry){.kind = FEED_ERROR, .text = model->setup->error});
    if (model->setup && strcmp(model->setup->game->id, line->tipped_game) != 0)
        prompt_setup_tips(model->setup, &lead);
    text_copy(line->tipped_game, sizeof line->tipped_game,
              model->setup ? model->setup->game->id : "");
    print_lines(&line->scrollback, &lead);
}

/* The prompt, after whatever leads up to it; empty while nothing is being asked. */
static struct buf prepare_prompt(struct line *line)
{
    struct buf prompt = {0};
    if (!session_is_busy(line->session)) {
        prompt_text(line->model, &prompt);
        print_lead(line, &prompt);
    }
    if (is_too_wide(line, &prompt))
        buf_clear(&prompt);
    return prompt;
}

static void show_editor(struct line *line, struct buf *prompt)
{
    size_t width = scrollback_width(&line->scrollback);
    if (prompt->len == 0 && line->editor.len > 0)
        buf_add_text(prompt, IDLE_PROMPT);
    size_t prompt_cols = text_width(buf_text(prompt));
    struct editor_window window;
    editor_show(&line->editor, width - prompt_cols, &window);
    buf_add_text(prompt, window.text);
    scrollback_show(&line->scrollback, buf_text(prompt), prompt_cols + window.cursor_col);
}

/* Leaves the prompt and the whole answer in the scrollback. */
static void echo(struct line *line, struct buf *prompt, const char *text)
{
    char printable[UI_LINE_SIZE];
    bool secret = line->model->question.kind == QUESTION_SECRET;
    text_copy_printable(printable, sizeof printable, secret ? "" : text);
    if (prompt->len == 0 && *printable)
        buf_add_text(prompt, IDLE_PROMPT);
    buf_add_text(prompt, printable);
    scrollback_show(&line->scrollback, buf_text(prompt), text_width(buf_text(prompt)));
    scrollback_keep_input(&line->scrollback);
}

static void enter(struct line *line, const char *text)
{
    /* A setup is stated again after each change, even one that changed nothing. */
    if (line->model->setup || !*text)
        buf_free(&line->lead);
    input_line(line->session, text);
}

void line_submit(struct line *line, const char *text, bool scripted)
{
    struct buf prompt = prepare_prompt(line);
    bool prompt_was_seen = strcmp(buf_text(&prompt), buf_text(&line->scrollback.input)) == 0;
    if (scripted || !prompt_was_seen || line->model->question.kind == QUESTION_SECRET)
        echo(line, &prompt, text);
    else
        scrollback_forget_input(&line->scrollback);
    buf_free(&prompt);
    enter(line, text);
}

void line_key(struct line *line, const struct key *key)
{
    if (key->kind == KEY_ENTER) {
        char text[sizeof line->editor.text];
        memcpy(text, line->editor.text, sizeof text);
        /* An answer may be a token, which is as good as a password. */
        if (line->model->question.kind == QUESTION_NONE)
            editor_accept(&line->editor);
        else
            editor_clear(&line->editor);
        line_submit(line, text, true);
        explicit_bzero(text, sizeof text);
    } else if (key->kind == KEY_ESCAPE) {
        editor_clear(&line->editor);
    } else if (key_is_control(key, 'l')) {
        scrollback_wipe(&line->scrollback);
        buf_free(&line->lead);
        line->positions--;
        line->menu_due = true;
    } else if (editor_key(&line->editor, key) && key->kind == KEY_TAB &&
               line->editor.candidates.len > 0) {
        scrollback_wrap(&line->scrollback, buf_text(&line->editor.candidates), UI_COLOR_NONE, 0);
    }
}

const char *line_typed(const struct line *line)
{
    return line->editor.text;
}

void line_render(struct line *line, struct buf *out)
{
    struct buf prompt = prepare_prompt(line);
    if (line->scrollback.terminal.raw)
        show_editor(line, &prompt);
    else if (!session_is_busy(line->session))
        scrollback_show(&line->scrollback, buf_text(&prompt), text_width(buf_text(&prompt)));
    buf_free(&prompt);
    scrollback_take(&line->scrollback, out);
}

void line_leave(struct line *line, struct buf *out)
{
    scrollback_keep_input(&line->scrollback);
    scrollback_take(&line->scrollback, out);
}
