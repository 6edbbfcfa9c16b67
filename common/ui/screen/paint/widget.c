#include "ui/screen/paint/widget.h"

#include "base/text.h"

void widget_text(struct frame *frame, struct rect *row, const char *text, struct style style)
{
    if (row->height > 0)
        rect_take_left(row, canvas_text(&frame->canvas, row->x, row->y, row->width, text, style));
}

void widget_text_right(struct frame *frame, struct rect *row, const char *text, struct style style)
{
    struct rect box = rect_take_right(row, (int)text_width(text));
    widget_text(frame, &box, text, style);
}

void widget_centered(struct frame *frame, struct rect row, const char *text, struct style style)
{
    struct rect box = rect_centered(row, (int)text_width(text), 1);
    widget_text(frame, &box, text, style);
}

const char *widget_wrap(const char *text, int width, char line[UI_LINE_SIZE])
{
    size_t len = text_fit(text, (size_t)MAX(width, 0));
    text_copy(line, MIN(len + 1, (size_t)UI_LINE_SIZE), text);
    text += strlen(line);
    return text + strspn(text, " ");
}

int widget_wrapped_rows(const char *text, int width)
{
    char line[UI_LINE_SIZE];
    int rows = 1;
    while (*(text = widget_wrap(text, width, line)))
        rows++;
    return rows;
}

static void write_paragraph(struct frame *frame, struct rect *area, const char *text,
                            struct style style, bool centered)
{
    while (*text && area->height > 0) {
        char line[UI_LINE_SIZE];
        struct rect row = rect_take_top(area, 1);
        const char *rest = widget_wrap(text, row.width, line);
        const char *shown = area->height > 0 ? line : text;
        if (centered)
            widget_centered(frame, row, shown, style);
        else
            widget_text(frame, &row, shown, style);
        text = rest;
    }
}

void widget_paragraph(struct frame *frame, struct rect *area, const char *text, struct style style)
{
    write_paragraph(frame, area, text, style, false);
}

void widget_paragraph_centered(struct frame *frame, struct rect *area, const char *text,
                               struct style style)
{
    write_paragraph(frame, area, text, style, true);
}

void widget_paragraph_at(struct frame *frame, struct rect area, int y, const char *text,
                         struct style style)
{
    for (; *text; y++) {
        char line[UI_LINE_SIZE];
        text = widget_wrap(text, area.width, line);
        if (rect_contains(area, area.x, y))
            canvas_text(&frame->canvas, area.x, y, area.width, line, style);
    }
}

void widget_heading(struct frame *frame, struct rect *area, const char *title)
{
    struct rect row = rect_take_top(area, 1);
    widget_text(frame, &row, title, STYLE_ACCENT);
    rect_take_left(&row, *title != '\0');
    canvas_fill(&frame->canvas, row, U'─', STYLE_MUTED);
}

void widget_box(struct frame *frame, struct rect area, struct style style)
{
    struct canvas *canvas = &frame->canvas;
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, U'─', style);
    canvas_fill(canvas, rect_inset(area, 0, 1), U'│', style);
    canvas_fill(canvas, rect_inset(area, 1, 1), ' ', style);
    canvas_put(canvas, area.x, area.y, U'╭', style);
    canvas_put(canvas, right, area.y, U'╮', style);
    canvas_put(canvas, area.x, bottom, U'╰', style);
    canvas_put(canvas, right, bottom, U'╯', style);
}

struct style widget_list_row(struct frame *frame, struct rect *row, struct target target,
                             const char *text, struct style usual)
{
    target.area = *row;
    bool focused = frame_add_target(frame, target, text);
    struct style style = focused ? STYLE_SOLID(TONE_WHITE, TONE_FOCUS) : usual;
    canvas_fill(&frame->canvas, *row, ' ', style);
    struct rect pointer = rect_take_left(row, 2);
    widget_text(frame, &pointer, focused ? "▸" : "", style);
    return style;
}

struct rect widget_flow(struct flow *flow, int width, int gap)
{
    if (flow->x > 0 && flow->x + width > flow->area.width) {
        flow->x = 0;
        flow->y += 1 + flow->spaced;
    }
    struct rect box = {flow->area.x + flow->x, flow->area.y + flow->y, MIN(width, flow->area.width),
                       flow->y < flow->area.height};
    flow->x += width + gap;
    return box;
}

int widget_flow_rows(const struct flow *flow)
{
    return flow->y + (flow->x > 0);
}

void widget_button(struct frame *frame, struct flow *flow, struct button button)
{
    struct rect box = widget_flow(flow, (int)text_width(button.label) + 2, 1);
    struct target target = {.area = box,
                            .kind = button.kind,
                            .rank = MAX(button.rank, RANK_NEVER),
                            .index = button.index};
    bool focused = frame_add_target(frame, target, button.text);
    struct style style = focused ? STYLE_SOLID(TONE_WHITE, TONE_FOCUS)
                                 : STYLE(.ink = TONE_WHITE, .paper = TONE_BUTTON);
    bool bracketed = !frame->canvas.color;
    widget_text(frame, &box, focused ? "▸" : bracketed ? "[" : " ", style);
    widget_text_right(frame, &box, bracketed && !focused ? "]" : " ", style);
    widget_text(frame, &box, button.label, style);
}

void widget_command(struct frame *frame, struct flow *flow, const char *label, const char *command)
{
    widget_button(frame, flow, (struct button){.label = label, .text = command});
}
