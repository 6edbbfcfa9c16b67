#include "client/engine/manners.h"

#include <strings.h>

#include "client/engine/log.h"
#include "proto/json_write.h"

/* One engine cannot do justice to two running clocks, so a second such round waits to begin. */
static bool must_wait(const struct vec *seats, const struct seat *seat, const char *game)
{
    for (size_t i = 0; seat_pace(seat) != PACE_FREE && i < seats->count; i++) {
        const struct seat *other = seats->items[i];
        bool is_live = seat_is_invited(other) ? other->sent.join : seat_status_is(other, "playing");
        if (other != seat && is_live && seat_is_for(other, game) && seat_pace(other) != PACE_FREE)
            return true;
    }
    return false;
}

static void tell_challenger(const struct seat *seat, struct server_link *link, const char *text)
{
    const char *challenger = json_get_string(seat->about, "from", "");
    struct buf *request = link_request(link, "tell", NULL);
    json_string(request, "name", challenger);
    json_string(request, "text", text);
    link_send(link);
    log_news("Told %s: %s", challenger, text);
}

static void decline_challenge(struct seat *seat, const struct orders *orders,
                              struct server_link *link)
{
    struct buf reason = {0};
    if (orders->room || orders->tournament)
        buf_add_text(&reason, "I take no challenges now.");
    else
        buf_printf(&reason, "I play only %s.", orders->engine.dialect->game);
    tell_challenger(seat, link, reason.data);
    buf_free(&reason);
    link_ask(link, "decline", seat->room);
    seat->sent.leave = true;
}

static void answer_challenge(const struct vec *seats, struct seat *seat,
                             const struct orders *orders, struct server_link *link)
{
    const char *game = orders->engine.dialect->game;
    if (orders->room || orders->tournament || !seat_is_for(seat, game)) {
        decline_challenge(seat, orders, link);
    } else if (!must_wait(seats, seat, game)) {
        log_news("Accepted the challenge of %s.", json_get_string(seat->about, "from", ""));
        link_ask(link, "join", seat->room);
        seat->sent.join = true;
    } else if (!seat->sent.wait) {
        tell_challenger(seat, link, "I am playing against a clock, and will accept after that.");
        seat->sent.wait = true;
    }
}

static bool is_alone(const struct seat *seat)
{
    int people = -cJSON_GetArraySize(json_get(seat->about, "bots"));
    for (const cJSON *team = json_first(seat->about, "teams"); team; team = team->next)
        people += cJSON_GetArraySize(json_get(team, "players"));
    return people == 1 && json_get_int(seat->about, "watcher_count", 0) == 0;
}

static bool has_finished_series(const struct seat *seat)
{
    return seat->has_played && json_get(json_get(seat->about, "settings"), "rounds") &&
           json_get(seat->state, "result") && json_get_int(seat->state, "rounds_left", 0) == 0;
}

/* A tournament closes its boards itself. */
static bool should_leave(const struct seat *seat, const char *game)
{
    return !seat_status_is(seat, "playing") && !json_get(seat->about, "tournament") &&
           (is_alone(seat) || has_finished_series(seat) || !seat_is_for(seat, game));
}

/* It never votes first, or two engines would play on for ever. */
static bool is_asked_again(const struct seat *seat, const char *our_name)
{
    const cJSON *voter = json_first(seat->about, "again");
    bool anyone = voter != NULL;
    for (; voter; voter = voter->next)
        if (cJSON_IsString(voter) && strcasecmp(voter->valuestring, our_name) == 0)
            return false;
    return anyone;
}

/* The request that answers another team's offer, or NULL. As the built-in bots do, it allows a
 * takeback; the server bars those in a round that counts for something. */
static const char *answer_to_offer(const struct seat *seat)
{
    const cJSON *offer = json_get(seat->about, "offer");
    if (!offer || json_get_int(offer, "team", 0) == seat->team)
        return NULL;
    bool is_takeback = strcmp(json_get_string(offer, "kind", ""), "takeback") == 0;
    return is_takeback ? "takeback" : "decline";
}

/* With `seq`, what comes too late to accept an offer does not make a new one. */
static void ask_at_position(struct seat *seat, struct server_link *link, const char *type)
{
    struct buf *request = link_request(link, type, seat->room);
    if (strcmp(type, "decline") != 0)
        json_int(request, "seq", json_get_int(seat->state, "seq", 0));
    link_send(link);
}

static void tend_room(const struct vec *seats, struct seat *seat, const char *game,
                      struct server_link *link)
{
    if (should_leave(seat, game)) {
        link_ask(link, "leave", seat->room);
        seat->sent.leave = true;
        return;
    }
    if (seat->sent.answer || !seat->state || !seat_is_for(seat, game))
        return;
    const char *answer = answer_to_offer(seat);
    if (!answer && is_asked_again(seat, link_name(link)) && !must_wait(seats, seat, game))
        answer = "again";
    if (answer)
        ask_at_position(seat, link, answer);
    seat->sent.answer = answer != NULL;
}

void manners_tend(const struct vec *seats, const struct orders *orders, struct server_link *link)
{
    for (size_t i = 0; i < seats->count; i++) {
        struct seat *seat = seats->items[i];
        if (seat->sent.leave)
            continue;
        if (seat_is_invited(seat) && !seat->sent.join)
            answer_challenge(seats, seat, orders, link);
        else if (seat->team != 0)
            tend_room(seats, seat, orders->engine.dialect->game, link);
    }
}

/* The cause stays in our own log: it may quote the engine, and so its owner's files. */
void manners_give_up(struct seat *seat, struct server_link *link)
{
    json_string(link_request(link, "say", seat->room), "text", "My engine has failed; I resign.");
    link_send(link);
    ask_at_position(seat, link, "resign");
    seat->sent.move = true;
}
