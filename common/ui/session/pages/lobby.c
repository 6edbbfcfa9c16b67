#include "ui/session/pages/lobby.h"

#include "base/time_units.h"

enum { SOONEST_MS = 15 * SECOND_MS, LATEST_MS = 120 * SECOND_MS, IDLE_TO_WAIT = 4 };

/* `pending->number` is its kind. */
static void on_listing(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    struct model *model = &session->model;
    if (session->lobby_on)
        listing_read(&model->lobby[pending->number], (enum listing_kind)pending->number, reply,
                     &model->catalog);
}

static void fetch(struct ui_session *session, enum listing_kind kind)
{
    struct pending *pending = request_begin(session, listing_name(kind), on_listing);
    pending->on_error = request_ignore_error;
    pending->number = (int)kind;
    request_end(session);
    session->lobby_fetched_ms = session->model.now_ms;
}

static void follow(struct ui_session *session, bool on)
{
    struct model *model = &session->model;
    session->lobby_on = on;
    request_begin(session, "lobby", NULL)->on_error = request_ignore_error;
    json_bool(&session->requests, "on", on);
    request_end(session);
    model_forget_lobby(model);
    const bool offered[LISTING_KINDS] = {[LISTING_SEEKS] = !model->catalog.first_release,
                                         [LISTING_TOURNAMENTS] = model->catalog.has_tournaments,
                                         [LISTING_ROOMS] = true};
    for (enum listing_kind kind = 0; kind < LISTING_KINDS && on; kind++)
        if (offered[kind])
            fetch(session, kind);
}

/* No event tells of a new tournament, so the list is asked for again. The longer a keyboard has
 * been idle the less often, as a server may have thousands of those. */
int64_t lobby_deadline_ms(const struct ui_session *session)
{
    if (!session->lobby_on || !session->model.catalog.has_tournaments || session->pending.count > 0)
        return NEVER;
    int64_t idle_ms = session->lobby_fetched_ms - session->last_key_ms;
    return session->lobby_fetched_ms + MAX(SOONEST_MS, MIN(idle_ms / IDLE_TO_WAIT, LATEST_MS));
}

void lobby_follow_up(struct ui_session *session)
{
    const struct model *model = &session->model;
    bool wanted = session->full_screen && model_location(model) == AT_HOME && !model->page;
    if (!model->connected || (wanted && session->pending.count > 0))
        return;
    if (wanted != session->lobby_on)
        follow(session, wanted);
    else if (lobby_deadline_ms(session) <= model->now_ms)
        fetch(session, LISTING_TOURNAMENTS);
}
