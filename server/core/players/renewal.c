#include "core/players/renewal.h"

#include "core/players/player_record.h"
#include "core/players/token.h"
#include "core/runtime/session.h"

/* The walk takes short steps, as each renewal is a write. */
enum { STEP_SESSIONS = 64, STEP_EVERY_MS = 20 };

static void take_step(struct timer *timer)
{
    struct core *core = CONTAINER_OF(timer, struct core, players.renewal.timer);
    struct renewal *renewal = &core->players.renewal;
    size_t end = MIN(renewal->next + STEP_SESSIONS, core->lobby.online.count);
    for (; renewal->next < end; renewal->next++) {
        struct session *session =
            CONTAINER_OF(core->lobby.online.items[renewal->next], struct session, online);
        if (token_renew(map_get(&core->players.tokens, session->token)))
            player_save(session->player);
    }
    if (end < core->lobby.online.count) {
        timer_wake_by(&core->runtime.timers, timer, core->now.ms + STEP_EVERY_MS);
        return;
    }
    renewal->next = 0;
    renewal->due_s = core->now.unix_s + RENEW_EVERY_S;
    renewal_schedule(core);
}

void renewal_schedule(struct core *core)
{
    struct renewal *renewal = &core->players.renewal;
    int64_t wait_s = MAX(renewal->due_s - core->now.unix_s, 0);
    renewal->timer.fire = take_step;
    if (core->lobby.online.count == 0) {
        timer_stop(&core->runtime.timers, &renewal->timer);
        renewal->next = 0;
    } else if (renewal->next == 0) {
        timer_wake_by(&core->runtime.timers, &renewal->timer, core->now.ms + wait_s * SECOND_MS);
    }
}
