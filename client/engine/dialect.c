#include "client/engine/dialect.h"

#include <strings.h>

#include "base/text.h"

bool dialect_take_word(const char **line, const char *word)
{
    const char *start = *line + strspn(*line, DIALECT_SPACES);
    size_t len = strcspn(start, DIALECT_SPACES);
    if (len != strlen(word) || strncasecmp(start, word, len) != 0)
        return false;
    *line = start + len + strspn(start + len, DIALECT_SPACES);
    return true;
}

struct remark dialect_remark(enum remark_kind kind, const char *text, size_t len)
{
    while (len > 0 && strchr(DIALECT_SPACES, text[len - 1]))
        len--;
    char raw[REMARK_TEXT_SIZE] = {0};
    memcpy(raw, text, MIN(len, sizeof raw - 1));
    struct remark remark = {.kind = kind};
    text_copy_printable(remark.text, sizeof remark.text, raw);
    return remark;
}
