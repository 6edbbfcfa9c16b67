#include "ui/session/pages/history.h"

#include <limits.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/room_read.h"
#include "ui/session/pages/past.h"

static struct round_ref round_in_playback(const struct playback *playback)
{
    struct round_ref ref = {.round = playback->round};
    text_copy(ref.room, sizeof ref.room, playback->room);
    return ref;
}

bool history_find_round(struct ui_session *session, struct said said, struct round_ref *ref)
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
    past_tell_faults(session, reply);
    session->model.steps++;
}

void history_show(struct ui_session *session, struct said said)
{
    struct round_ref ref;
    if (!*said.rest && !session->model.room && !session->model.playback)
        past_list(session, (struct said){.word = "past", .rest = ""});
    else if (history_find_round(session, said, &ref))
        step_to(session, ref, 0, on_history);
}

/* In a script a bare number counts single moves, however the game numbers them for people. */
static int move_named(const struct ui_session *session, const char *text)
{
    bool counts_singly = session->scripted && !strchr(text, '.');
    return numbering_read(
        counts_singly ? (struct numbering){0} : session->model.playback->numbering, text);
}

void history_goto(struct ui_session *session, struct said said)
{
    const struct playback *playback = session->model.playback;
    int at = move_named(session, said.rest);
    if (at < 0 || at > playback->move_count)
        session_refuse(session, "The moves are numbered %d to %d.",
                       numbering_number(playback->numbering, 1),
                       numbering_number(playback->numbering, playback->move_count));
    else
        step_to(session, round_in_playback(playback), at, on_step);
}

void history_step(struct ui_session *session, struct said said)
{
    const struct playback *playback = session->model.playback;
    int at = words_equal(said.word, "next")   ? playback->at + 1
             : words_equal(said.word, "prev") ? playback->at - 1
             : words_equal(said.word, "last") ? playback->move_count
                                              : 0;
    if (at < 0 || at > playback->move_count)
        session_inform(session, "This is the %s of the round.", at < 0 ? "start" : "end");
    else
        step_to(session, round_in_playback(playback), at, on_step);
}

void history_mistake(struct ui_session *session, struct said said)
{
    (void)said;
    const struct playback *playback = session->model.playback;
    const struct ui_review_mistake *mistake =
        ui_review_next_mistake(&playback->review, playback->at);
    if (mistake)
        step_to(session, round_in_playback(playback), mistake->move.number, on_step);
    else
        session_refuse(session, "No mistake is known in this round; review looks for them.");
}

/* At the first mistake, or else at the end. Released scripts know only of proven mistakes. */
static int review_opens_at(const struct ui_session *session)
{
    const struct playback *playback = session->model.playback;
    for (size_t i = 0; i < playback->review.mistake_count; i++)
        if (playback->review.mistakes[i].proven || !session->scripted)
            return playback->review.mistakes[i].move.number;
    return playback->move_count;
}

static void on_review(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct playback *playback = session->model.playback;
    if (!playback)
        return;
    ui_review_read(&playback->review, reply, playback->move_count);
    struct buf summary = {0};
    ui_review_summarise(&playback->review, playback->numbering, playback->move_count, &summary);
    session_notify(session, "%s", buf_text(&summary));
    buf_free(&summary);
    step_to(session, round_in_playback(playback), review_opens_at(session), on_step);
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
    past_tell_faults(session, reply);
    struct pending *review =
        ask_of_round(session, "review", round_in_playback(session->model.playback), on_review);
    review->on_error = on_review_refused;
    review->number = was_open;
    request_end(session);
}

void history_review(struct ui_session *session, struct said said)
{
    struct round_ref ref;
    if (history_find_round(session, said, &ref))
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
    if (!history_find_round(session, said, &ref))
        return;
    ask_of_round(session, "export", ref, on_export);
    request_end(session);
}

static void on_position(struct ui_session *session, const struct pending *pending,
                        const cJSON *reply)
{
    (void)pending;
    const struct catalog_game *game =
        catalog_game(&session->model.catalog, json_get_string(reply, "game", ""));
    if (!game || !json_get(reply, "position")) {
        session_refuse(session, "This game has no notation for positions.");
        return;
    }
    struct page *page = page_new("The position in %s", game->notation);
    page_add(page, PAGE_ROW, "%s", json_get_string(reply, "position", ""));
    if (json_get(reply, "setup")) {
        page_add(page, PAGE_HEADING, "The round began from");
        page_add(page, PAGE_ROW, "%s", json_get_string(reply, "setup", ""));
    }
    page_add(page, PAGE_PROSE,
             "To play from it, add setup and that line to a command such as: create %s", game->id);
    page_add_button(page, "Play on from here", "local %s setup %s", game->id,
                    json_get_string(reply, "position", ""));
    model_open_page(&session->model, page);
}

void history_position(struct ui_session *session, struct said said)
{
    const struct playback *playback = session->model.playback;
    struct round_ref ref;
    if (!history_find_round(session, said, &ref))
        return;
    ask_of_round(session, "history", ref, on_position);
    if (playback && !*said.rest)
        json_int(&session->requests, "at", playback->at);
    request_end(session);
}
