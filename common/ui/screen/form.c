#include "ui/screen/form.h"

#include "base/text.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum {
    FORM_MAX_COLS = 112,
    NAME_COLS = 11,
    VALUE_COLS = 29,
    ARROW_COLS = 3,
    ROWS_FOR_HEADING = 24,
    ROWS_FOR_SPACING = 38,
    ROWS_BELOW_FIELDS = 6
};

static void paint_arrow(struct frame *frame, struct rect box, struct target target,
                        struct style style)
{
    target.area = box;
    frame_add_target(frame, target, "");
    widget_centered(frame, box, target.kind == TARGET_STEP_BACK ? "‹" : "›",
                    style.paper ? style : STYLE_ACCENT);
}

/* They take the ends of the box; a click between them steps on too. */
static void paint_arrows(struct frame *frame, struct rect *box, int index, struct style style)
{
    int cols = ARROW_COLS - frame_is_narrow(frame);
    paint_arrow(frame, rect_take_left(box, cols),
                (struct target){.kind = TARGET_STEP_BACK, .index = index}, style);
    struct target step_on = {.area = *box, .kind = TARGET_STEP_ON, .index = index};
    frame_add_target(frame, step_on, "");
    paint_arrow(frame, rect_take_right(box, cols), step_on, style);
}

/* Only its first clause if it is too long. All of it stands under the form while in focus. */
static void paint_help(struct frame *frame, struct rect row, const char *help)
{
    if ((int)text_width(help) > row.width)
        help = frame_format(frame, "%.*s", (int)strcspn(help, ",;:("), help);
    widget_text(frame, &row, help, STYLE_MUTED);
}

/* Returns whether it has the focus, and no room for its help. */
static bool paint_field(struct frame *frame, struct rect row, const struct setup_field *field,
                        int index)
{
    struct rect control = rect_take_left(&row, 2 + NAME_COLS + VALUE_COLS);
    struct target target = {.kind = TARGET_FIELD, .rank = RANK_PLAIN, .index = index};
    struct style style = widget_list_row(frame, &control, target, "", STYLE_PLAIN);
    struct rect name = rect_take_left(&control, NAME_COLS - frame_is_narrow(frame));
    widget_text(frame, &name, field->label, style);

    if (field->type != VALUE_TEXT)
        paint_arrows(frame, &control, index, style);
    bool is_blank = field->type == VALUE_TEXT && !field->given;
    widget_centered(frame, control, field->words,
                    style.paper ? style
                    : is_blank  ? STYLE_MUTED
                                : STYLE_BOLD);

    rect_take_left(&row, 1);
    if (field->error)
        widget_text(frame, &row, frame_format(frame, "! %s", field->error), STYLE_ERROR);
    else
        paint_help(frame, row, field->help);
    return style.paper != 0 && (int)text_width(field->help) > row.width;
}

static int count_fields(const struct setup *setup, enum prominence least)
{
    int count = 0;
    for (size_t i = 0, all = setup_field_count(setup); i < all; i++)
        count += setup_field(setup, i).prominence >= least;
    return count;
}

static enum prominence least_shown(const struct setup *setup)
{
    return setup->more ? PROMINENCE_MORE : PROMINENCE_MAIN;
}

/* Returns the help for the field in focus, or "" if that stands beside it. */
static const char *paint_fields(struct frame *frame, struct rect area, int rows, int pitch)
{
    const struct setup *setup = frame->model->setup;
    const char *help = "";
    area = pane_begin(frame, PANE_LIST, area, rows, PANE_AT_START);
    for (size_t i = 0, all = setup_field_count(setup); i < all; i++) {
        struct setup_field field = setup_field(setup, i);
        if (field.prominence < least_shown(setup))
            continue;
        if (paint_field(frame, rect_take_top(&area, 1), &field, (int)i))
            help = field.help;
        rect_take_top(&area, pitch - 1);
    }
    pane_end(frame);
    return help;
}

static const char *go_label(enum setup_purpose purpose)
{
    static const char *const labels[] = {
        [SETUP_LOCAL] = "Start",          [SETUP_BOT] = "Start",
        [SETUP_ONLINE] = "Create room",   [SETUP_SEEK] = "Find an opponent",
        [SETUP_CHALLENGE] = "Challenge",  [SETUP_CHANGE] = "Apply",
        [SETUP_TOURNAMENT] = "Create it", [SETUP_STATS] = "Show",
    };
    return labels[purpose];
}

void form_paint(struct frame *frame, struct rect area)
{
    const struct setup *setup = frame->model->setup;
    setup_title(setup, frame_scratch(frame));
    chrome_title(frame, buf_text(&frame->scratch));
    frame->hints = frame->canvas.unicode ? "↑↓|field|←→|change|Enter|go|Esc|back|?|help"
                                         : "Arrows|change|Enter|go|Esc|back|?|help";

    /* The top stays put as fields come and go, so that the mouse can step through the games. */
    int count = count_fields(setup, least_shown(setup));
    int pitch = area.height >= ROWS_FOR_SPACING ? 2 : 1;
    area = rect_centered(area, MIN(area.width - 2, FORM_MAX_COLS), area.height);
    if (area.height >= ROWS_FOR_HEADING) {
        rect_take_top(&area, 2);
        widget_heading(frame, &area, buf_text(&frame->scratch));
    }
    rect_take_top(&area, 1);
    const char *help = paint_fields(
        frame, rect_take_top(&area, MIN(count * pitch, area.height - ROWS_BELOW_FIELDS)),
        count * pitch, pitch);

    rect_take_top(&area, 1);
    int indent = frame_is_narrow(frame) ? 0 : 2;
    struct flow flow = {.area = rect_inset(area, indent, 0)};
    widget_command(frame, &flow, go_label(setup->purpose), "go");
    if (count < count_fields(setup, PROMINENCE_MORE) || setup->more)
        widget_command(frame, &flow, setup->more ? "Fewer" : "More", "more");
    widget_command(frame, &flow, "Rules", "rules");
    widget_command(frame, &flow, "Back", "back");
    rect_take_top(&area, widget_flow_rows(&flow));
    rect_take_top(&area, area.height > 3);
    area = rect_inset(area, indent, 0);
    widget_paragraph(frame, &area, *setup->error ? setup->error : help,
                     *setup->error ? STYLE_ERROR : STYLE_MUTED);
}
