#include "ui/base/calendar.h"

#include <ctype.h>
#include <time.h>

#include "ui/base/limits.h"
#include "ui/base/words.h"

/* Whether the whole text is in that format. It fills in what the format has. */
static bool read_parts(const char *text, const char *format, struct tm *parts)
{
    struct tm read = *parts;
    const char *end = strptime(text, format, &read);
    if (end && !*end)
        *parts = read;
    return end && !*end;
}

static int64_t time_of(struct tm parts)
{
    parts.tm_sec = 0;
    parts.tm_isdst = -1;
    return mktime(&parts);
}

/* mktime would take 31 February for a day in March. */
static bool has_such_day(struct tm parts)
{
    int day = parts.tm_mday;
    return timegm(&parts) != -1 && parts.tm_mday == day;
}

bool calendar_parse(const char *text, int64_t now_s, int64_t *time_s)
{
    /* A bare number could be an hour as well as a span. */
    if (words_to_seconds(text, time_s) && !isdigit((unsigned char)text[strlen(text) - 1])) {
        *time_s += now_s;
        return true;
    }
    struct tm parts;
    if (!localtime_r(&(time_t){(time_t)now_s}, &parts))
        return false;
    if (read_parts(text, "%H:%M", &parts))
        parts.tm_mday += time_of(parts) <= now_s;
    else if (!read_parts(text, "%Y-%m-%dT%H:%M", &parts) || !has_such_day(parts))
        return false;
    *time_s = time_of(parts);
    return *time_s > now_s;
}

void calendar_describe(int64_t time_s, struct buf *out)
{
    char text[UI_LABEL_SIZE];
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)time_s}, &parts) &&
        strftime(text, sizeof text, "%a %d %b %H:%M %Z", &parts))
        buf_add_text(out, text);
}
