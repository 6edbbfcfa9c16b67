#include "core/lobby/pairing.h"

#include <math.h>

#include "base/alloc.h"
#include "core/lobby/room_create.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/rooms/seating.h"
#include "core/runtime/driver.h"
#include "core/runtime/task.h"
#include "proto/json_write.h"

enum { FIRST_WINDOW = 100, WINDOW_PER_SECOND = 25 };

/* Those who will share a room. */
struct party {
    size_t count;
    struct seek *seeks[GAME_MAX_SIDES];
};

void pairing_cancel(struct session *session)
{
    struct core *core = session->core;
    if (!session->seek)
        return;
    seek_list_remove(session->seek);
    timer_stop(&core->runtime.timers, &session->seek->retry);
    task_cancel(&session->seek->turn);
    free(session->seek);
    session->seek = NULL;
    session_note_change(session);
}

static bool same_terms(const struct seek *a, const struct seek *b)
{
    return variant_equal(&a->variant, &b->variant) && settings_equal(&a->settings, &b->settings);
}

static double rating_gap(const struct seek *a, const struct seek *b)
{
    return fabs(a->rating - b->rating);
}

bool pairing_may_meet(const struct player *player, const struct seek *seek)
{
    const struct player *seeker = seek->session->player;
    struct refusal full = {0};
    bool has_room = room_create_may_enter(seeker, &full) &&
                    (!seek->settings.clock.over_days || room_create_may_be_slow(seeker, &full));
    buf_free(&full.message);
    return has_room && !player_ignores(player, seeker) && !player_ignores(seeker, player);
}

static bool suits(const struct seek *a, const struct seek *b)
{
    const struct player *one = a->session->player;
    int64_t waited_s = (one->core->now.ms - MIN(a->since_ms, b->since_ms)) / SECOND_MS;
    return a != b && same_terms(a, b) &&
           rating_gap(a, b) <= (double)(FIRST_WINDOW + WINDOW_PER_SECOND * waited_s) &&
           pairing_may_meet(one, b);
}

static bool suits_all(const struct party *party, const struct seek *seek)
{
    for (size_t i = 0; i < party->count; i++)
        if (!suits(party->seeks[i], seek))
            return false;
    return true;
}

static bool add_nearest(struct party *party)
{
    const struct seek *first = party->seeks[0];
    struct seek *nearest = NULL;
    const struct vec *seeks = &first->session->core->lobby.seeks;
    for (size_t i = 0; i < seeks->count; i++) {
        struct seek *seek = CONTAINER_OF(seeks->items[i], struct seek, listing);
        if ((!nearest || rating_gap(seek, first) < rating_gap(nearest, first)) &&
            suits_all(party, seek))
            nearest = seek;
    }
    if (nearest)
        party->seeks[party->count++] = nearest;
    return nearest != NULL;
}

static void seat_party(struct room *room, const struct party *party)
{
    size_t first_team = (size_t)(driver_random(room->core) % party->count);
    for (size_t i = 0; i < party->count; i++) {
        struct session *session = party->seeks[i]->session;
        size_t team = (first_team + i) % party->count;
        struct member *member = i == 0 ? room->host : room_add_member(room, session->player);
        seating_add_person(member, team);
        pairing_cancel(session);
        publish_paired(member, session);
    }
    referee_run(room);
}

/* When it succeeds, this seek and others are gone. `chosen` is NULL, or one that it has taken. */
static bool try_to_pair(struct seek *seek, struct seek *chosen)
{
    struct party party = {.count = chosen ? 2 : 1, .seeks = {seek, chosen}};
    while (party.count < variant_side_count(&seek->variant))
        if (!add_nearest(&party))
            return false;

    struct refusal no_space = {0};
    struct room *room = room_create_for(seek->session, &seek->variant, &seek->settings, &no_space);
    buf_free(&no_space.message);
    if (room)
        seat_party(room, &party);
    return room != NULL;
}

static void offer_bot_if_due(struct seek *seek)
{
    struct core *core = seek->session->core;
    if (seek->offered_bot || core->now.ms - seek->since_ms < SEEK_OFFERS_BOT_MS)
        return;
    seek->offered_bot = true;
    struct buf *event = session_event(core, "unpaired");
    game_json_write_variant(&seek->variant, event);
    json_end_message(event);
    session_send(seek->session, event);
}

static void look(struct seek *seek, struct seek *chosen)
{
    struct core *core = seek->session->core;
    if (try_to_pair(seek, chosen))
        return;
    if (!seek->listing.serial)
        seek_list_add(seek);
    offer_bot_if_due(seek);
    timer_wake_by(&core->runtime.timers, &seek->retry, core->now.ms + SECOND_MS);
}

static void look_again(struct task *turn)
{
    look(turn->owner, NULL);
}

static void on_retry(struct timer *timer)
{
    struct seek *seek = CONTAINER_OF(timer, struct seek, retry);
    task_await_turn(seek->session->core, session_payer(seek->session), seek, &seek->turn,
                    look_again);
}

static void begin(struct session *session, struct seek terms, struct seek *chosen)
{
    struct seek seek = {
        .session = session,
        .variant = terms.variant,
        .settings = terms.settings,
        .is_exclusive = terms.is_exclusive,
        .rating = terms.rating,
        .since_ms = session->core->now.ms,
        .retry.fire = on_retry,
    };
    pairing_cancel(session);
    session->seek = alloc_copy(&seek, sizeof seek);
    look(session->seek, chosen);
}

void pairing_seek(struct session *session, const struct variant *variant,
                  const struct settings *settings, bool is_exclusive)
{
    struct seek terms = {
        .variant = *variant,
        .settings = *settings,
        .is_exclusive = is_exclusive,
        .rating = player_glicko(session->player, variant->game).rating,
    };
    begin(session, terms, NULL);
}

void pairing_take(struct session *session, struct seek *chosen)
{
    struct seek terms = *chosen;
    terms.is_exclusive = true;
    begin(session, terms, chosen);
}
