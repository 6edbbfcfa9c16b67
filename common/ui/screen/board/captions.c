#include "ui/screen/board/captions.h"

#include "base/text.h"
#include "ui/screen/paint/widget.h"
#include <ctype.h>

enum { NOTE_MAX_ROWS = 6, VALUE_GAP = 3 };

/* Next to a name such as Player 2, a count needs more than a space. */
static bool ends_in_digit(const char *name)
{
    return *name && isdigit((unsigned char)name[strlen(name) - 1]);
}

int captions_paint_values(struct frame *frame, struct rect area, const struct ui_view *view,
                          const struct cast *cast)
{
    const struct style quiet = STYLE_ON_TABLE(TONE_LABEL);
    struct flow flow = {.area = area};
    for (size_t i = 0; i < view->value_count; i++) {
        const struct ui_value *value = &view->values[i];
        const struct cast_role *role = cast_find(cast, value->side);
        const char *player =
            role ? frame_format(frame, ends_in_digit(role->player) ? " %s: " : " %s ", role->player)
                 : " ";
        size_t width = text_width(value->label) + text_width(player) + text_width(value->text);
        struct rect box = widget_flow(&flow, (int)width, VALUE_GAP);
        widget_text(frame, &box, value->label,
                    role ? STYLE(theme_shades(role->color).bright, TONE_TABLE, ATTRIBUTE_BOLD)
                         : quiet);
        widget_text(frame, &box, player, quiet);
        widget_text(frame, &box, value->text, STYLE_ON_TABLE(TONE_WHITE));
    }
    return widget_flow_rows(&flow);
}

int captions_note_rows(const struct ui_view *view, int width)
{
    int rows = 0;
    for (size_t i = 0; i < view->note_count; i++)
        rows += widget_wrapped_rows(view->notes[i], width);
    return rows;
}

void captions_paint_notes(struct frame *frame, struct rect area, const struct tabletop *top)
{
    struct buf *lines = frame_scratch(frame);
    buf_add_text(lines, top->notes ? top->notes : "");
    for (size_t i = 0; !top->notes && i < top->view->note_count; i++)
        buf_printf(lines, "%s\n", top->view->notes[i]);

    const char *notes[NOTE_MAX_ROWS];
    size_t count = 0;
    for (int rows = 0; lines->len > 0 && count < COUNT_OF(notes); count++) {
        lines->data[--lines->len] = '\0';
        while (lines->len > 0 && lines->data[lines->len - 1] != '\n')
            lines->len--;
        notes[count] = lines->data + lines->len;
        rows += widget_wrapped_rows(notes[count], area.width);
        if (rows > area.height && count > 0)
            break;
    }
    while (count-- > 0)
        widget_paragraph(frame, &area, notes[count],
                         STYLE_ON_TABLE(count ? TONE_LABEL : TONE_GOLD));
}
