#include "ui/session/pages/history.h"

#include <limits.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/room_read.h"
#include "ui/session/pages/lists.h"

struct round_ref {
    char room[UI_ROOM_SIZE];
    int64_t round; /* 0 for the latest */
};

static struct round_ref round_in_playback(const struct playback *playback)
{
    struct round_ref ref = {.round = playback->round};
    text_copy(ref.room, sizeof ref.room, playback->room);
    return ref;
}

/* The round that the words name: [CODE] [ROUND], and by default the one being looked at. */
static bool find_round(struct ui_session *session, struct said said, struct round_ref *ref)
{
    const struct model *model = &session->model;
    enum { LONGEST_ROUND_NUMBER = 5 };
    *ref = model->playback ? round_in_playback(model->playback) : (struct round_ref){0};
    if (!model->playback && model->room)
        text_copy(ref->room, sizeof ref->room, model->room->id);
    bool only_round = *ref->room && strlen(said.rest) < LONGEST_ROUND_NUMBER &&
                      text_to_int(said.rest, 1, INT_MAX, &ref->round);
    if (*said.rest && !only_round) {
        ref->round = 0;
        words_take(&said.rest, ref->room, sizeof ref->room);
        if (*said.rest && !text_to_int(said.rest, 1, INT_MAX, &ref->round))
            ref->room[0] = '\0';
    }
    if (!*ref->room)
        session_refuse(session, "Which round? Type past to choose one, or: %s CODE [ROUND]",
                       said.word);
    return *ref->room != '\0';
}

static struct pending *ask_of_round(struct ui_session *session, const char *type,
                                    struct round_ref ref, reply_handler *on_ok)
{
    struct pending *pending = request_begin_in(session, type, ref.room, on_ok);
    if (ref.round > 0)
        json_int(&session->requests, "round", ref.round);
    return pending;
}

static void on_missed_moves(struct ui_session *session, const struct pending *pending,
                            const cJSON *reply)
{
    struct ui_room *room = model_room(&session->model, pending->text);
    if (room)
        ui_room_read_history(room, reply);
}

void history_missed_moves(struct ui_session *session)
{
    struct ui_room *room = session->model.room;
    if (!room || !room->moves_missed || !session->full_screen || !session->model.connected)
        return;
    room->moves_missed = false;
    struct pending *pending = request_begin_in(session, "history", room->id, on_missed_moves);
    pending->on_error = request_ignore_error;
    text_copy(pending->text, sizeof pending->text, room->id);
    request_end(session);
}

/* `pending->number` is how many moves the view shows. */
static void on_step(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct model *model = &session->model;
    if (!model->playback)
        return;
    playback_read(model->playback, reply, &model->catalog, pending->number);
    model->steps++;
}

static void step_to(struct ui_session *session, struct round_ref ref, int at, reply_handler *on_ok)
{
    ask_of_round(session, "history", ref, on_ok)->number = at;
    json_int(&session->requests, "at", at);
    request_end(session);
}

static void open_playback(struct ui_session *session, const cJSON *reply)
{
    struct model *model = &session->model;
    model_close_setup(model);
    model_close_playback(model);
    model->playback = alloc_zeroed(1, sizeof *model->playback);
    playback_read(model->playback, reply, &model->catalog, 0);
}

static void on_history(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    open_playback(session, reply);
    session->model.steps++;
}

void history_show(struct ui_session *session, struct said said)
{
    struct round_ref ref;
    if (!*said.rest && !session->model.room && !session->model.playback)
        lists_past(session, (struct said){.word = "past", .rest = ""});
    else if (find_round(session, said, &ref))
        step_to(session, ref, 0, on_history);
}

void history_step(struct ui_session *session, struct said said)
{
    const struct playback *playback = session->model.playback;
    int64_t at = words_equal(said.word, "next")   ? playback->at + 1
                 : words_equal(said.word, "prev") ? playback->at - 1
                 : words_equal(said.word, "last") ? playback->move_count
                                                  : 0;
    if (words_equal(said.word, "goto") && !text_to_int(said.rest, 0, playback->move_count, &at))
        session_refuse(session, "The moves are numbered 1 to %d.", playback->move_count);
    else if (at < 0 || at > playback->move_count)
        session_inform(session, "This is the %s of the round.", at < 0 ? "start" : "end");
    else
        step_to(session, round_in_playback(playback), (int)at, on_step);
}

static void tell_review(struct ui_session *session, const struct playback *playback,
                        int proven_from)
{
    struct buf moves = {0};
    for (size_t i = 0; i < playback->mistake_count; i++)
        buf_printf(&moves, "%s%d", i > 0 ? ", " : "", playback->mistakes[i].at + 1);
    if (moves.len > 0)
        session_notify(session, "The review found %s %s.",
                       playback->mistake_count > 1 ? "mistakes at moves" : "a mistake at move",
                       buf_text(&moves));
    buf_free(&moves);
    if (proven_from >= playback->move_count && proven_from > 0)
        session_inform(session, "No move of this round could be proven right or wrong in time.");
    else if (proven_from > 0 && playback->mistake_count > 0)
        session_inform(session, "Moves before move %d could not be proven.", proven_from + 1);
    else if (proven_from > 0)
        session_inform(session,
                       "Nothing was proven to be thrown away. The round was already decided by "
                       "move %d, and the moves up to there could not be proven right or wrong.",
                       proven_from);
    else if (playback->mistake_count == 0)
        session_inform(session, "Nobody made a mistake: every move kept the best result.");
}

/* It opens at the first mistake, or else at the end. */
static void on_review(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct playback *playback = session->model.playback;
    if (!playback)
        return;
    playback_read_review(playback, reply);
    tell_review(session, playback, json_in_natural(reply, "proven_from"));
    int at = playback->mistake_count > 0 ? playback->mistakes[0].at + 1 : playback->move_count;
    step_to(session, round_in_playback(playback), MIN(at, playback->move_count), on_step);
}

/* `pending->number` is whether the round was being stepped through already. */
static void on_review_refused(struct ui_session *session, const struct pending *pending,
                              const cJSON *reply)
{
    if (!pending->number)
        model_close_playback(&session->model);
    request_show_error(session, pending, reply);
}

static void on_round_to_review(struct ui_session *session, const struct pending *pending,
                               const cJSON *reply)
{
    (void)pending;
    bool was_open = session->model.playback != NULL;
    open_playback(session, reply);
    struct pending *review =
        ask_of_round(session, "review", round_in_playback(session->model.playback), on_review);
    review->on_error = on_review_refused;
    review->number = was_open;
    request_end(session);
}

void history_review(struct ui_session *session, struct said said)
{
    struct round_ref ref;
    if (find_round(session, said, &ref))
        step_to(session, ref, 0, on_round_to_review);
}

static void on_export(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("The round as text");
    page_add_text(page, PAGE_ROW, json_get_string(reply, "text", ""));
    model_open_page(&session->model, page);
}

void history_export(struct ui_session *session, struct said said)
{
    struct round_ref ref;
    if (!find_round(session, said, &ref))
        return;
    ask_of_round(session, "export", ref, on_export);
    request_end(session);
}
