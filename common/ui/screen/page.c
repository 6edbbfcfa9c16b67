#include "ui/screen/page.h"

#include "ui/screen/board/zones.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/reminder.h"

enum { TEXT_MAX_COLS = 100, NUMBER_COLS = 5 };

/* The page's rows are counted in `y`, and painted when inside the area. */
struct reading {
    struct rect area;
    int y;
    int choices;
};

static struct rect next_row(struct reading *reading)
{
    struct rect area = reading->area;
    int y = reading->y++;
    return (struct rect){area.x, y, area.width, rect_contains(area, area.x, y)};
}

static void read_choice(struct frame *frame, struct reading *reading, const struct page_line *line)
{
    struct rect box = next_row(reading);
    int rows = widget_wrapped_rows(line->text, box.width - NUMBER_COLS);
    reading->y += rows - 1;
    box.height *= rows;
    struct target target = {.rank = RANK_PLAIN, .index = ++reading->choices};
    const char *command = frame_format(frame, "open %d", reading->choices);
    struct style style = widget_list_row(frame, &box, target, command, STYLE_PLAIN);
    struct rect number = rect_take_left(&box, NUMBER_COLS - 2);
    widget_text(frame, &number, frame_format(frame, "%d", reading->choices),
                style.paper ? style : STYLE_MUTED);
    widget_paragraph(frame, &box, line->text, style);
}

static void read_text(struct frame *frame, struct reading *reading, const struct page_line *line)
{
    const char *text = line->text;
    do {
        char shown[UI_LINE_SIZE];
        struct rect row = next_row(reading);
        text = widget_wrap(text, row.width, shown);
        widget_text(frame, &row, shown, line->style == PAGE_HEADING ? STYLE_ACCENT : STYLE_PLAIN);
    } while (*text);
}

static bool stands_apart(const struct page_line *previous, const struct page_line *line)
{
    bool same_block = line->style == PAGE_ROW && previous->style == PAGE_ROW;
    return *previous->text && *line->text && !same_block && previous->style != PAGE_HEADING;
}

/* Returns how many rows the page has. */
static int read_page(struct frame *frame, struct rect area)
{
    struct reading reading = {.area = area, .y = area.y};
    struct page_line line, previous = {.text = ""};
    for (size_t cursor = 0; page_next(frame->model->page, &cursor, &line); previous = line) {
        reading.y += stands_apart(&previous, &line);
        if (*line.command)
            read_choice(frame, &reading, &line);
        else
            read_text(frame, &reading, &line);
    }
    return reading.y - area.y;
}

/* Never in focus by themselves, as many will press Enter after typing `?`. */
static void paint_buttons(struct frame *frame, struct flow *flow)
{
    const struct page *page = frame->model->page;
    widget_command(frame, flow, "Back", "back");
    if (*page->more)
        widget_command(frame, flow, "More", "more");
    for (size_t i = 0; i < page->button_count; i++)
        widget_command(frame, flow, page->buttons[i].label, page->buttons[i].command);
}

void page_paint(struct frame *frame, struct rect area)
{
    const struct page *page = frame->model->page;
    chrome_title(frame, page->title);
    frame->hints = page->choice_count > 0 ? "Arrows|choose|Enter|open|PgDn|scroll|Esc|back"
                                          : "Arrows|scroll|PgDn|page|Esc|back";
    if (page->view && ui_view_grid(page->view))
        zones_paint_heat(frame,
                         frame_is_narrow(frame) ? rect_take_top(&area, area.height / 2)
                                                : rect_take_left(&area, area.width * 11 / 20),
                         page);
    area = rect_centered(area, MIN(area.width - 2, TEXT_MAX_COLS), area.height);
    if (!reminder_paint_countdown(frame, &area))
        rect_take_top(&area, 1);
    struct flow measure = {.area.width = area.width};
    paint_buttons(frame, &measure);
    struct flow buttons = {.area = rect_take_bottom(&area, measure.y + 1)};
    rect_take_bottom(&area, 1);

    rect_take_right(&area, 1);
    int rows = read_page(frame, (struct rect){.width = area.width});
    read_page(frame, pane_begin(frame, PANE_LIST, area, rows, PANE_AT_START));
    pane_end(frame);

    paint_buttons(frame, &buttons);
}
