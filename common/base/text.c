#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <uchar.h>
#include <utf8proc.h>

#include "base/util.h"

enum {
    ZERO_WIDTH_NON_JOINER = 0x200c,
    ZERO_WIDTH_JOINER = 0x200d,
    LONGEST_CHARACTER = 4,
    DROPPED = 0
};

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

bool text_find_unprintable(const char *text, int32_t *character)
{
    for (const char *end = text + strlen(text); text < end;) {
        text += text_decode(text, (size_t)(end - text), character);
        if (!text_char_is_printable(*character))
            return true;
    }
    return false;
}

bool text_is_printable(const char *text)
{
    int32_t character;
    return !text_find_unprintable(text, &character);
}

/* Overrides, embeddings and isolates are not among these, as they reorder what is read. */
static bool is_harmless_invisible(int32_t character)
{
    if (character <= '~' || utf8proc_category(character) != UTF8PROC_CATEGORY_CF)
        return false;
    bool reorders = (character >= 0x202a && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return !reorders && !text_char_is_printable(character);
}

/* What a character is to be replaced with: one of ASCII, DROPPED, or itself to keep it. */
typedef int32_t replacement(int32_t character);

static void replace_each(char *text, replacement *replace)
{
    char *to = text;
    for (const char *from = text, *end = text + strlen(text); from < end;) {
        int32_t character;
        size_t len = text_decode(from, (size_t)(end - from), &character);
        int32_t with = character > '~' ? replace(character) : character;
        if (with == character)
            to = (char *)memmove(to, from, len) + len;
        else if (with != DROPPED)
            *to++ = (char)with;
        from += len;
    }
    *to = '\0';
}

static int32_t unless_invisible(int32_t character)
{
    return is_harmless_invisible(character) ? DROPPED : character;
}

static int32_t plain_space(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? ' ' : character;
}

static int32_t plain_spelling(int32_t character)
{
    /* Unicode has no mapping for these. */
    static const char32_t signs[] = U"♔♕♖♗♘♙♚♛♜♝♞♟♠♥♦♣♤♡♢♧×";
    static const char letters[] = "KQRBNPKQRBNPshdcshdcx";
    _Static_assert(COUNT_OF(signs) == COUNT_OF(letters), "one stands for one");
    for (size_t i = 0; signs[i]; i++)
        if ((int32_t)signs[i] == character)
            return letters[i];
    if (is_harmless_invisible(character) || text_char_is_variation(character))
        return DROPPED;
    int32_t mapped = 0;
    int state = 0;
    bool is_one =
        utf8proc_decompose_char(character, &mapped, 1,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP, &state) == 1;
    return is_one && mapped >= ' ' && mapped <= '~' ? mapped : character;
}

void text_drop_invisible(char *text)
{
    replace_each(text, unless_invisible);
}

void text_respell(char *text)
{
    replace_each(text, plain_spelling);
}

void text_respell_spaces(char *text)
{
    replace_each(text, plain_space);
}

/* Terminals follow the C library's wcwidth, which unlike utf8proc gives a column to a spacing vowel
 * sign, and none to the later parts of a Korean syllable. */
size_t text_char_width(int32_t character)
{
    if (character == TEXT_INVALID || (character >= ' ' && character <= '~'))
        return 1;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
        property->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return property->category == UTF8PROC_CATEGORY_MC ? MAX(property->charwidth, 1U)
                                                      : property->charwidth;
}

size_t text_cluster(const char *text, size_t *width)
{
    *width = text[0] != '\0';
    if (!text[0] || ((unsigned char)text[0] <= '~' && (unsigned char)text[1] <= '~'))
        return *width;
    int32_t last, next, state = 0;
    size_t len = text_decode(text, strnlen(text, LONGEST_CHARACTER), &last);
    *width = text_char_width(last);
    while (text[len] && text_char_is_printable(last)) {
        size_t size = text_decode(text + len, strnlen(text + len, LONGEST_CHARACTER), &next);
        if (!text_char_is_printable(next) || utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        *width += text_char_width(next);
        len += size;
        last = next;
    }
    return len;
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
        size_t len = printable ? taken : !is_harmless_invisible(character);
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
        size_t width, size = text_cluster(text + len, &width);
        if (text[len] == ' ')
            last_space = len;
        used += width;
        if (len > 0 && used > cols)
            return last_space > 0 ? last_space : len;
        len += size;
    }
    return len;
}
