#include "client/engine/bridge.h"

#include <inttypes.h>
#include <signal.h>

#include "client/engine/errand.h"
#include "client/engine/log.h"
#include "client/engine/manners.h"
#include "client/limits.h"
#include "os/clock.h"
#include "proto/json_write.h"

static const int heard_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct bridge {
    const struct orders *orders;
    const struct route *route;
    struct event_base *base;
    struct engine *engine;
    struct server_link *link; /* NULL until the engine has shown that it works */
    struct errand errand;
    struct vec seats;
    struct seat *served; /* whose turn the engine is working on, or NULL */
    bool is_finishing;
    struct ending ending;
};

/* `why` is a sentence, or NULL if nothing is wrong. */
static void finish(struct bridge *bridge, const char *why)
{
    if (why) {
        log_trouble("%s", why);
        bridge->ending.failed = true;
    }
    bridge->is_finishing = true;
    if (bridge->link)
        link_close(bridge->link);
    else
        event_base_loopbreak(bridge->base);
}

/* Turns */

/* Running clocks come first, and then whoever has waited longest. */
static bool is_more_urgent(const struct seat *a, const struct seat *b)
{
    bool a_is_timed = seat_pace(a) != PACE_FREE, b_is_timed = seat_pace(b) != PACE_FREE;
    return a_is_timed != b_is_timed ? a_is_timed : a->state_ms < b->state_ms;
}

static void serve_turns(struct bridge *bridge)
{
    struct seat *next = NULL;
    for (size_t i = 0; i < bridge->seats.count; i++) {
        struct seat *seat = bridge->seats.items[i];
        if (!seat_must_move(seat) || !seat_is_for(seat, bridge->orders->engine.dialect->game))
            continue;
        if (!seat_knows_moves(seat) && !seat->sent.history) {
            link_ask(bridge->link, "history", seat->room);
            seat->sent.history = true;
        } else if (seat_knows_moves(seat) && (!next || is_more_urgent(seat, next))) {
            next = seat;
        }
    }
    if (!next || !engine_is_idle(bridge->engine) || bridge->is_finishing)
        return;
    struct turn turn = seat_turn(next, bridge->orders->move_time_ms, clock_ms());
    errand_limit_turn(&bridge->errand, &turn);
    bridge->served = next;
    engine_work_on(bridge->engine, &turn);
}

static void stop_serving(struct bridge *bridge, const struct seat *seat)
{
    if (bridge->served != seat)
        return;
    bridge->served = NULL;
    engine_cancel(bridge->engine);
}

/* The server */

static void drop_seat(struct bridge *bridge, const struct seat *seat)
{
    for (size_t i = 0; i < bridge->seats.count; i++) {
        if (bridge->seats.items[i] == seat) {
            stop_serving(bridge, seat);
            seat_free(vec_remove(&bridge->seats, i));
            return;
        }
    }
}

static void take_description(struct bridge *bridge, const cJSON *event)
{
    const char *room = json_get_string(event, "room", "");
    struct seat *seat = seat_find(&bridge->seats, room);
    if (!seat) {
        seat = seat_new(room);
        vec_push(&bridge->seats, seat);
    }
    bool was_seated = seat->team != 0;
    seat_describe(seat, event, link_name(bridge->link));
    if (seat->team != 0 && !was_seated)
        log_news("Seated in room %s.", seat->room);
}

static void take_leaving(struct bridge *bridge, const struct seat *seat)
{
    log_news("Left room %s.", seat->room);
    drop_seat(bridge, seat);
}

static void report_result(const struct seat *seat, const cJSON *result)
{
    const cJSON *winner = json_first(result, "winners");
    const char *outcome = json_get_bool(result, "void") ? "no result" : "drawn";
    if (winner)
        outcome = winner->valueint == seat->team ? "won" : "lost";
    log_news("Room %s, round %" PRId64 ": %s (%s).", seat->room,
             json_get_int(seat->state, "round", 0), outcome, json_get_string(result, "reason", ""));
}

static void take_state(struct bridge *bridge, struct seat *seat, const cJSON *state)
{
    bool has_changed = seat_take_state(seat, state, clock_ms());
    const cJSON *result = json_get(state, "result");
    if (bridge->served == seat && strcmp(json_get_string(result, "reason", ""), "timeout") == 0) {
        log_trouble("The engine hung or was too slow: its clock ran out in room %s.", seat->room);
        bridge->ending.failed = true;
    }
    if (has_changed || !seat_must_move(seat))
        stop_serving(bridge, seat);
    if (has_changed && seat->has_played && result)
        report_result(seat, result);
}

/* `stale` means only that a newer state is on its way. */
static void take_refusal(struct bridge *bridge, const cJSON *error)
{
    if (strcmp(json_get_string(error, "code", ""), "stale") != 0)
        log_trouble("The server refused %s: %s", json_get_string(error, "id", "a request"),
                    json_get_string(error, "message", ""));
    if (link_reply_to(error, "join"))
        drop_seat(bridge, seat_find(&bridge->seats, link_reply_to(error, "join")));
    else if (link_reply_to(error, "history"))
        link_start_over(bridge->link, "The engine cannot move without the round's history.");
}

static void take_message(struct bridge *bridge, const cJSON *message)
{
    struct seat *seat = seat_find(&bridge->seats, json_get_string(message, "room", ""));
    if (link_message_is(message, "error"))
        take_refusal(bridge, message);
    else if (link_message_is(message, "room") || link_message_is(message, "challenge"))
        take_description(bridge, message);
    else if (seat && link_message_is(message, "left"))
        take_leaving(bridge, seat);
    else if (link_message_is(message, "withdrawn"))
        drop_seat(bridge, seat);
    else if (seat && link_message_is(message, "state"))
        take_state(bridge, seat, message);
    else if (seat && link_reply_to(message, "history"))
        seat_take_history(seat, message);
}

static void follow_errand(struct bridge *bridge)
{
    if (bridge->errand.is_over)
        finish(bridge, bridge->errand.failure.data);
}

static void on_message(void *context, const cJSON *message)
{
    struct bridge *bridge = context;
    if (!errand_hear(&bridge->errand, bridge->link, message))
        take_message(bridge, message);
    follow_errand(bridge);
    manners_tend(&bridge->seats, bridge->orders, bridge->link);
    serve_turns(bridge);
}

static void on_entered(void *context, const cJSON *reply)
{
    struct bridge *bridge = context;
    const struct orders *orders = bridge->orders;
    log_news("%s is logged in as %s.%s", engine_name(bridge->engine), link_name(bridge->link),
             orders->room || orders->tournament ? "" : " Waiting for challenges.");
    errand_begin(&bridge->errand, bridge->link, reply);
    follow_errand(bridge);
}

/* The server tells all again after a resume. */
static void on_interrupted(void *context)
{
    struct bridge *bridge = context;
    while (bridge->seats.count > 0)
        drop_seat(bridge, bridge->seats.items[0]);
}

static void on_closed(void *context, const char *why)
{
    struct bridge *bridge = context;
    finish(bridge, why);
    event_base_loopbreak(bridge->base);
}

/* The engine */

static void on_idle(void *context)
{
    static const struct link_handlers handlers = {
        .entered = on_entered,
        .message = on_message,
        .interrupted = on_interrupted,
        .closed = on_closed,
    };
    struct bridge *bridge = context;
    const struct orders *orders = bridge->orders;
    if (!bridge->link)
        bridge->link = link_open(bridge->base, bridge->route, orders->target.name, orders->password,
                                 &handlers, bridge);
    bridge->served = NULL;
    serve_turns(bridge);
}

static void on_moved(void *context, const char *move)
{
    struct bridge *bridge = context;
    struct seat *seat = bridge->served;
    struct buf *request = link_request(bridge->link, "move", seat->room);
    json_string(request, "move", move);
    json_int(request, "seq", json_get_int(seat->state, "seq", 0));
    link_send(bridge->link);
    seat->sent.move = true;
    bridge->served = NULL;
}

/* One position that breaks the engine costs that round, and no other. */
static void on_failed(void *context, const char *why, bool is_hopeless)
{
    struct bridge *bridge = context;
    struct seat *seat = bridge->served;
    bridge->served = NULL;
    if (is_hopeless) {
        finish(bridge, why);
    } else if (!seat || ++seat->faults < ENGINE_FAULTS_A_ROUND) {
        log_trouble("%s Starting it again.", why);
    } else {
        log_trouble("%s Resigning in room %s.", why, seat->room);
        manners_give_up(seat, bridge->link);
        bridge->ending.failed = true;
        if (bridge->orders->room)
            finish(bridge, NULL);
    }
}

/* Starting and ending */

static void on_signal(evutil_socket_t signal, short what, void *context)
{
    (void)what;
    struct bridge *bridge = context;
    bridge->ending.signal = signal;
    finish(bridge, NULL);
}

struct ending bridge_run(const struct orders *orders, const struct route *route)
{
    static const struct engine_handlers handlers = {
        .idle = on_idle,
        .moved = on_moved,
        .failed = on_failed,
    };
    struct bridge bridge = {
        .orders = orders,
        .route = route,
        .base = event_base_new(),
        .errand = {.orders = orders},
    };
    if (!bridge.base) {
        log_trouble("Cannot start an event loop.");
        return (struct ending){.failed = true};
    }
    struct event *signals[COUNT_OF(heard_signals)];
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        signals[i] = evsignal_new(bridge.base, heard_signals[i], on_signal, &bridge);
        program_hear_signal(signals[i]);
    }
    bridge.engine = engine_new(bridge.base, &orders->engine, &handlers, &bridge);

    event_base_dispatch(bridge.base);

    on_interrupted(&bridge);
    vec_free(&bridge.seats);
    link_free(bridge.link);
    engine_free(bridge.engine);
    buf_free(&bridge.errand.failure);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        event_free(signals[i]);
    event_base_free(bridge.base);
    return bridge.ending;
}
