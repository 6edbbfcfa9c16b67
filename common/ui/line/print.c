#include "ui/line/print.h"

#include "ui/base/words.h"
#include "ui/line/picture.h"
#include "ui/model/agenda.h"
#include "ui/room/phrase.h"
#include "ui/session/menu.h"

enum { HANGING_INDENT = 2, NUMBER_COLS = 5, AGENDA_LINES = 6 };
#define EMPHASIS UI_COLOR_WHITE

static void print_prose(struct scrollback *scrollback, struct buf *text, enum ui_color color,
                        size_t indent)
{
    scrollback_wrap(scrollback, buf_text(text), color, indent);
    buf_free(text);
}

void print_lines(struct scrollback *scrollback, struct buf *lines)
{
    for (char *start = lines->data, *end; start && (end = strchr(start, '\n')); start = end + 1) {
        *end = '\0';
        if (*start)
            scrollback_wrap(scrollback, start, UI_COLOR_NONE, HANGING_INDENT);
        else
            scrollback_gap(scrollback);
    }
    buf_free(lines);
}

static void add_game_titles(const struct catalog *catalog, struct buf *out)
{
    for (size_t i = 0; i < catalog->game_count; i++)
        buf_printf(out, "%s%s",
                   i == 0                        ? ""
                   : i + 1 < catalog->game_count ? ", "
                                                 : " or ",
                   catalog->games[i].title);
}

void print_welcome(struct scrollback *scrollback, const struct model *model)
{
    scrollback_wrap(scrollback, "Welcome to bgserver, a place to play board games.", EMPHASIS, 0);
    struct buf text = {0};
    buf_add_text(&text, "Play ");
    add_game_titles(&model->catalog, &text);
    buf_add_text(&text, " with friends, in teams or against the computer. You can type help or "
                        "quit at any time. Any name will do; an account's asks for its password.");
    if (model->hosted && *model->server) {
        buf_add_text(&text, " Friends connect");
        model_way_in(model, &text);
    }
    print_prose(scrollback, &text, UI_COLOR_NONE, 0);
    scrollback_gap(scrollback);
}

/* It frees the page. */
static void print_agenda(struct scrollback *scrollback, struct page *agenda, enum ui_color color)
{
    struct page_line line;
    size_t count = 0;
    for (size_t cursor = 0; count < AGENDA_LINES && page_next(agenda, &cursor, &line); count++) {
        struct buf text = {0};
        if (count == 0) {
            scrollback_gap(scrollback);
            buf_printf(&text, "%s:", agenda->title);
            print_prose(scrollback, &text, EMPHASIS, 0);
        }
        buf_printf(&text, "  %s (type %s)", line.text, line.command);
        print_prose(scrollback, &text, color, NUMBER_COLS);
    }
    struct buf rest = {0};
    if (agenda->choice_count > count)
        buf_printf(&rest, "Type waiting to see all %zu.\n", agenda->choice_count);
    print_lines(scrollback, &rest);
    page_free(agenda);
}

void print_menu(struct scrollback *scrollback, const struct model *model)
{
    scrollback_gap(scrollback);
    struct buf games = {0};
    buf_add_text(&games, "Type a game's name: ");
    add_game_titles(&model->catalog, &games);
    buf_add_text(&games, ". Or:");
    print_prose(scrollback, &games, UI_COLOR_NONE, 0);
    struct menu_item item;
    for (size_t i = 0; menu_item_at(model, i, &item); i++) {
        struct buf text = {0};
        buf_printf(&text, "%3zu. %s", i + 1, item.label);
        if (*item.summary)
            buf_printf(&text, " (%s)", item.summary);
        print_prose(scrollback, &text, UI_COLOR_NONE, NUMBER_COLS);
    }
    print_agenda(scrollback, agenda_waiting(model), UI_COLOR_YELLOW);
    if (model_waiting_room(model))
        scrollback_wrap(scrollback,
                        scrollback->terminal.raw ? "Press Ctrl-T for the next round that waits."
                                                 : "Type turn for the next round that waits.",
                        UI_COLOR_NONE, HANGING_INDENT);
    print_agenda(scrollback, agenda_others(model), UI_COLOR_NONE);
}

void print_feed_entry(struct scrollback *scrollback, struct feed_entry entry)
{
    static const enum ui_color colors[] = {
        [FEED_INFO] = UI_COLOR_NONE,           [FEED_ERROR] = UI_COLOR_RED,
        [FEED_NOTICE] = UI_COLOR_YELLOW,       [FEED_RESULT] = EMPHASIS,
        [FEED_CHAT] = UI_COLOR_CYAN,           [FEED_TEAM_CHAT] = UI_COLOR_GREEN,
        [FEED_DIRECT_CHAT] = UI_COLOR_MAGENTA,
    };
    /* A script reads a message as one line. On a terminal the indent shows where it goes on, so
     * that chat cannot pass for a line of ours. */
    if (scrollback->terminal.piped)
        scrollback_print(scrollback, entry.text);
    else
        scrollback_wrap(scrollback, entry.text, colors[entry.kind], HANGING_INDENT);
}

static void print_page_line(struct scrollback *scrollback, const struct page_line *line,
                            size_t *number)
{
    if (*line->command) {
        struct buf text = {0};
        buf_printf(&text, "%3zu. %s", ++*number, line->text);
        print_prose(scrollback, &text, UI_COLOR_NONE, NUMBER_COLS);
    } else if (line->style == PAGE_ROW) {
        scrollback_print(scrollback, line->text);
    } else if (line->style == PAGE_HEADING) {
        scrollback_gap(scrollback);
        scrollback_wrap(scrollback, line->text, EMPHASIS, 0);
    } else {
        scrollback_wrap(scrollback, line->text, UI_COLOR_NONE, 0);
    }
}

void print_page(struct scrollback *scrollback, const struct model *model)
{
    const struct page *page = model->page;
    scrollback_gap(scrollback);
    scrollback_wrap(scrollback, page->title, EMPHASIS, 0);
    if (page->view)
        picture_print(scrollback, &(struct picture){.view = page->view, .heat = page->heat});
    struct page_line line;
    for (size_t cursor = 0, number = 0; page_next(page, &cursor, &line);)
        print_page_line(scrollback, &line, &number);
    if (page->choice_count > 0 && model_location(model) != AT_HOME)
        scrollback_print(scrollback, "To choose one, type open and its number.");
    struct buf buttons = {0};
    for (size_t i = 0; i < page->button_count; i++)
        buf_printf(&buttons, "%s%s%s", i > 0 ? "; " : "You can type: ", page->buttons[i].command,
                   i + 1 == page->button_count ? "\n" : "");
    print_lines(scrollback, &buttons);
    if (*page->more)
        scrollback_print(scrollback, "Type more for the next page.");
    scrollback_gap(scrollback);
}

void print_round_heading(struct scrollback *scrollback, const struct model *model)
{
    const struct ui_room *room = model->room;
    struct buf text = {0};
    terms_describe(&room->terms, &model->catalog, &text);
    buf_printf(&text, ", round %d: ", room->round);
    for (size_t i = 0; i < room->team_count; i++) {
        buf_add_text(&text, i > 0 ? " vs " : "");
        phrase_team(room, (int)i + 1, &text);
        buf_add_text(&text, " (");
        phrase_side(room->teams[i].side, &text);
        buf_add_char(&text, ')');
    }
    scrollback_gap(scrollback);
    print_prose(scrollback, &text, EMPHASIS, HANGING_INDENT);
}

void print_learner(struct scrollback *scrollback, const struct ui_room *room)
{
    struct buf text = {0};
    buf_add_text(&text, "The learner has learned from ");
    phrase_count(room->learned, "round", &text);
    buf_add_text(&text, " so far.");
    scrollback_print_buf(scrollback, &text);
}

/* Unless the game's own notes tell it, or the player has just typed it. */
static void print_last_move(struct scrollback *scrollback, const struct ui_room *room,
                            const char *me)
{
    const struct ui_move *move = room->recent_count ? &room->recent[room->recent_count - 1] : NULL;
    if (!move || move->team == 0 || (room->view && room->view->note_count > 0))
        return;

    bool ended_otherwise =
        words_index("resigned timeout abandoned agreed", room->result.reason) >= 0;
    if (words_equal(room->last_player, me) || ended_otherwise)
        return;
    struct buf text = {0};
    if (*room->last_player)
        phrase_person(room->last_player, ui_room_is_bot(room, room->last_player), &text);
    else
        phrase_side(room->teams[move->team - 1].side, &text);
    phrase_begin_sentence(&text, 0);
    buf_add_text(&text, " played ");
    phrase_move(room->view, ui_move_shown(move, false), &text);
    buf_add_char(&text, '.');
    scrollback_print_buf(scrollback, &text);
}

static void print_clocks(struct scrollback *scrollback, const struct ui_room *room, int64_t now_ms)
{
    struct buf text = {0};
    buf_add_text(&text, "Time left:");
    for (size_t i = 0; i < room->team_count; i++) {
        buf_add_text(&text, i > 0 ? ", " : " ");
        phrase_side(room->teams[i].side, &text);
        buf_add_char(&text, ' ');
        phrase_clock(ui_room_clock_ms(room, (int)i + 1, now_ms), &text);
    }
    scrollback_print_buf(scrollback, &text);
}

/* In a game of teams: who acts when the one who acts now has done so. */
static void print_who_is_next(struct scrollback *scrollback, const struct ui_room *room)
{
    struct buf text = {0};
    for (size_t step = 0; step < room->team_count; step++) {
        size_t i = ((size_t)room->turn_team + step) % room->team_count;
        const struct ui_team *team = &room->teams[i];
        bool acting = room->terms.by_round || (int)i + 1 == room->turn_team;
        const char *next = acting && *team->after_next ? team->after_next : team->next;
        if (!*next || team->out)
            continue;
        buf_add_text(&text, text.len > 0 ? ", " : room->terms.by_round ? "Next round: " : "Next: ");
        phrase_person(next, ui_room_is_bot(room, next), &text);
        if (!room->terms.by_round) {
            buf_add_text(&text, " for ");
            phrase_side(team->side, &text);
        }
    }
    if (text.len > 0)
        scrollback_wrap(scrollback, buf_text(&text), UI_COLOR_NONE, HANGING_INDENT);
    buf_free(&text);
}

static void print_absentees(struct scrollback *scrollback, const struct ui_room *room,
                            int64_t now_ms)
{
    for (const struct ui_team *team = room->teams; team < room->teams + room->team_count; team++) {
        for (size_t i = 0; i < team->member_count; i++) {
            if (!team->members[i].away)
                continue;
            struct buf text = {0};
            buf_printf(&text, "%s has been away for ", team->members[i].name);
            phrase_duration(now_ms - team->members[i].away_since_ms, &text);
            buf_add_char(&text, '.');
            scrollback_print_buf(scrollback, &text);
        }
    }
}

static void print_standing_offer(struct scrollback *scrollback, const struct ui_room *room)
{
    if (!ui_room_wants_answer(room))
        return;
    struct buf text = {0};
    phrase_offer(room, &text);
    scrollback_print_buf(scrollback, &text);
}

static void print_places(struct scrollback *scrollback, const struct ui_room *room)
{
    for (int place = 1; place <= ROOM_MAX_TEAMS; place++) {
        for (size_t i = 0; i < room->team_count; i++) {
            if (room->teams[i].place != place)
                continue;
            struct buf text = {0};
            phrase_place(place, &text);
            buf_add_text(&text, ": ");
            phrase_team(room, (int)i + 1, &text);
            scrollback_print_buf(scrollback, &text);
        }
    }
}

void print_position(struct scrollback *scrollback, const struct model *model)
{
    const struct ui_room *room = model->room;
    scrollback_gap(scrollback);
    print_last_move(scrollback, room, model->name);
    const struct cast cast = cast_of_room(room, &model->catalog);
    picture_print(scrollback, &(struct picture){.view = room->view,
                                                .covered = room->covered,
                                                .flipped = room->flipped,
                                                .cast = &cast});
    if (room->clocked)
        print_clocks(scrollback, room, model->now_ms);
    if (room->status == UI_ROOM_PLAYING) {
        print_who_is_next(scrollback, room);
        print_absentees(scrollback, room, model->now_ms);
        print_standing_offer(scrollback, room);
    } else {
        print_places(scrollback, room);
    }
}

void print_playback(struct scrollback *scrollback, const struct playback *playback, bool with_title)
{
    scrollback_gap(scrollback);
    if (with_title)
        scrollback_wrap(scrollback, playback->title, EMPHASIS, HANGING_INDENT);
    struct buf text = {0};
    playback_describe(playback, false, &text);
    scrollback_print_buf(scrollback, &text);
    picture_print_playback(scrollback, playback);
    if (playback->at == playback->move_count && *playback->outcome)
        scrollback_print(scrollback, playback->outcome);
}
