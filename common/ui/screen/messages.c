#include "ui/screen/messages.h"

#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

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

static int rows_of(const struct feed *feed, struct feed_entry entry, int width)
{
    bool is_listed = entry.kind != FEED_ERROR && feed_shows(feed, entry);
    return is_listed ? widget_wrapped_rows(entry.text, width) : 0;
}

int messages_rows(const struct frame *frame, int width)
{
    const struct feed *feed = &frame->model->feed;
    int rows = 0;
    for (size_t age = 0; age < feed->count; age++)
        rows += rows_of(feed, feed_at(feed, age), width);
    return rows;
}

void messages_paint(struct frame *frame, struct rect area)
{
    const struct feed *feed = &frame->model->feed;
    int rows = messages_rows(frame, area.width);
    int y = pane_begin(frame, PANE_CHAT, area, rows, PANE_AT_END).y + rows;
    for (size_t age = 0; age < feed->count && y > area.y; age++) {
        struct feed_entry entry = feed_at(feed, age);
        int height = rows_of(feed, entry, area.width);
        y -= height;
        if (height > 0)
            widget_paragraph_at(frame, area, y, entry.text, style_of(entry.kind));
    }
    pane_end(frame);
    frame->shows_feed = area.height > 0;
}
