/* An entry is a byte for its kind, its room, a NUL, its text and a NUL. */
#include "ui/model/feed.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"

enum { FIRST_KIND = 'a' };

static const char *after_string(const char *text)
{
    return text + strlen(text) + 1;
}

static void drop_oldest(struct feed *feed)
{
    const char *oldest = feed->entries.data;
    buf_consume(&feed->entries, (size_t)(after_string(after_string(oldest)) - oldest));
    feed->count--;
}

PRINTF_LIKE(4, 0)
static void add(struct feed *feed, const char *room, enum feed_kind kind, const char *format,
                va_list arguments)
{
    char text[UI_LINE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    text_copy_printable(text, sizeof text, text);

    size_t room_size = strlen(room) + 1, text_size = strlen(text) + 1;
    while (feed->entries.len + 1 + room_size + text_size >= UI_FEED_BYTES)
        drop_oldest(feed);
    buf_add_char(&feed->entries, (char)(FIRST_KIND + kind));
    buf_add(&feed->entries, room, room_size);
    buf_add(&feed->entries, text, text_size);
    feed->count++;
    feed->added++;
}

void feed_add(struct feed *feed, enum feed_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(feed, feed->room, kind, format, arguments);
    va_end(arguments);
}

void feed_add_in(struct feed *feed, const char *room, enum feed_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(feed, room, kind, format, arguments);
    va_end(arguments);
}

void feed_expire_errors(struct feed *feed)
{
    feed->stale = feed->added;
}

bool feed_shows(const struct feed *feed, struct feed_entry entry)
{
    if (entry.kind == FEED_ERROR)
        return !entry.stale;
    bool outlasts_its_room = entry.kind == FEED_DIRECT_CHAT && !*feed->room;
    return outlasts_its_room || words_equal(entry.room, feed->room);
}

struct feed_entry feed_at(const struct feed *feed, size_t age)
{
    const char *entry = feed->entries.data;
    for (size_t older = feed->count - 1 - age; older > 0; older--)
        entry = after_string(after_string(entry));
    enum feed_kind kind = (enum feed_kind)(entry[0] - FIRST_KIND);
    return (struct feed_entry){
        .kind = kind,
        .room = entry + 1,
        .text = after_string(entry),
        .stale = kind == FEED_ERROR && feed->added - age <= feed->stale,
    };
}

void feed_free(struct feed *feed)
{
    buf_free(&feed->entries);
    feed->count = 0;
}
