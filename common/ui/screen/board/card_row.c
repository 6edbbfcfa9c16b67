#include "ui/screen/board/card_row.h"

#include "base/text.h"
#include "ui/room/pick.h"
#include "ui/screen/paint/widget.h"

enum { ROW_GAP = 4, SHORT_ROW_ITEMS = 2, LABEL_ROWS = 1, MARKER_ROWS = 1, HAND_SLOTS = 8 };

/* How one row is set: its label, and under that lines of cards, each with a row for markers. */
struct setting {
    int card_cols, card_rows;
    int per_line;
    int cols, rows;
};

static struct setting set_row(const struct ui_row *row, int width, enum card_row_size size)
{
    static const struct setting cards[] = {
        [CARD_ROW_LARGE] = {.card_cols = 9, .card_rows = 6},
        [CARD_ROW_MEDIUM] = {.card_cols = 5, .card_rows = 3},
        [CARD_ROW_NARROW] = {.card_cols = 4, .card_rows = 3},
        [CARD_ROW_SMALL] = {.card_cols = 3, .card_rows = 2},
        [CARD_ROW_TINY] = {.card_cols = 3, .card_rows = 1},
    };
    struct setting setting = cards[size];
    for (size_t i = 0; i < row->count; i++)
        setting.card_cols = MAX(setting.card_cols, (int)strlen(row->items[i].text));
    int count = MAX((int)row->count, 1), most = MAX(width / (setting.card_cols + 1), 1);
    int lines = (count + most - 1) / most;
    setting.per_line = (count + lines - 1) / lines;
    /* A hand has slots to spare, so that a card more or less does not shift all the others. */
    if (row->secret)
        setting.per_line = MIN((count + HAND_SLOTS - 1) / HAND_SLOTS * HAND_SLOTS, most);
    setting.cols = MAX(setting.per_line * (setting.card_cols + 1) - 1, (int)text_width(row->label));
    setting.rows = LABEL_ROWS + lines * (setting.card_rows + MARKER_ROWS);
    return setting;
}

static bool is_short(const struct ui_row *row)
{
    return row && !row->secret && row->count <= SHORT_ROW_ITEMS;
}

/* The size of the band of rows that starts at zone `*at`, which moves past it. */
static struct rect measure_band(const struct ui_view *view, size_t *at, int width,
                                enum card_row_size size)
{
    const struct ui_row *first = view->zones[(*at)++].row;
    if (!first)
        return (struct rect){0};
    struct setting setting = set_row(first, width, size);
    struct rect band = {.width = setting.cols, .height = setting.rows};
    for (; is_short(first) && *at < view->zone_count && is_short(view->zones[*at].row); ++*at) {
        setting = set_row(view->zones[*at].row, width, size);
        if (band.width + ROW_GAP + setting.cols > width)
            break;
        band.width += ROW_GAP + setting.cols;
        band.height = MAX(band.height, setting.rows);
    }
    return band;
}

int card_row_rows(const struct ui_view *view, int width, enum card_row_size size)
{
    int rows = 0;
    for (size_t at = 0; at < view->zone_count;)
        rows += measure_band(view, &at, width, size).height;
    return rows;
}

static void paint_face(struct frame *frame, struct rect card, const struct ui_item *item,
                       uint8_t paper)
{
    const char *text = frame->canvas.unicode ? item->glyph : item->text;
    struct style style = STYLE_SOLID(theme_shades(item->color).print, paper);
    canvas_fill(&frame->canvas, card, ' ', style);
    if (card.height <= 3) {
        widget_centered(frame, card, text, style);
        return;
    }
    card = rect_inset(card, 1, 0);
    struct rect top = rect_take_top(&card, 1), bottom = rect_take_bottom(&card, 1);
    widget_text(frame, &top, text, style);
    widget_text_right(frame, &bottom, text, style);
}

static void paint_item(struct frame *frame, struct rect card, const struct tabletop *top,
                       const struct ui_item *item)
{
    struct rect marker = {card.x, card.y + card.height, card.width, MARKER_ROWS};
    bool pickable = top->playable && *item->word;
    bool allowed = pickable && frame_allows_word(frame, item->word);
    bool picked = pickable && pick_move_has(frame->viewpoint->picked, item->word);
    struct target target = {.area = card,
                            .kind = TARGET_ITEM,
                            .rank = !allowed      ? RANK_PLAIN
                                    : *item->text ? RANK_CENTRAL
                                                  : RANK_PLAYABLE};
    bool focused = pickable && frame_add_target(frame, target, item->word);

    if (*item->text)
        paint_face(frame, card, item, picked ? TONE_GOLD : TONE_CARD);
    else
        canvas_fill(&frame->canvas, card, U'░', STYLE(TONE_BAR_TEXT, TONE_CARD_BACK, 0));
    if (focused)
        widget_centered(frame, marker, allowed ? "▲▲▲" : "▲", STYLE_ON_TABLE(TONE_GOLD));
    else if (allowed)
        widget_centered(frame, marker, pick_move_has(top->hint, item->word) ? "?" : "•",
                        STYLE_ON_TABLE(TONE_GO));
}

static void paint_row(struct frame *frame, struct rect area, const struct tabletop *top,
                      const struct ui_row *row, struct setting setting)
{
    static const struct ui_item face_down = {"", "", "", UI_COLOR_NONE};
    widget_centered(frame, rect_take_top(&area, LABEL_ROWS), row->label,
                    STYLE_ON_TABLE(TONE_LABEL));
    area = rect_centered(area, setting.per_line * (setting.card_cols + 1) - 1, area.height);
    if (row->count == 0)
        canvas_fill(&frame->canvas, rect_take_top(&area, setting.card_rows), U'·',
                    STYLE_ON_TABLE(TONE_RULE));
    for (int i = 0; i < (int)row->count; i++) {
        struct rect card = {area.x + i % setting.per_line * (setting.card_cols + 1),
                            area.y + i / setting.per_line * (setting.card_rows + MARKER_ROWS),
                            setting.card_cols, setting.card_rows};
        paint_item(frame, card, top, row->secret && top->covered ? &face_down : &row->items[i]);
    }
}

void card_row_paint(struct frame *frame, struct rect area, const struct tabletop *top,
                    enum card_row_size size)
{
    const struct ui_view *view = top->view;
    for (size_t at = 0, end = 0; at < view->zone_count; at = end) {
        struct rect band = measure_band(view, &end, area.width, size);
        band = rect_centered(rect_take_top(&area, band.height), band.width, band.height);
        for (size_t i = at; i < end && view->zones[i].row; i++) {
            struct setting setting = set_row(view->zones[i].row, area.width, size);
            paint_row(frame, rect_take_left(&band, setting.cols), top, view->zones[i].row, setting);
            rect_take_left(&band, ROW_GAP);
        }
    }
}
