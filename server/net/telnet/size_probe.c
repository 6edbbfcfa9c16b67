#include "net/telnet/size_probe.h"

enum { ESCAPE = 0x1b, MAX_DIGITS = 5 };

void size_probe_send(struct size_probe *probe, struct buf *out)
{
    if (!probe->awaited)
        buf_add_text(out, "\0337\033[999;999H\033[6n\0338");
    probe->awaited = true;
}

/* Reads digits and then `closer`, moving `*text` past as much of that as is there. */
static bool read_number(const char **text, char closer, size_t *number)
{
    size_t digits = 0;
    for (*number = 0; digits < MAX_DIGITS && **text >= '0' && **text <= '9'; digits++)
        *number = *number * 10 + (size_t)(*(*text)++ - '0');
    if (digits == 0 || **text != closer)
        return false;
    (*text)++;
    return true;
}

/* How many bytes at the front of `text` fit a report. */
static size_t read_report(const char *text, struct size_probe_result *result)
{
    if (text[0] != ESCAPE)
        return 0;
    if (text[1] != '[')
        return 1;
    const char *rest = text + 2;
    result->reported =
        read_number(&rest, ';', &result->rows) && read_number(&rest, 'R', &result->cols);
    return (size_t)(rest - text);
}

struct size_probe_result size_probe_filter(struct size_probe *probe, char byte)
{
    if (!probe->awaited)
        return (struct size_probe_result){.keys_len = 1, .keys = {byte}};

    struct size_probe_result result = {0};
    probe->held[probe->held_len++] = byte;
    probe->held[probe->held_len] = '\0';
    if (read_report(probe->held, &result) < probe->held_len) {
        /* The byte that broke this one may begin the real one. */
        size_t kept = byte == ESCAPE ? 1 : 0;
        result.keys_len = probe->held_len - kept;
        memcpy(result.keys, probe->held, result.keys_len);
        *probe = (struct size_probe){.awaited = true, .held_len = kept, .held = {ESCAPE}};
    } else if (result.reported) {
        *probe = (struct size_probe){0};
    }
    return result;
}
