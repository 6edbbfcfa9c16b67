#include "ui/screen/home.h"

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/screen/chrome.h"
#include "ui/screen/messages.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/welcome.h"
#include "ui/session/menu.h"

enum {
    HOME_MAX_COLS = 130,
    ROWS_FOR_MARGIN = 22,
    ROWS_FOR_LOGO = 36,
    ACTION_COLS = 8,
    TERMS_MIN_COLS = 12,
    ROWS_FOR_GAP = 8
};

/* What is not a way to play is a small button, to leave room for the list of rooms. */
static const struct button links[] = {
    {.label = "Who is online", .text = "who"}, {.label = "Past rounds", .text = "past"},
    {.label = "Statistics", .text = "stats"},  {.label = "Leaders", .text = "leaders"},
    {.label = "Profile", .text = "profile"},
};

static bool is_link(const struct menu_item *item)
{
    for (size_t i = 0; i < COUNT_OF(links); i++)
        if (strcmp(links[i].text, item->command) == 0)
            return true;
    return false;
}

/* Of those that a summary follows. */
static int widest_label(const struct model *model)
{
    size_t widest = 0;
    struct menu_item item;
    for (size_t i = 0; menu_item_at(model, i, &item); i++)
        if (*item.summary)
            widest = MAX(widest, text_width(item.label));
    return (int)widest;
}

enum group { GROUP_HERE, GROUP_COMPUTER, GROUP_ONLINE, GROUP_COUNT };

static enum group group_of(const struct menu_item *item)
{
    if (strcmp(item->command, "local") == 0)
        return GROUP_HERE;
    return words_start_with(item->command, "play ") ? GROUP_COMPUTER : GROUP_ONLINE;
}

/* Says in the status row what the row in focus had no room for, unless that row has news. */
static void paint_in_full(struct frame *frame, const char *text)
{
    const struct model *model = frame->model;
    if (!*model->seeking && model->invitations.count == 0 && model->rooms.count == 0)
        widget_centered(frame, frame->status, text, STYLE_MUTED);
}

static void paint_item(struct frame *frame, struct rect row, const struct menu_item *item,
                       size_t number)
{
    struct target target = {.rank = RANK_PLAIN};
    struct style style = widget_list_row(frame, &row, target, item->command, STYLE_BOLD);
    struct style quiet = style.paper ? STYLE(style.ink, style.paper, ATTRIBUTE_SOLID) : STYLE_MUTED;
    widget_text(frame, &row, frame_format(frame, "%zu ", number), quiet);
    struct rect label =
        rect_take_left(&row, *item->summary ? widest_label(frame->model) + 2 : row.width);
    widget_text(frame, &label, item->label, style);
    if (style.paper && (int)text_width(item->summary) > row.width)
        paint_in_full(frame, item->summary);
    widget_text(frame, &row, item->summary, quiet);
}

/* An item keeps the number that it has in line mode, whatever its group. */
static void paint_menu(struct frame *frame, struct rect *area, bool roomy)
{
    static const char *const titles[GROUP_COUNT] = {"Here", "Against the computer", "Online"};
    for (enum group group = 0; group < GROUP_COUNT; group++) {
        struct menu_item item;
        widget_heading(frame, area, titles[group]);
        for (size_t i = 0; menu_item_at(frame->model, i, &item); i++)
            if (!is_link(&item) && group_of(&item) == group)
                paint_item(frame, rect_take_top(area, 1), &item, i + 1);
        rect_take_top(area, roomy);
    }
}

static void paint_links(struct frame *frame, struct rect row)
{
    struct flow flow = {.area = row};
    for (size_t i = 0; i < COUNT_OF(links); i++)
        widget_button(frame, &flow, links[i]);
    if (!frame->model->account)
        widget_command(frame, &flow, "Register", "register");
}

static void paint_listed_room(struct frame *frame, struct rect row, const struct listed_room *room)
{
    const char *command = frame_format(frame, "%s %s", room->free ? "join" : "watch", room->id);
    struct target target = {.rank = RANK_NEVER};
    struct style style = widget_list_row(frame, &row, target, command, STYLE_PLAIN);
    struct style action = style.paper  ? style
                          : room->free ? STYLE(.ink = TONE_GOOD, .attributes = ATTRIBUTE_BOLD)
                                       : STYLE_MUTED;
    struct rect status = rect_take_right(&row, ACTION_COLS);
    const char *verb = model_room(frame->model, room->id) ? "return "
                       : room->free                       ? "join "
                                                          : "watch ";
    widget_text_right(frame, &status, verb, action);
    widget_text(frame, &row, frame_format(frame, "%s  ", room->id),
                style.paper ? style : STYLE_MUTED);
    int players_cols = (int)text_width(room->players) + 2;
    if (style.paper && (int)text_width(room->terms) + players_cols > row.width)
        paint_in_full(frame, frame_format(frame, "%s: %s", room->terms, room->players));
    struct rect players = rect_take_right(&row, MIN(players_cols, row.width - TERMS_MIN_COLS));
    rect_take_left(&players, 2);
    widget_text(frame, &row, room->terms, style);
    widget_text(frame, &players, room->players, style);
}

static void paint_rooms(struct frame *frame, struct rect area)
{
    const struct room_list *listing = &frame->model->listing;
    widget_heading(frame, &area, "Rooms");
    if (listing->rooms.count == 0)
        widget_paragraph(frame, &area, "None yet. Create one, and it shows here.", STYLE_MUTED);
    if (listing->more)
        widget_command(frame, &(struct flow){.area = rect_take_bottom(&area, 1)}, "All rooms",
                       "rooms");
    rect_take_right(&area, 1);
    area = pane_begin(frame, PANE_LIST, area, (int)listing->rooms.count, PANE_AT_START);
    for (size_t i = 0; i < listing->rooms.count; i++)
        paint_listed_room(frame, rect_take_top(&area, 1), listing->rooms.items[i]);
    pane_end(frame);
}

/* Takes the status row and puts a button at its right. Returns the box for its text. */
static struct rect take_status_row(struct frame *frame, const char *label, const char *command)
{
    struct rect row = rect_take_top(&frame->status, 1);
    struct flow flow = {.area = rect_take_right(&row, (int)strlen(label) + 2)};
    widget_command(frame, &flow, label, command);
    rect_take_right(&row, 1);
    return row;
}

static void paint_seek(struct frame *frame)
{
    const struct model *model = frame->model;
    struct rect row = take_status_row(frame, "Cancel", "unseek");
    struct buf *text = frame_scratch(frame);
    buf_add_text(text, "Looking for an opponent (");
    phrase_clock((model->now_ms - model->seeking_since_ms) / 1000 * 1000, text);
    buf_printf(text, "): %s", model->seeking);
    widget_text(frame, &row, buf_text(text), STYLE_NOTICE);
    frame_tick(frame, model->seeking_since_ms);
}

/* One where it is the player's turn, or else their latest; NULL if they are in none. */
static const struct ui_room *most_pressing_room(const struct model *model)
{
    const struct ui_room *room = NULL;
    for (size_t i = 0; i < model->rooms.count && !(room && room->my_turn); i++)
        room = model->rooms.items[i];
    return room;
}

static void paint_way_back(struct frame *frame, const struct ui_room *room)
{
    struct rect row = take_status_row(frame, "Return", frame_format(frame, "room %s", room->id));
    struct buf *text = frame_scratch(frame);
    buf_printf(text, "%s %s. ", room->my_turn ? "It is your turn in" : "You are in room", room->id);
    if (room->my_turn && room->clocked) {
        int64_t left_ms = ui_room_clock_ms(room, room->my_team, frame->model->now_ms);
        buf_add_text(text, "Time left: ");
        phrase_clock(left_ms, text);
        frame_tick(frame, frame->model->now_ms + left_ms);
    } else if (room->status == UI_ROOM_OVER) {
        buf_add_text(text, room->last_result);
    }
    widget_text(frame, &row, buf_text(text), STYLE_NOTICE);
}

void home_paint(struct frame *frame, struct rect area)
{
    chrome_title(frame, "Home");
    frame->hints = "Arrows|choose|Enter|open|Click|anything|?|help";
    area = rect_centered(area, MIN(area.width - 2, HOME_MAX_COLS), area.height);
    bool roomy = area.height >= ROWS_FOR_LOGO;
    rect_take_top(&area, area.height >= ROWS_FOR_MARGIN);
    if (roomy) {
        rect_take_top(&area, 1);
        welcome_paint_logo(frame, &area);
        rect_take_top(&area, 1);
    }
    paint_menu(frame, &area, roomy);
    rect_take_top(&area, !roomy && area.height > ROWS_FOR_GAP);
    paint_links(frame, rect_inset(rect_take_top(&area, 1), 2, 0));
    rect_take_top(&area, 1);

    struct rect lobby = rect_take_right(&area, area.width / 4);
    rect_take_right(&area, 2);
    paint_rooms(frame, area);
    widget_heading(frame, &lobby, "Lobby");
    messages_paint(frame, lobby);

    if (*frame->model->seeking)
        paint_seek(frame);
    else if (frame->model->rooms.count > 0 && frame->model->invitations.count == 0)
        paint_way_back(frame, most_pressing_room(frame->model));
}
