#include "ui/screen/roster.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum { LOW_CLOCK_MS = 10 * 1000, SIDE_MAX_COLS = 8, DETAIL_INDENT = 3 };

enum ui_color roster_color(const struct frame *frame, int team)
{
    const struct ui_room *room = frame->model->room;
    char name[UI_WORD_SIZE] = "";
    if (team > 0)
        catalog_side_color(&frame->model->catalog, room->terms.game, room->teams[team - 1].side,
                           name);
    return ui_view_color(name);
}

/* The glyph of the first piece that has one in the team's colour, or "". */
static const char *emblem_of(const struct frame *frame, int team)
{
    const struct ui_view *view = frame->model->room->view;
    enum ui_color color = roster_color(frame, team);
    for (size_t i = 0; view && color && frame->canvas.unicode && i < view->symbol_count; i++) {
        const struct ui_symbol *symbol = &view->legend[i];
        if (symbol->color == color && strcmp(symbol->glyph, symbol->text) != 0)
            return symbol->glyph;
    }
    return "";
}

/* "● Red", until the frame's scratch is next used. */
static const char *side_label(struct frame *frame, int team)
{
    const char *emblem = emblem_of(frame, team);
    frame_format(frame, "%s%s", emblem, *emblem ? " " : "");
    phrase_side(frame->model->room->teams[team - 1].side, &frame->scratch);
    return buf_text(&frame->scratch);
}

static int side_cols(struct frame *frame)
{
    size_t widest = 0;
    for (int team = 1; team <= (int)frame->model->room->team_count; team++) {
        size_t width = text_width(side_label(frame, team));
        widest = MAX(widest, width);
    }
    return MIN((int)widest, SIDE_MAX_COLS) + 2;
}

static bool is_to_move(const struct ui_room *room, int team)
{
    return room->status == UI_ROOM_PLAYING && room->turn_team == team;
}

static void paint_clock(struct frame *frame, struct rect *row, int team)
{
    const struct ui_room *room = frame->model->room;
    int64_t left_ms = ui_room_clock_ms(room, team, frame->model->now_ms);
    struct style style = STYLE_MUTED;
    if (is_to_move(room, team))
        style = STYLE_SOLID(TONE_WHITE, left_ms < LOW_CLOCK_MS ? TONE_ALARM : TONE_BUTTON);
    if (is_to_move(room, team) && left_ms > 0)
        frame_tick(frame, frame->model->now_ms + left_ms);
    struct buf *text = frame_scratch(frame);
    buf_add_char(text, ' ');
    phrase_clock(left_ms, text);
    buf_add_char(text, ' ');
    widget_text_right(frame, row, buf_text(text), style);
}

/* Who acts for the team, and who after, or else all its members. */
static void add_players(const struct ui_room *room, int number, struct buf *out)
{
    const struct ui_team *team = &room->teams[number - 1];
    if (team->member_count == 0)
        buf_add_text(out, "(free)");
    else if (room->shared && !room->local && !team->members[0].bot)
        phrase_team(room, number, out);
    else if (room->status == UI_ROOM_PLAYING && *team->next)
        buf_add_text(out, is_to_move(room, number) ? room->turn_player : team->next);
    else if (team->member_count > 1)
        buf_printf(out, "Team %d", number);
    else
        buf_add_text(out, team->members[0].name);
}

static void paint_team(struct frame *frame, struct rect row, int number)
{
    const struct ui_room *room = frame->model->room;
    const struct ui_team *team = &room->teams[number - 1];
    bool won = room->status == UI_ROOM_OVER && team->won;
    widget_text(frame, &row,
                is_to_move(room, number) ? "▸"
                : won                    ? "★"
                                         : " ",
                won ? STYLE_NOTICE : STYLE_PLAIN);
    struct rect chip = rect_take_left(&row, side_cols(frame));
    struct style colors = theme_chip(roster_color(frame, number));
    canvas_fill(&frame->canvas, chip, ' ', colors);
    widget_centered(frame, chip, side_label(frame, number), colors);
    rect_take_left(&row, 1);

    widget_text_right(frame, &row, frame_format(frame, " %2d", team->score), STYLE_BOLD);
    if (room->clocked)
        paint_clock(frame, &row, number);
    if (team->place > 0) {
        buf_add_char(frame_scratch(frame), ' ');
        phrase_place(team->place, &frame->scratch);
        widget_text_right(frame, &row, buf_text(&frame->scratch), STYLE_MUTED);
    }
    add_players(room, number, frame_scratch(frame));
    bool idle = team->out || team->member_count == 0;
    widget_text(frame, &row, buf_text(&frame->scratch), idle ? STYLE_MUTED : STYLE_PLAIN);
    if (team->member_count == 1 && team->members[0].rating > 0)
        widget_text(frame, &row,
                    frame_format(frame, " %d%s", team->members[0].rating,
                                 team->members[0].provisional ? "?" : ""),
                    STYLE_MUTED);
    if (team->out && team->place == 0)
        widget_text(frame, &row, " (out)", STYLE_MUTED);
    else if (team->member_count == 1 && team->members[0].voted)
        widget_text(frame, &row, " ✓", STYLE(.ink = TONE_GOOD));
}

static void add_members(const struct ui_room *room, const struct ui_team *team, struct buf *out)
{
    const char *after = room->status == UI_ROOM_PLAYING ? team->after_next : "";
    if (*after)
        buf_printf(out, "%s: %s", room->terms.by_round ? "next round" : "then", after);
    for (size_t i = 0; i < team->member_count; i++) {
        const struct ui_member *member = &team->members[i];
        if (!*after || (strcmp(member->name, after) != 0 && strcmp(member->name, team->next) != 0))
            buf_printf(out, "%s%s%s",
                       out->len == 0 ? ""
                       : *after      ? " · "
                                     : ", ",
                       member->name, member->voted ? " ✓" : "");
    }
}

static void paint_absence(struct frame *frame, struct rect *area, const struct ui_member *member)
{
    int64_t away_ms = frame->model->now_ms - member->away_since_ms;
    struct buf *text = frame_scratch(frame);
    buf_printf(text, "%s is away ", member->name);
    phrase_clock(MAX(away_ms, 0) / 1000 * 1000, text);
    frame_tick(frame, member->away_since_ms);
    widget_paragraph(frame, area, buf_text(text), STYLE_NOTICE);
}

/* Returns how many rows of the area it used. */
static int paint_details(struct frame *frame, struct rect area, const struct ui_team *team)
{
    int top = area.y;
    rect_take_left(&area, DETAIL_INDENT);
    for (size_t i = 0; i < team->member_count; i++)
        if (team->members[i].away)
            paint_absence(frame, &area, &team->members[i]);
    if (team->member_count > 1) {
        add_members(frame->model->room, team, frame_scratch(frame));
        widget_paragraph(frame, &area, buf_text(&frame->scratch), STYLE_MUTED);
    }
    return area.y - top;
}

static void paint_teams(struct frame *frame, struct rect *area, int spare_rows)
{
    const struct ui_room *room = frame->model->room;
    int count = (int)room->team_count;
    for (int team = 1; team <= count; team++) {
        paint_team(frame, rect_take_top(area, 1), team);
        int teams_left = count - team + 1;
        struct rect details = *area;
        details.height = MIN((spare_rows + teams_left - 1) / teams_left, area->height);
        spare_rows -=
            rect_take_top(area, paint_details(frame, details, &room->teams[team - 1])).height;
    }
}

int roster_least_rows(const struct ui_room *room)
{
    int rows = 0;
    for (size_t i = 0; i < room->team_count; i++)
        rows += 1 + (room->teams[i].member_count > 1);
    return rows;
}

void roster_paint(struct frame *frame, struct rect *area, int most_rows)
{
    const struct ui_room *room = frame->model->room;
    int count = (int)room->team_count;
    int least = roster_least_rows(room);
    if (least <= most_rows) {
        paint_teams(frame, area, most_rows - count);
        return;
    }
    int rest = (MAX(room->turn_team, 1) - 1) * least / MAX(count, 1);
    struct rect rows = pane_begin(frame, PANE_MENU, rect_take_top(area, most_rows), least, rest);
    paint_teams(frame, &rows, least - count);
    pane_end(frame);
}
