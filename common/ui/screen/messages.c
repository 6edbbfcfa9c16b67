#include "ui/screen/messages.h"

#include "ui/screen/widget.h"

static struct style style_of(enum feed_kind kind)
{
    switch (kind) {
    case FEED_CHAT:
        return STYLE_PLAIN;
    case FEED_TEAM_CHAT:
        return STYLE(.ink = TONE_GOOD);
    case FEED_DIRECT_CHAT:
        return STYLE(.ink = TONE_ACCENT);
    case FEED_NOTICE:
        return STYLE_NOTICE;
    default:
        return STYLE_MUTED;
    }
}

/* Paints the rows that fall inside the area, of an entry that starts on row `y`. */
static void paint_entry(struct frame *frame, struct rect area, int y, struct feed_entry entry)
{
    for (const char *text = entry.text; *text; y++) {
        char line[UI_LINE_SIZE];
        text = widget_wrap(text, area.width, line);
        if (rect_contains(area, area.x, y))
            canvas_text(&frame->canvas, area.x, y, area.width, line, style_of(entry.kind));
    }
}

static int rows_of(struct feed_entry entry, int width)
{
    return entry.kind == FEED_ERROR ? 0 : widget_wrapped_rows(entry.text, width);
}

void messages_paint(struct frame *frame, struct rect area, bool scrolls)
{
    const struct feed *feed = &frame->model->feed;
    size_t count = (size_t)MIN(feed->added - frame->viewpoint->feed_start, feed->count);
    int rows = 0;
    for (size_t age = 0; age < count; age++)
        rows += rows_of(feed_at(feed, age), area.width);
    int y = area.y + MIN(rows, area.height);
    if (scrolls) {
        y += frame_scroll(frame, rows, area.height);
        frame->scrolls_back = true;
    }
    for (size_t age = 0; age < count && y > area.y; age++) {
        struct feed_entry entry = feed_at(feed, age);
        y -= rows_of(entry, area.width);
        if (entry.kind != FEED_ERROR)
            paint_entry(frame, area, y, entry);
    }
    frame->shows_feed = area.height > 0;
}
