#include "ui/base/words.h"

#include <strings.h>

#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/limits.h"

#define SEPARATORS " ,"

bool words_take(const char **text, char *word, size_t size)
{
    const char *start = *text + strspn(*text, SEPARATORS);
    size_t len = strcspn(start, SEPARATORS);
    text_copy(word, MIN(size, len + 1), start);
    *text = start + len + strspn(start + len, SEPARATORS);
    return len > 0;
}

bool words_at(const char *text, size_t index, char *word, size_t size)
{
    bool found = words_take(&text, word, size);
    for (; found && index > 0; index--)
        found = words_take(&text, word, size);
    return found;
}

size_t words_count(const char *text)
{
    char word[UI_WORD_SIZE];
    size_t count = 0;
    while (words_take(&text, word, sizeof word))
        count++;
    return count;
}

int words_index(const char *text, const char *word)
{
    char listed[UI_WORD_SIZE];
    for (int index = 0; words_take(&text, listed, sizeof listed); index++)
        if (words_equal(listed, word))
            return index;
    return -1;
}

void words_offer(const char *text, struct buf *out)
{
    char word[UI_WORD_SIZE];
    for (bool first = true; words_take(&text, word, sizeof word); first = false)
        buf_printf(out, "%s%s", first ? "" : *text ? ", " : " or ", word);
}

bool words_equal(const char *one, const char *other)
{
    return strcasecmp(one, other) == 0;
}

bool words_start_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool words_mean_yes(const char *word)
{
    return words_index("y yes on true", word) >= 0;
}

bool words_mean_no(const char *word)
{
    return words_index("n no off false", word) >= 0;
}

bool words_to_seconds(const char *word, int64_t *seconds)
{
    static const char *const units[] = {"", "s", "m", "min", "h", "d", NULL};
    static const int64_t unit_s[] = {1, 1, MINUTE_S, MINUTE_S, HOUR_S, DAY_S};
    char digits[UI_WORD_SIZE];
    size_t len = strspn(word, "0123456789");
    int unit = text_index(units, word + len);
    text_copy(digits, MIN(len + 1, sizeof digits), word);
    if (unit < 0 || !text_to_int(digits, 0, INT32_MAX, seconds))
        return false;
    *seconds *= unit_s[unit];
    return true;
}

static bool same_letter(char one, char other)
{
    return text_lower_char(one) == text_lower_char(other);
}

size_t words_distance(const char *one, const char *other)
{
    size_t rows = strnlen(one, UI_WORD_SIZE - 1);
    size_t cols = strnlen(other, UI_WORD_SIZE - 1);
    size_t cost[UI_WORD_SIZE][UI_WORD_SIZE] = {0};
    for (size_t i = 0; i < UI_WORD_SIZE; i++)
        cost[i][0] = cost[0][i] = i;
    for (size_t row = 1; row <= rows; row++) {
        for (size_t col = 1; col <= cols; col++) {
            size_t change = cost[row - 1][col - 1] + !same_letter(one[row - 1], other[col - 1]);
            size_t least = MIN(change, MIN(cost[row - 1][col], cost[row][col - 1]) + 1);
            if (row > 1 && col > 1 && same_letter(one[row - 1], other[col - 2]) &&
                same_letter(one[row - 2], other[col - 1]))
                least = MIN(least, cost[row - 2][col - 2] + 1);
            cost[row][col] = least;
        }
    }
    return cost[rows][cols];
}
