/* The menu, the public rooms and the lobby's chat. */
#include "base/text.h"
#include "ui/command.h"
#include "ui/phrase.h"
#include "ui/screen/chrome.h"
#include "ui/screen/messages.h"
#include "ui/screen/places.h"
#include "ui/screen/widget.h"

enum { HOME_MAX_COLS = 130, ROWS_FOR_MARGIN = 20, ROWS_FOR_LOGO = 32, ACTION_COLS = 7 };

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
    for (size_t i = 0; command_menu_item(model, i, &item); i++)
        if (*item.summary)
            widest = MAX(widest, text_width(item.label));
    return (int)widest;
}

/* Returns the summary of the item in focus, if its row had no room for all of it. */
static const char *paint_menu(struct frame *frame, struct rect *area)
{
    const char *cut_short = NULL;
    int label_cols = widest_label(frame->model) + 2;
    struct menu_item item;
    for (size_t i = 0; command_menu_item(frame->model, i, &item); i++) {
        if (is_link(&item))
            continue;
        struct rect row = rect_take_top(area, 1);
        struct target target = {.rank = RANK_PLAIN};
        struct style style = widget_list_row(frame, &row, target, item.command, STYLE_BOLD);
        struct style quiet =
            style.paper ? STYLE(style.ink, style.paper, ATTRIBUTE_SOLID) : STYLE_MUTED;
        widget_text(frame, &row, frame_format(frame, "%zu ", i + 1), quiet);
        struct rect label = rect_take_left(&row, *item.summary ? label_cols : row.width);
        widget_text(frame, &label, item.label, style);
        if (style.paper && (int)text_width(item.summary) > row.width)
            cut_short = item.summary;
        widget_text(frame, &row, item.summary, quiet);
    }
    return cut_short;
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
    struct target target = {.rank = RANK_NEVER, .scrolls = true};
    struct style style = widget_list_row(frame, &row, target, command, STYLE_PLAIN);
    struct style action = style.paper  ? style
                          : room->free ? STYLE(.ink = TONE_GOOD, .attributes = ATTRIBUTE_BOLD)
                                       : STYLE_MUTED;
    struct rect status = rect_take_right(&row, ACTION_COLS);
    widget_text_right(frame, &status, room->free ? "join " : "watch ", action);
    widget_text(frame, &row, frame_format(frame, "%s  ", room->id),
                style.paper ? style : STYLE_MUTED);
    struct rect terms = rect_take_left(&row, row.width * 3 / 5);
    rect_take_right(&terms, 1);
    widget_text(frame, &terms, room->terms, style);
    widget_text(frame, &row, room->players, style);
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
    int scroll = frame_scroll(frame, (int)listing->rooms.count, area.height);
    widget_scrollbar(frame, rect_take_right(&area, 1), scroll);
    for (size_t i = (size_t)scroll; i < listing->rooms.count && area.height > 0; i++)
        paint_listed_room(frame, rect_take_top(&area, 1), listing->rooms.items[i]);
}

static void paint_seek(struct frame *frame)
{
    const struct model *model = frame->model;
    struct rect row = rect_take_top(&frame->status, 1);
    widget_command(frame, &(struct flow){.area = rect_take_right(&row, 8)}, "Cancel", "unseek");
    rect_take_right(&row, 1);
    struct buf *text = frame_scratch(frame);
    buf_add_text(text, "Looking for an opponent (");
    phrase_clock((model->now_ms - model->seeking_since_ms) / 1000 * 1000, text);
    buf_printf(text, "): %s", model->seeking);
    widget_text(frame, &row, buf_text(text), STYLE_NOTICE);
    frame_tick(frame, model->seeking_since_ms);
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
    if (roomy)
        widget_heading(frame, &area, "Play");
    const char *summary = paint_menu(frame, &area);
    rect_take_top(&area, 1);
    paint_links(frame, rect_inset(rect_take_top(&area, 1), 2, 0));
    rect_take_top(&area, 1);

    struct rect lobby = rect_take_right(&area, area.width * 3 / 10);
    rect_take_right(&area, 2);
    paint_rooms(frame, area);
    widget_heading(frame, &lobby, "Lobby");
    messages_paint(frame, lobby, false);

    if (*frame->model->seeking)
        paint_seek(frame);
    else if (summary && frame->model->invitations.count == 0)
        widget_centered(frame, frame->status, summary, STYLE_MUTED);
}
