/* An entry is a byte for its kind, its text and a NUL. */
#include "ui/feed.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/limits.h"

enum { FIRST_KIND = 'a' };

void feed_add(struct feed *feed, enum feed_kind kind, const char *format, ...)
{
    char text[UI_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(text, sizeof text, text);

    size_t size = strlen(text) + 1;
    for (; feed->entries.len + 1 + size >= UI_FEED_BYTES; feed->count--)
        buf_consume(&feed->entries, strlen(feed->entries.data) + 1);
    buf_add_char(&feed->entries, (char)(FIRST_KIND + kind));
    buf_add(&feed->entries, text, size);
    feed->count++;
    feed->added++;
}

struct feed_entry feed_at(const struct feed *feed, size_t age)
{
    const char *start = feed->entries.data;
    const char *entry = start + feed->entries.len;
    for (size_t passed = 0; passed <= age && entry > start; passed++) {
        entry--;
        while (entry > start && entry[-1] != '\0')
            entry--;
    }
    return (struct feed_entry){.kind = (enum feed_kind)(entry[0] - FIRST_KIND), .text = entry + 1};
}

void feed_free(struct feed *feed)
{
    buf_free(&feed->entries);
    feed->count = 0;
}
