#include "ui/screen/controls.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/room/pick.h"
#include "ui/room/turn.h"
#include "ui/screen/navigation.h"
#include "ui/screen/paint/focus.h"
#include "ui/screen/paint/pane.h"
#include "ui/session/input.h"

enum { WHEEL_ROWS = 3, REPEAT_WITHIN_MS = 400, REPEATS_WHEN_HELD = 3 };

static const struct model *model_of(const struct screen *screen)
{
    return session_model(screen->session);
}

static bool is_at(const struct screen *screen, enum location location)
{
    return model_location(model_of(screen)) == location && !model_of(screen)->page;
}

static const char *legal_moves(const struct screen *screen)
{
    const struct ui_room *room = model_of(screen)->room;
    return is_at(screen, AT_ROOM) && room->my_turn && !room->covered ? buf_text(&room->legal) : "";
}

/* Adds a word to what is picked, or begins again with it. False if no move allows either. */
static bool pick_word(struct screen *screen, const char *word)
{
    char move[UI_MOVE_SIZE];
    text_copy(move, sizeof move, screen->viewpoint.picked);
    enum pick_result result = pick_add(legal_moves(screen), move, word);
    if (result == PICK_REFUSED) {
        move[0] = '\0';
        result = pick_add(legal_moves(screen), move, word);
    }
    if (result == PICK_REFUSED)
        return false;
    text_copy(screen->viewpoint.picked, UI_MOVE_SIZE, result == PICK_PARTIAL ? move : "");
    screen->viewpoint.amount = 0;
    navigation_release_focus(screen);
    if (result == PICK_COMPLETE)
        input_move(screen->session, move);
    return true;
}

static void pick_target(struct screen *screen, const struct target *target, const char *word)
{
    struct viewpoint *viewpoint = &screen->viewpoint;
    if (strcmp(viewpoint->picked, word) == 0) {
        viewpoint->picked[0] = '\0';
        return;
    }
    /* A place that cannot be picked can still be looked at. */
    if (pick_word(screen, word) || target->rank == RANK_NEVER)
        return;
    /* The server says best why a move is wrong, but it might read a lone cell as short for a
     * longer move, and play that. */
    if (target->kind == TARGET_CELL && strchr(legal_moves(screen), ' '))
        snprintf(viewpoint->warning, sizeof viewpoint->warning, "You cannot pick %s now.", word);
    else
        input_move(screen->session, word);
}

/* Plays a number that is typed after the word of an amount was picked; false for any other line. */
static bool name_amount(struct screen *screen, const char *line)
{
    char move[UI_MOVE_SIZE];
    if (!*legal_moves(screen) ||
        !turn_complete_amount(model_of(screen)->room, screen->viewpoint.picked, line, move))
        return false;
    input_move(screen->session, move);
    return true;
}

static void nudge_amount(struct screen *screen, int step)
{
    struct viewpoint *viewpoint = &screen->viewpoint;
    const struct ui_amount *amount = turn_amount(model_of(screen)->room, viewpoint->picked);
    viewpoint->amount = MAX(MIN(viewpoint->amount + step, amount->max - amount->min), 0);
}

static void step_field(struct screen *screen, const struct frame *frame,
                       const struct target *target, int direction)
{
    for (size_t i = 0; i < frame->target_count; i++)
        if (frame->targets[i].kind == TARGET_FIELD && frame->targets[i].index == target->index)
            navigation_set_focus(screen, &frame->targets[i]);
    setup_step(model_of(screen)->setup, (size_t)target->index, direction);
}

static void run_command(struct screen *screen, const struct target *target, const char *command)
{
    struct viewpoint *viewpoint = &screen->viewpoint;
    if (target->kind == TARGET_GRAVE_COMMAND && viewpoint->armed != target->id) {
        snprintf(viewpoint->warning, sizeof viewpoint->warning, "Press it again to %s.", command);
        viewpoint->armed = target->id;
        return;
    }
    viewpoint->armed = 0;
    if (is_at(screen, AT_ROOM))
        navigation_release_focus(screen);
    input_command(screen->session, "%s", command);
}

static void activate(struct screen *screen, const struct frame *frame, const struct target *target)
{
    const char *text = frame_target_text(frame, target);
    navigation_set_focus(screen, target);
    switch (target->kind) {
    case TARGET_COMMAND:
    case TARGET_GRAVE_COMMAND:
        run_command(screen, target, text);
        break;
    case TARGET_ANSWER:
        input_line(screen->session, text);
        break;
    case TARGET_CHOICE:
    case TARGET_CELL:
    case TARGET_ITEM:
        pick_target(screen, target, text);
        break;
    case TARGET_STEP_BACK:
    case TARGET_STEP_ON:
        step_field(screen, frame, target, target->kind == TARGET_STEP_ON ? +1 : -1);
        break;
    case TARGET_NUDGE:
        nudge_amount(screen, target->index);
        break;
    case TARGET_FOLD:
        screen->viewpoint.unfolded = !screen->viewpoint.unfolded;
        break;
    case TARGET_FIELD:
    case TARGET_SCROLLBAR:
        break;
    }
}

/* Whether the line was a value for the field in focus. */
static bool fill_field(struct screen *screen, const struct target *focus, const char *line)
{
    return focus && focus->kind == TARGET_FIELD &&
           input_field(screen->session, (size_t)focus->index, line);
}

static void enter_line(struct screen *screen, const struct target *focus)
{
    char line[EDITOR_MAX_BYTES + 1];
    text_copy(line, sizeof line, screen->editor.text);
    bool is_answer = model_of(screen)->question.kind != QUESTION_NONE;
    /* A name may be a token, which is as good as a password. */
    if (is_answer)
        editor_clear(&screen->editor);
    else
        editor_accept(&screen->editor);
    bool is_word =
        !is_answer && !strchr(line, ' ') && (name_amount(screen, line) || pick_word(screen, line));
    if (!is_word && (is_answer || !fill_field(screen, focus, line)))
        input_line(screen->session, line);
    explicit_bzero(line, sizeof line);
}

static void press_enter(struct screen *screen, const struct frame *frame)
{
    const struct target *focus = focus_current(frame);
    enum question_kind question = model_of(screen)->question.kind;
    if (screen->editor.len > 0 || (question != QUESTION_NONE && question != QUESTION_YES_NO))
        enter_line(screen, focus);
    else if (focus && focus->kind == TARGET_FIELD)
        input_command(screen->session, "go");
    else if (focus && focus->rank == RANK_NEVER &&
             (focus_is_on_table(focus) || focus->kind == TARGET_SCROLLBAR))
        navigation_release_focus(screen);
    else if (focus)
        activate(screen, frame, focus);
}

static void press_escape(struct screen *screen)
{
    if (screen->editor.len > 0) {
        editor_clear(&screen->editor);
        return;
    }
    if (!input_back(screen->session))
        pick_back(screen->viewpoint.picked);
    navigation_release_focus(screen);
}

static void click(struct screen *screen, const struct frame *frame, int x, int y)
{
    const struct target *target = focus_at(frame, x, y);
    if (target && target->kind == TARGET_SCROLLBAR) {
        int page = MAX(target->area.height - 1, 1);
        const struct pane *pane = &frame->panes[target->index];
        bool up = 2 * (y - target->area.y) < target->area.height && pane->top > 0;
        navigation_scroll(screen, frame, (enum pane_id)target->index, up ? -page : page);
    } else if (target) {
        activate(screen, frame, target);
    }
}

/* Left and Right change the value of a field. */
static void press_arrow(struct screen *screen, const struct frame *frame, enum key_kind arrow)
{
    const struct target *from = focus_current(frame);
    if (from && from->kind == TARGET_FIELD && (arrow == KEY_LEFT || arrow == KEY_RIGHT))
        step_field(screen, frame, from, arrow == KEY_RIGHT ? +1 : -1);
    else
        navigation_press_arrow(screen, frame, arrow);
}

/* The command that a key stands for while stepping through a round, or NULL. */
static const char *playback_command(enum key_kind kind)
{
    static const char *const commands[KEY_POSITION + 1] = {
        [KEY_LEFT] = "prev",  [KEY_UP] = "prev",   [KEY_HOME] = "first",
        [KEY_RIGHT] = "next", [KEY_DOWN] = "next", [KEY_END] = "last",
    };
    return commands[kind];
}

/* In a playback it steps through the round, unless it is over something that scrolls. */
static void turn_wheel(struct screen *screen, const struct frame *frame, const struct key *key)
{
    enum pane_id id = pane_at(frame, key->col, key->row);
    const struct pane *pane = &frame->panes[id];
    bool down = key->kind == KEY_WHEEL_DOWN;
    if (is_at(screen, AT_PLAYBACK) &&
        !(pane->last_top > 0 && rect_contains(pane->area, key->col, key->row)))
        input_command(screen->session, down ? "next" : "prev");
    else
        navigation_scroll(screen, frame, id, (down ? 1 : -1) * MIN(WHEEL_ROWS, pane->area.height));
}

static void work_screen(struct screen *screen, const struct frame *frame, const struct key *key)
{
    switch (key->kind) {
    case KEY_ENTER:
        press_enter(screen, frame);
        break;
    case KEY_CLICK:
        click(screen, frame, key->col, key->row);
        break;
    case KEY_TAB:
    case KEY_BACKTAB:
        navigation_move_focus(screen, frame, focus_cycle(frame, key->kind == KEY_TAB ? +1 : -1));
        break;
    case KEY_UP:
    case KEY_DOWN:
    case KEY_LEFT:
    case KEY_RIGHT:
        press_arrow(screen, frame, key->kind);
        break;
    case KEY_WHEEL_UP:
    case KEY_WHEEL_DOWN:
        turn_wheel(screen, frame, key);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
    case KEY_HOME:
    case KEY_END:
        navigation_press_scroll_key(screen, frame, key->kind);
        break;
    default:
        break;
    }
}

static bool asks_for_help(const struct screen *screen, const struct key *key)
{
    bool typed = key->kind == KEY_TEXT && key->character == '?' && !key->pasted;
    return !screen->editor.secret && (key->kind == KEY_F1 || (typed && screen->editor.len == 0));
}

static bool is_for_editor(const struct screen *screen, const struct key *key)
{
    return screen->editor.len > 0 || key->kind == KEY_TEXT || key->kind == KEY_CONTROL;
}

/* The keys that need no layout; false for the others. */
static bool take_simple_key(struct screen *screen, const struct key *key)
{
    if (key_is_control(key, 'l'))
        screen_enter(screen);
    else if (key->kind == KEY_ESCAPE)
        press_escape(screen);
    else if (asks_for_help(screen, key))
        input_command(screen->session, "help");
    else if (is_for_editor(screen, key) && editor_key(&screen->editor, key))
        return true;
    else if (is_at(screen, AT_PLAYBACK) && playback_command(key->kind))
        input_command(screen->session, "%s", playback_command(key->kind));
    else
        return false;
    return true;
}

static void count_repeats(struct screen *screen, const struct key *key)
{
    int64_t now_ms = model_of(screen)->now_ms;
    bool repeats = key->kind == KEY_ENTER && screen->editor.len == 0 &&
                   now_ms - screen->last_key_ms < REPEAT_WITHIN_MS;
    screen->repeats = repeats ? MIN(screen->repeats + 1, REPEATS_WHEN_HELD) : 0;
    screen->last_key_ms = now_ms;
}

/* An Enter that is held down to roll the dice must not go on to press Play again. */
static bool is_held_past_result(const struct screen *screen)
{
    return screen->repeats == REPEATS_WHEN_HELD && is_at(screen, AT_ROOM) &&
           model_of(screen)->room->status == UI_ROOM_OVER;
}

void controls_key(struct screen *screen, const struct key *key)
{
    screen_catch_up(screen);
    screen->viewpoint.feed_seen = model_of(screen)->feed.added;
    screen->viewpoint.warning[0] = '\0';
    if (key->kind != KEY_ENTER && key->kind != KEY_CLICK)
        screen->viewpoint.armed = 0;
    count_repeats(screen, key);
    if (is_held_past_result(screen) || take_simple_key(screen, key))
        return;
    struct frame frame = screen_paint(screen);
    work_screen(screen, &frame, key);
    screen_discard(&frame);
}
