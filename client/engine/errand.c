#include "client/engine/errand.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/time_units.h"
#include "client/engine/log.h"
#include "client/engine/seat.h"
#include "proto/json_write.h"

static bool text_is(const cJSON *message, const char *key, const char *text)
{
    return strcasecmp(json_get_string(message, key, ""), text) == 0;
}

PRINTF_LIKE(2, 3) static void fail(struct errand *errand, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&errand->failure, format, arguments);
    va_end(arguments);
    errand->is_over = true;
}

/* Of a room or a tournament. */
static bool check_game(struct errand *errand, const cJSON *about)
{
    const struct dialect *dialect = errand->orders->engine.dialect;
    if (!text_is(about, "game", dialect->game))
        fail(errand, "The game there is %s, and a %s engine plays %s.",
             json_get_string(about, "game", "unknown"), dialect->name, dialect->game);
    return !errand->is_over;
}

/* A room. It is watched first, so that no round is begun that the engine cannot play. */

static void begin_room(struct errand *errand, struct server_link *link, const cJSON *reply)
{
    const char *room = errand->orders->room;
    for (const cJSON *ours = json_first(reply, "rooms"); ours; ours = ours->next)
        if (cJSON_IsString(ours) && strcasecmp(ours->valuestring, room) == 0)
            return;
    if (errand->is_in)
        fail(errand, "The seat in room %s was lost while we were away.", room);
    else
        link_ask(link, "watch", room);
}

static void see_room(struct errand *errand, struct server_link *link, const cJSON *room)
{
    const struct orders *orders = errand->orders;
    errand->is_in |= seat_team_in(room, link_name(link)) != 0;
    if (!check_game(errand, room) || errand->is_in || errand->has_asked)
        return;
    struct buf *request = link_request(link, "join", orders->room);
    if (orders->team)
        json_int(request, "team", strtol(orders->team, NULL, 10));
    link_send(link);
    errand->has_asked = true;
}

static void hear_of_room(struct errand *errand, struct server_link *link, const cJSON *message)
{
    if (link_message_is(message, "room")) {
        see_room(errand, link, message);
    } else if (link_message_is(message, "left")) {
        errand->is_over = true;
        if (!text_is(message, "reason", "left") && !text_is(message, "reason", "closed"))
            fail(errand, "Put out of room %s: %s.", errand->orders->room,
                 json_get_string(message, "reason", "no reason"));
    }
}

/* A tournament. Its boards are rooms like any other, in which the server seats us. */

static void ask_standings(const struct errand *errand, struct server_link *link, const char *after)
{
    struct buf *request = link_request(link, "tournament", NULL);
    json_string(request, "tournament", errand->orders->tournament);
    if (after)
        json_string(request, "after", after);
    link_send(link);
}

static void enter_tournament(struct errand *errand, struct server_link *link)
{
    struct buf *request = link_request(link, "tournament_join", NULL);
    json_string(request, "tournament", errand->orders->tournament);
    if (errand->orders->team)
        json_string(request, "team", errand->orders->team);
    link_send(link);
    errand->has_asked = true;
}

static void report_place(struct errand *errand, struct server_link *link, const cJSON *page)
{
    for (const cJSON *row = json_first(page, "standings"); row; row = row->next) {
        if (!text_is(row, "name", json_get_string(page, "you", "")))
            continue;
        log_news("The tournament is over. Place %" PRId64 " of %" PRId64 ": %" PRId64
                 " won, %" PRId64 " drawn, %" PRId64 " lost.",
                 json_get_int(row, "rank", 0), json_get_int(page, "entrants", 0),
                 json_get_int(row, "won", 0), json_get_int(row, "drawn", 0),
                 json_get_int(row, "lost", 0));
        errand->is_over = true;
        return;
    }
    errand->is_over = !json_get(page, "next");
    if (!errand->is_over)
        ask_standings(errand, link, json_get_string(page, "next", ""));
}

/* `entry` is the event, or the reply that also has the standings. */
static void hear_of_tournament(struct errand *errand, struct server_link *link, const cJSON *entry)
{
    bool is_entered = json_get(entry, "you") && !json_get_bool(entry, "withdrawn");
    if (!check_game(errand, entry))
        return;
    if (is_entered && !errand->is_in)
        log_news("Entered in tournament %s.", errand->orders->tournament);
    errand->is_in |= is_entered;
    errand->wait_ms = json_get_int(json_get(entry, "settings"), "wait", 0) * SECOND_MS;
    if (json_get_bool(entry, "cancelled"))
        fail(errand, "The tournament was cancelled.");
    else if (!errand->is_in && !errand->has_asked)
        enter_tournament(errand, link);
    else if (errand->is_in && !is_entered)
        fail(errand, "We are no longer in the tournament.");
    else if (errand->is_in && text_is(entry, "status", "over") && json_get(entry, "standings"))
        report_place(errand, link, entry);
    else if (errand->is_in && text_is(entry, "status", "over"))
        ask_standings(errand, link, NULL);
}

void errand_begin(struct errand *errand, struct server_link *link, const cJSON *reply)
{
    errand->has_asked = false;
    if (errand->orders->room) {
        begin_room(errand, link, reply);
    } else if (errand->orders->tournament) {
        errand->is_in = false; /* if the outage had us withdrawn, we enter again */
        ask_standings(errand, link, NULL);
    }
}

static bool answers_errand(const cJSON *reply)
{
    static const char *const requests[] = {"watch", "join", "tournament", "tournament_join"};
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (link_reply_to(reply, requests[i]))
            return true;
    return false;
}

bool errand_hear(struct errand *errand, struct server_link *link, const cJSON *message)
{
    const struct orders *orders = errand->orders;
    if (errand->is_over || (!orders->room && !orders->tournament))
        return false;
    if (link_message_is(message, "error") && answers_errand(message)) {
        fail(errand, "%s", json_get_string(message, "message", "The server refused us."));
        return true;
    }
    if (orders->room && text_is(message, "room", orders->room))
        hear_of_room(errand, link, message);
    else if (orders->tournament && text_is(message, "tournament", orders->tournament) &&
             (link_message_is(message, "tournament") || link_reply_to(message, "tournament")))
        hear_of_tournament(errand, link, message);
    return false;
}

/* `wait` binds each side's first move, and with no clock every move. */
void errand_limit_turn(const struct errand *errand, struct turn *turn)
{
    if (errand->wait_ms > 0 && (turn->moves->count < TURN_SIDES || turn->pace == PACE_FREE))
        turn->limit_ms = MIN(turn->limit_ms, errand->wait_ms / 2);
}
