#include "ui/session/tournaments/tournament_news.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/tournaments/standings.h"

/* A place for one more: a new one, or that of one which matters least. */
static struct ui_tournament *make_room(struct model *model)
{
    struct vec *all = &model->tournaments;
    if (all->count < UI_MAX_TOURNAMENTS) {
        vec_push(all, alloc_zeroed(1, sizeof(struct ui_tournament)));
        return all->items[all->count - 1];
    }
    for (size_t i = 0; i < all->count; i++)
        if (!ui_tournament_is_entered(all->items[i]))
            return all->items[i];
    return all->items[0];
}

const struct ui_tournament *tournament_news_keep(struct ui_session *session, const cJSON *entry)
{
    struct model *model = &session->model;
    struct ui_tournament read;
    ui_tournament_read(&read, entry, &model->catalog, model->now_ms);
    struct ui_tournament *kept = model_tournament(model, read.id);
    kept = kept ? kept : make_room(model);
    *kept = read;
    if (read.status == TOURNAMENT_OVER && words_equal(read.id, session->standings.followed))
        session->standings.awaited = false;
    return kept;
}

static void tell_progress(struct ui_session *session, const struct ui_tournament *before,
                          const struct ui_tournament *now)
{
    const struct model *model = &session->model;
    bool moved_on = now->status != before->status || now->stage != before->stage ||
                    (now->status == TOURNAMENT_WAITING && now->entrants != before->entrants);
    bool is_shown = session->full_screen && !model->room; /* at home, and on its page */
    struct buf text = {0};
    if (moved_on && (!is_shown || now->status == TOURNAMENT_OVER)) {
        ui_tournament_progress(now, &text);
        session_inform(session, "%s: %s.%s%s", now->title, buf_text(&text), *now->note ? " " : "",
                       now->note);
    }
    buf_clear(&text);
    if (!is_shown && (moved_on || before->next_at_ms == 0) && now->status == TOURNAMENT_PLAYING &&
        ui_tournament_countdown(now, model->now_ms, &text))
        session_notify(session, "%s", buf_text(&text));
    buf_free(&text);
}

/* `pending->text` is the title. */
static void on_final_table(struct ui_session *session, const struct pending *pending,
                           const cJSON *reply)
{
    struct buf text = {0};
    if (standings_name_winner(reply, &text))
        session_notify(session, "%s: %s", pending->text, buf_text(&text));
    buf_free(&text);
}

/* The event does not say. */
static void ask_who_won(struct ui_session *session, const struct ui_tournament *tournament)
{
    struct pending *pending = request_begin(session, "tournament", on_final_table);
    pending->on_error = request_ignore_error;
    text_copy(pending->text, sizeof pending->text, tournament->title);
    json_string(&session->requests, "tournament", tournament->id);
    request_end(session);
}

void tournament_news_hear(struct ui_session *session, const cJSON *event)
{
    const struct ui_tournament *known =
        model_tournament(&session->model, json_get_string(event, "tournament", ""));
    struct ui_tournament before = known ? *known : (struct ui_tournament){0};
    const struct ui_tournament *now = tournament_news_keep(session, event);
    if (!known)
        return;
    if (now->withdrawn && !before.withdrawn)
        session_notify(session, "%s: you are withdrawn.", now->title);
    tell_progress(session, &before, now);
    /* Line mode prints the standings again only when they are final. */
    bool has_ended = now->status == TOURNAMENT_OVER && before.status != TOURNAMENT_OVER;
    if (words_equal(now->id, session->standings.followed) && (session->full_screen || has_ended))
        session->standings.stale = true;
    else if (has_ended && !now->cancelled)
        ask_who_won(session, now);
}
