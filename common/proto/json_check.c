#include "proto/json_check.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/text.h"
#include "proto/wire.h"

struct scan {
    const char *at;
    const char *end;
    const char *fault;
};

static bool fail(struct scan *scan, const char *fault)
{
    scan->fault = fault;
    return false;
}

/* For something missing. At the end of the line the cause is another: an object spread over several
 * lines, or one cut short. */
static bool miss(struct scan *scan, const char *fault)
{
    const char *unclosed = "The line ends inside the object; send each object whole, on one line.";
    return fail(scan, scan->at == scan->end ? unclosed : fault);
}

/* NUL at the end, which nothing in the grammar matches. */
static char peek(const struct scan *scan)
{
    return (char)(scan->at < scan->end ? *scan->at : '\0');
}

static bool take(struct scan *scan, char wanted)
{
    if (peek(scan) != wanted)
        return false;
    scan->at++;
    return true;
}

static bool take_word(struct scan *scan, const char *word)
{
    size_t len = strlen(word);
    if ((size_t)(scan->end - scan->at) < len || memcmp(scan->at, word, len) != 0)
        return false;
    scan->at += len;
    return true;
}

static bool take_digits(struct scan *scan)
{
    const char *start = scan->at;
    while (peek(scan) >= '0' && peek(scan) <= '9')
        scan->at++;
    return scan->at > start;
}

static void skip_spaces(struct scan *scan)
{
    while (peek(scan) <= ' ' &&
           (take(scan, ' ') || take(scan, '\t') || take(scan, '\r') || take(scan, '\n')))
        continue;
}

static bool take_number(struct scan *scan)
{
    take(scan, '-');
    if (!take(scan, '0') && !take_digits(scan))
        return false;
    if (take(scan, '.') && !take_digits(scan))
        return false;
    if (!take(scan, 'e') && !take(scan, 'E'))
        return true;
    if (!take(scan, '+'))
        take(scan, '-');
    return take_digits(scan);
}

static bool check_escape(struct scan *scan)
{
    if (peek(scan) != '\0' && strchr("\"\\/bfnrt", peek(scan))) {
        scan->at++;
        return true;
    }
    if (!take(scan, 'u'))
        return fail(scan, "A string has an unknown escape.");
    if (take_word(scan, "0000"))
        return fail(scan, "A string cannot hold a NUL.");
    for (int i = 0; i < 4; i++, scan->at++)
        if (!isxdigit((unsigned char)peek(scan)))
            return fail(scan, "\\u needs four hexadecimal digits.");
    return true;
}

static bool check_character(struct scan *scan)
{
    int32_t character = (unsigned char)*scan->at;
    size_t left = (size_t)(scan->end - scan->at);
    scan->at += character < 0x80 ? 1 : text_decode(scan->at, left, &character);
    if (character == TEXT_INVALID)
        return fail(scan, "A string is not valid UTF-8.");
    return character >= ' ' || fail(scan, "A string has a raw control character.");
}

static void skip_plain(struct scan *scan)
{
    const char *at = scan->at;
    while (at < scan->end && json_is_plain(*at))
        at++;
    scan->at = at;
}

/* After its opening quote. */
static bool check_string(struct scan *scan)
{
    for (skip_plain(scan); !take(scan, '"'); skip_plain(scan)) {
        if (scan->at == scan->end)
            return fail(scan, "A string is not closed.");
        if (!(take(scan, '\\') ? check_escape(scan) : check_character(scan)))
            return false;
    }
    return true;
}

static bool check_key(struct scan *scan)
{
    if (!take(scan, '"'))
        return miss(scan, "A key in double quotes is expected.");
    if (!check_string(scan))
        return false;
    skip_spaces(scan);
    return take(scan, ':') || miss(scan, "A colon is expected after a key.");
}

static bool check_value(struct scan *scan, int depth);

/* An object or an array, after its opening bracket. */
static bool check_container(struct scan *scan, char closer, int depth)
{
    if (depth > JSON_MAX_DEPTH)
        return fail(scan, "Objects and arrays are nested too deeply.");
    skip_spaces(scan);
    if (take(scan, closer))
        return true;
    do {
        skip_spaces(scan);
        if (peek(scan) == closer)
            return fail(scan, "There is a comma after the last item; remove it.");
        if ((closer == '}' && !check_key(scan)) || !check_value(scan, depth))
            return false;
        skip_spaces(scan);
    } while (take(scan, ','));
    return take(scan, closer) || miss(scan, "A comma or a closing bracket is expected.");
}

static bool check_value(struct scan *scan, int depth)
{
    skip_spaces(scan);
    if (take(scan, '"'))
        return check_string(scan);
    if (take(scan, '{'))
        return check_container(scan, '}', depth + 1);
    if (take(scan, '['))
        return check_container(scan, ']', depth + 1);
    return take_word(scan, "true") || take_word(scan, "false") || take_word(scan, "null") ||
           take_number(scan) ||
           miss(scan, "A value is expected: a string in double quotes, a number, true or false.");
}

const char *json_check(const char *text, size_t len)
{
    struct scan scan = {.at = text, .end = text + len};
    skip_spaces(&scan);
    if (!take(&scan, '{'))
        return "A line must hold one JSON object.";
    if (!check_container(&scan, '}', 1))
        return scan.fault;
    skip_spaces(&scan);
    return scan.at == scan.end ? NULL : "Something follows the object; send one object a line.";
}
