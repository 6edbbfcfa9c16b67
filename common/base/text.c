#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/util.h"

enum { ZERO_WIDTH_NON_JOINER = 0x200c, ZERO_WIDTH_JOINER = 0x200d, LONGEST_CHARACTER = 4 };

size_t text_decode(const char *bytes, size_t len, int32_t *character)
{
    utf8proc_ssize_t most = (utf8proc_ssize_t)MIN(len, (size_t)LONGEST_CHARACTER);
    utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)bytes, most, character);
    if (taken > 0)
        return (size_t)taken;
    *character = TEXT_INVALID;
    return 1;
}

bool text_char_is_printable(int32_t character)
{
    if (character == TEXT_INVALID)
        return false;
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    case UTF8PROC_CATEGORY_CF:
        return character == ZERO_WIDTH_JOINER || character == ZERO_WIDTH_NON_JOINER;
    default:
        return true;
    }
}

bool text_is_printable(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character;
        text += text_decode(text, (size_t)(end - text), &character);
        if (!text_char_is_printable(character))
            return false;
    }
    return true;
}

size_t text_char_width(int32_t character)
{
    return character == TEXT_INVALID ? 1 : (size_t)utf8proc_charwidth(character);
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character;
        text += text_decode(text, (size_t)(end - text), &character);
        width += text_char_width(character);
    }
    return width;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t len = strnlen(from, size - 1);
    while (len > 0 && continues_character(from[len]))
        len--;
    memmove(to, from, len);
    to[len] = '\0';
}

void text_copy_printable(char *to, size_t size, const char *from)
{
    size_t used = 0;
    for (const char *end = from + strlen(from); from < end;) {
        int32_t character;
        size_t taken = text_decode(from, (size_t)(end - from), &character);
        bool printable = text_char_is_printable(character);
        size_t len = printable ? taken : 1;
        if (used + len >= size)
            break;
        memmove(to + used, printable ? from : "?", len);
        used += len;
        from += taken;
    }
    to[used] = '\0';
}

bool text_to_int(const char *text, int64_t min, int64_t max, int64_t *number)
{
    const char *digits = text[0] == '-' ? text + 1 : text;
    if (digits[0] < '0' || digits[0] > '9')
        return false;
    char *end;
    errno = 0;
    intmax_t value = strtoimax(text, &end, 10);
    if (errno != 0 || *end != '\0' || value < min || value > max)
        return false;
    *number = value;
    return true;
}

int text_index(const char *const *choices, const char *text)
{
    for (int i = 0; choices[i]; i++)
        if (strcasecmp(choices[i], text) == 0)
            return i;
    return -1;
}

void text_lower(char *text)
{
    for (; *text; text++)
        *text = text_lower_char(*text);
}

size_t text_fit(const char *text, size_t cols)
{
    size_t len = 0, last_space = 0;
    for (size_t used = 0; text[len];) {
        int32_t character = (unsigned char)text[len];
        bool is_ascii = character <= '~';
        size_t size = is_ascii ? 1 : text_decode(text + len, strnlen(text + len, 4), &character);
        if (character == ' ')
            last_space = len;
        used += is_ascii ? 1 : text_char_width(character);
        if (len > 0 && used > cols)
            return last_space > 0 ? last_space : len;
        len += size;
    }
    return len;
}
