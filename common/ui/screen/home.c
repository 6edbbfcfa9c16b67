#include "ui/screen/home.h"

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/model/agenda.h"
#include "ui/model/ways.h"
#include "ui/screen/chrome.h"
#include "ui/screen/messages.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/reminder.h"
#include "ui/screen/welcome.h"
#include <stdio.h>

enum {
    HOME_MAX_COLS = 130,
    ROWS_FOR_GAPS = 20,
    ROWS_FOR_LOGO = 36,
    GAMES_MAX_ROWS = 5,
    GAMES_FOR_COLUMNS = 4, /* to a row; with fewer, they are set like words */
    ACTION_COLS = 7,
    CHAT_ROWS = 4,
    ROWS_FOR_STACKED_CHAT = 9,
};

/* Picking a game changes its target, so the focus goes on to the ways to play it. */
static void paint_game(struct frame *frame, struct rect box, const struct catalog_game *game)
{
    bool picked = game == model_picked_game(frame->model);
    struct target target = {.area = box, .rank = RANK_PLAIN, .index = picked};
    bool focused = frame_add_target(frame, target, frame_format(frame, "game %s", game->id));
    struct style style = focused  ? STYLE_SOLID(TONE_WHITE, TONE_FOCUS)
                         : picked ? STYLE_SOLID(TONE_BLACK, TONE_GOLD)
                                  : STYLE_PLAIN;
    canvas_fill(&frame->canvas, box, ' ', style);
    widget_text(frame, &box, focused ? "▸" : " ", style);
    widget_text(frame, &box, game->title, style);
}

/* Returns how many rows they take. With no height, it only measures. */
static int set_games(struct frame *frame, struct rect area)
{
    const struct catalog *catalog = &frame->model->catalog;
    int widest = 0;
    for (size_t i = 0; i < catalog->game_count; i++)
        widest = MAX(widest, (int)text_width(catalog->games[i].title) + 2);
    struct flow flow = {.area = area};
    for (size_t i = 0; i < catalog->game_count; i++) {
        int own = (int)text_width(catalog->games[i].title) + 2;
        bool in_columns = area.width >= GAMES_FOR_COLUMNS * widest;
        paint_game(frame, widget_flow(&flow, in_columns ? widest : own, in_columns),
                   &catalog->games[i]);
    }
    return flow.y + 1;
}

static void paint_games(struct frame *frame, struct rect *area)
{
    widget_heading(frame, area, "Pick a game");
    int rows = set_games(frame, (struct rect){.width = area->width});
    struct rect shown = rect_take_top(area, MIN(rows, GAMES_MAX_ROWS));
    set_games(frame, pane_begin(frame, PANE_MENU, shown, rows, PANE_AT_START));
    pane_end(frame);
}

static void paint_ways(struct frame *frame, struct rect *area)
{
    const struct catalog_game *game = model_picked_game(frame->model);
    widget_heading(frame, area, frame_format(frame, "Play %s", game->title));
    struct flow flow = {.area = *area};
    const struct way *way;
    for (size_t i = 0; (way = ways_at(i)); i++)
        widget_button(frame, &flow,
                      (struct button){way->label,
                                      frame_format(frame, "%s %s", way->command, game->id),
                                      .rank = RANK_PRIMARY});
    rect_take_top(area, widget_flow_rows(&flow));
}

/* What choosing a row does, by its command. */
static const char *action_of(const struct model *model, const char *command)
{
    static const char *const actions[][2] = {{"join", "join"},
                                             {"watch", "watch"},
                                             {"pair", "play"},
                                             {"history", "replay"},
                                             {"waiting", "read"}};
    char verb[UI_WORD_SIZE];
    words_take(&command, verb, sizeof verb);
    for (size_t i = 0; i < COUNT_OF(actions) && !model_room(model, command); i++)
        if (words_equal(verb, actions[i][0]))
            return actions[i][1];
    return "open";
}

static void add_lobby(const struct model *model, struct page *page)
{
    page_add(page, PAGE_HEADING, "Rooms, seeks and tournaments");
    size_t choices = page->choice_count;
    for (enum listing_kind kind = 0; kind < LISTING_KINDS; kind++) {
        const struct listing *listing = &model->lobby[kind];
        for (size_t i = 0; i < listing->entries.count; i++) {
            const struct listed *listed = listing->entries.items[i];
            char command[UI_PHRASE_SIZE];
            snprintf(command, sizeof command, "%s %s", listed->verb, listed->id);
            bool has_code = kind == LISTING_ROOMS;
            if (!listed->is_over && !words_equal(listed->seeker, model->name))
                page_add_choice(page, command, "%s%s%s", has_code ? listed->id : "",
                                has_code ? "  " : "", listed->text);
        }
        if (listing->more && kind != LISTING_TOURNAMENTS)
            page_add_choice(page, listing_name(kind), "All the %s…", listing_name(kind));
    }
    if (page->choice_count == choices)
        page_add(page, PAGE_PROSE, "  None yet. Open one, and it shows here.");
}

/* Returns how many rows the list has. With no height, it only measures. */
static int paint_rows(struct frame *frame, struct rect area, const struct page *list, size_t mine)
{
    int rows = 0;
    size_t choices = 0;
    struct page_line line;
    for (size_t cursor = 0; page_next(list, &cursor, &line);) {
        int text_cols = area.width - 2 - ACTION_COLS;
        int height = *line.command ? widget_wrapped_rows(line.text, text_cols) : 1;
        struct rect box = rect_take_top(&area, height);
        rows += height;
        if (line.style == PAGE_HEADING) {
            widget_heading(frame, &box, line.text);
        } else if (!*line.command) {
            widget_text(frame, &box, line.text, STYLE_MUTED);
        } else {
            bool is_mine = choices++ < mine;
            struct target target = {.rank = RANK_NEVER, .index = is_mine};
            struct style style = widget_list_row(frame, &box, target, line.command,
                                                 is_mine ? STYLE_BOLD : STYLE_PLAIN);
            struct rect action = rect_take_right(&box, ACTION_COLS);
            widget_text_right(
                frame, &action, frame_format(frame, "%s ", action_of(frame->model, line.command)),
                style.paper ? style : STYLE(.ink = TONE_GOOD, .attributes = ATTRIBUTE_BOLD));
            widget_paragraph(frame, &box, line.text, style);
        }
    }
    return rows;
}

static void paint_list(struct frame *frame, struct rect area)
{
    struct page *list = page_new("Home");
    page_add_section(list, agenda_waiting(frame->model));
    page_add_section(list, agenda_others(frame->model));
    size_t mine = list->choice_count;
    if (mine > 0 && !frame_is_narrow(frame))
        page_add(list, PAGE_PROSE, " ");
    add_lobby(frame->model, list);
    int rows = paint_rows(frame, (struct rect){.width = area.width}, list, mine);
    paint_rows(frame, pane_begin(frame, PANE_LIST, area, rows, PANE_AT_START), list, mine);
    pane_end(frame);
    page_free(list);
}

/* As many as fit in the row; More has them all. */
static void paint_links(struct frame *frame, struct rect row)
{
    struct flow more = {.area = rect_take_right(&row, (int)strlen(" More "))};
    rect_take_right(&row, 1);
    struct flow flow = {.area = row};
    widget_command(frame, &flow, "Join by code", "join");
    if (frame->model->catalog.has_tournaments)
        widget_command(frame, &flow, "Tournaments", "tournaments");
    widget_command(frame, &flow, "Who is online", "who");
    widget_command(frame, &flow, "Past rounds", "past");
    if (!frame->model->account)
        widget_command(frame, &flow, "Register", "register");
    widget_command(frame, &flow, "Statistics", "stats");
    widget_command(frame, &flow, "Leaders", "leaders");
    widget_command(frame, &flow, "Profile", "profile");
    widget_command(frame, &more, "More", "more");
}

/* Nothing keeps a telnet guest's token but the guest, so it stands whole, with nothing beside it.
 */
static void paint_ways_in(struct frame *frame, struct rect *area)
{
    const struct model *model = frame->model;
    if (!model->account) {
        const char *text =
            frame_format(frame, "To come back, give this as your name: %s", model->token);
        struct rect block = rect_take_bottom(area, widget_wrapped_rows(text, area->width));
        widget_paragraph(frame, &block, text, STYLE_PLAIN);
    }
    if (*model->server && area->height > CHAT_ROWS) {
        struct rect row = rect_take_bottom(area, 1);
        buf_add_text(frame_scratch(frame), frame_is_narrow(frame) ? "Join" : "Friends connect");
        model_way_in(model, &frame->scratch);
        widget_text(frame, &row, buf_text(&frame->scratch), STYLE_MUTED);
    }
}

void home_paint(struct frame *frame, struct rect area)
{
    chrome_title(frame, "Home");
    frame->hints = "Arrows|choose|Enter|open|Click|anything|?|help";
    area = rect_centered(area, MIN(area.width - 2, HOME_MAX_COLS), area.height);
    int gap = area.height >= ROWS_FOR_GAPS && !frame_is_narrow(frame);
    rect_take_top(&area, gap);
    if (area.height >= ROWS_FOR_LOGO && gap) {
        rect_take_top(&area, 1);
        welcome_paint_logo(frame, &area);
        rect_take_top(&area, 1);
    }
    paint_games(frame, &area);
    rect_take_top(&area, gap);
    paint_ways(frame, &area);
    rect_take_top(&area, gap);
    struct rect links = rect_take_bottom(&area, 1);
    if (frame->model->hosted)
        paint_ways_in(frame, &area);

    struct rect chat = frame_take_side(frame, &area, area.width * 3 / 10,
                                       area.height >= ROWS_FOR_STACKED_CHAT ? CHAT_ROWS : 0);
    rect_take_right(&area, frame_is_narrow(frame) ? 0 : 2);
    paint_list(frame, area);
    widget_heading(frame, &chat, "Lobby");
    messages_paint(frame, chat);
    paint_links(frame, links);
    reminder_paint(frame);
}
