#include "ui/model/agenda.h"

#include <stdio.h>

#include "ui/base/words.h"
#include "ui/room/phrase.h"

/* It frees the text. */
static void add(struct page *page, const char *verb, const char *object, struct buf *text)
{
    char command[UI_PHRASE_SIZE];
    snprintf(command, sizeof command, "%s%s%s", verb, *object ? " " : "", object);
    page_add_choice(page, command, "%s", buf_text(text));
    buf_free(text);
}

static void add_turn(const struct model *model, const struct ui_room *room, struct page *page)
{
    struct buf text = {0};
    buf_printf(&text, "Your turn: %s", catalog_title(&model->catalog, room->terms.game));
    const char *separator = " against ";
    for (int team = 1; team <= (int)room->team_count && !room->shared; team++) {
        if (team == room->my_team)
            continue;
        buf_add_text(&text, separator);
        phrase_team(room, team, &text);
        separator = ", ";
    }
    if (room->clocked && ui_room_is_slow(room)) {
        buf_add_text(&text, ", ");
        phrase_duration(ui_room_clock_ms(room, room->my_team, model->now_ms), &text);
        buf_add_text(&text, " left");
    }
    add(page, "room", room->id, &text);
}

static void add_room(const struct model *model, const struct ui_room *room, struct page *page)
{
    struct buf text = {0};
    buf_printf(&text, "%s: ", catalog_title(&model->catalog, room->terms.game));
    if (room->status == UI_ROOM_OVER)
        buf_add_text(&text, room->last_result);
    else if (ui_room_wants_answer(room))
        phrase_offer(room, &text);
    else
        phrase_waiting(room, &text);
    add(page, "room", room->id, &text);
}

enum demand { DEMAND_MOVE, DEMAND_ANSWER, DEMAND_NONE };

static enum demand demand_of(const struct ui_room *room)
{
    if (room->my_turn)
        return DEMAND_MOVE;
    bool awaits_start = room->hosting && room->terms.manual_start && room->rounds_begun == 0 &&
                        !ui_room_has_empty_team(room);
    bool asks = ui_room_wants_answer(room) || ui_room_wants_vote(room) || awaits_start;
    return asks ? DEMAND_ANSWER : DEMAND_NONE;
}

static void add_rooms(const struct model *model, enum demand demand, struct page *page)
{
    for (size_t i = 0; i < model->rooms.count; i++) {
        const struct ui_room *room = model->rooms.items[i];
        if (room->team_count > 0 && demand_of(room) == demand)
            (room->my_turn ? add_turn : add_room)(model, room, page);
    }
}

static void add_invitations(const struct model *model, struct page *page)
{
    for (size_t i = 0; i < model->invitations.count; i++) {
        const struct invitation *invitation = model->invitations.items[i];
        struct buf text = {0};
        buf_printf(&text, "%s challenges you: %s", invitation->from, invitation->terms);
        add(page, "join", invitation->room, &text);
    }
}

static void add_missed(const struct model *model, struct page *page)
{
    struct page_line line;
    for (size_t cursor = 0; model->missed && page_next(model->missed, &cursor, &line);)
        if (*line.command)
            page_add_choice(page, line.command, "%s", line.text);
    if (!*model->writers)
        return;
    struct buf text = {0};
    buf_printf(&text, "Wrote while you were away: %s", model->writers);
    add(page, "waiting", "", &text);
}

static void add_tournaments(const struct model *model, struct page *page)
{
    for (size_t i = 0; i < model->tournaments.count; i++) {
        const struct ui_tournament *tournament = model->tournaments.items[i];
        if (!*tournament->you && !words_equal(tournament->organiser, model->name))
            continue;
        struct buf text = {0};
        buf_printf(&text, "%s: ", tournament->title);
        ui_tournament_progress(tournament, &text);
        add(page, "tournament", tournament->id, &text);
    }
}

struct page *agenda_waiting(const struct model *model)
{
    struct page *page = page_new("Waiting for you");
    add_rooms(model, DEMAND_MOVE, page);
    add_rooms(model, DEMAND_ANSWER, page);
    add_invitations(model, page);
    add_missed(model, page);
    return page;
}

struct page *agenda_others(const struct model *model)
{
    struct page *page = page_new("Your rooms and tournaments");
    add_tournaments(model, page);
    add_rooms(model, DEMAND_NONE, page);
    return page;
}
