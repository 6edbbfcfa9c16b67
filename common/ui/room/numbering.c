#include "ui/room/numbering.h"

#include "base/text.h"
#include "ui/base/limits.h"

enum { LARGEST_NUMBER = 99999999 };

struct numbering numbering_of(const struct ui_view *view, int moves_made)
{
    if (!view || view->ply < moves_made)
        return (struct numbering){0};
    return (struct numbering){.paired = true, .before = view->ply - moves_made};
}

int numbering_number(struct numbering numbering, int move)
{
    return numbering.paired ? (numbering.before + move + 1) / 2 : move;
}

bool numbering_is_reply(struct numbering numbering, int move)
{
    return numbering.paired && (numbering.before + move) % 2 == 0;
}

void numbering_write(struct numbering numbering, int move, struct buf *out)
{
    buf_add_int(out, numbering_number(numbering, move));
    buf_add_text(out, numbering_is_reply(numbering, move) ? "..." : "");
}

int numbering_read(struct numbering numbering, const char *text)
{
    char digits[UI_WORD_SIZE];
    size_t len = strcspn(text, "."), dots = strspn(text + len, ".");
    int64_t number;
    text_copy(digits, MIN(len + 1, sizeof digits), text);
    if (text[len + dots] || !text_to_int(digits, 0, LARGEST_NUMBER, &number))
        return -1;
    if (!numbering.paired || number == 0)
        return (int)number;
    return MAX(2 * (int)number - (dots < 2) - numbering.before, -1);
}
