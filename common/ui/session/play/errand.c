#include "ui/session/play/errand.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"

void errand_set(struct ui_session *session, const char *room, enum errand errand, const char *words)
{
    session->errand = errand;
    text_copy(session->errand_room, sizeof session->errand_room, room);
    text_copy(session->errand_words, sizeof session->errand_words, words);
}

void errand_refill(struct ui_session *session, const struct ui_room *room)
{
    if (ui_room_has_company(room) || ui_room_free_seats(room) > 0)
        return;
    char bot[UI_WORD_SIZE];
    for (size_t i = 0; i < room->team_count; i++) {
        if (!room->teams[i].members[0].bot)
            continue;
        words_at(room->teams[i].members[0].name, 0, bot, sizeof bot);
        if (!catalog_level(&session->model.catalog, bot))
            snprintf(bot, sizeof bot, "%d", room->strength);
        errand_set(session, room->id, ERRAND_ADD_BOTS, bot);
    }
    if (room->shared)
        errand_set(session, room->id, room->local ? ERRAND_NAME_SEATS : ERRAND_TAKE_SEATS, "");
}

static void fill_empty_teams(struct ui_session *session, const struct ui_room *room, bool with_bots)
{
    for (size_t i = 0; i < room->team_count; i++) {
        if (room->teams[i].member_count > 0)
            continue;
        request_begin_in(session, with_bots ? "bot" : "join", room->id, NULL);
        json_int(&session->requests, "team", (int64_t)i + 1);
        if (with_bots)
            catalog_write_bot(&session->model.catalog, session->errand_words, &session->requests);
        request_end(session);
    }
}

/* Takes the next of the names; past the last, a numbered one that nobody has. */
static void take_name(const struct ui_session *session, const struct ui_room *room,
                      const char **names, int *number, char name[UI_WORD_SIZE])
{
    ++*number;
    if (words_take(names, name, UI_WORD_SIZE))
        return;
    for (;; ++*number) {
        snprintf(name, UI_WORD_SIZE, "Player%d", *number);
        if (!ui_room_member(room, name, NULL) && words_index(session->errand_words, name) < 0)
            return;
    }
}

static void name_seats(struct ui_session *session, const struct ui_room *room)
{
    const char *names = session->errand_words;
    int number = 0;
    for (size_t i = 0; i < room->team_count; i++) {
        for (int seat = (int)room->teams[i].member_count; seat < room->terms.team_size; seat++) {
            char name[UI_WORD_SIZE];
            take_name(session, room, &names, &number, name);
            request_begin_in(session, "join", room->id, NULL);
            json_int(&session->requests, "team", (int64_t)i + 1);
            json_string(&session->requests, "as", name);
            request_end(session);
        }
    }
}

static void tell_of_other_teams(struct ui_session *session, const struct ui_room *room)
{
    for (int team = 1; (size_t)team <= room->team_count && room->terms.team_size > 1; team++) {
        if (team == room->my_team ||
            room->teams[team - 1].member_count >= (size_t)room->terms.team_size)
            continue;
        session_inform(session, "You are on team %d. For another, type for example: switch %d",
                       room->my_team, team);
        return;
    }
}

void errand_run(struct ui_session *session, const struct ui_room *room, const cJSON *event)
{
    enum errand errand = session->errand;
    if (errand == ERRAND_NONE || !words_equal(room->id, session->errand_room))
        return;
    session->errand = ERRAND_NONE;
    const char *status = json_get_string(event, "status", "");
    if (errand == ERRAND_NAME_SEATS) {
        name_seats(session, room);
    } else if (errand != ERRAND_VOTE) {
        fill_empty_teams(session, room, errand == ERRAND_ADD_BOTS);
    } else if (words_equal(status, "waiting")) {
        tell_of_other_teams(session, room);
    } else if (words_equal(status, "over")) {
        request_begin_in(session, "again", room->id, NULL)->on_error = request_ignore_error;
        request_end(session);
    }
}
