#include "ui/session/tournaments/tournament_page.h"

#include <stdio.h>

#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/pages/paging.h"
#include "ui/session/tournaments/standings.h"
#include "ui/session/tournaments/tournament_news.h"

enum { REFRESH_MS = SECOND_MS, MOST_BOARDS = 256, PAGE_COLS = 100, SCREEN_MARGIN_COLS = 3 };

static bool is_open(const struct ui_session *session)
{
    return session->model.page && session->model.pages == session->standings.page;
}

static void write_way_in(struct page *page, const struct model *model,
                         const struct ui_tournament *tournament)
{
    struct buf way = {0}, link = {0};
    model_way_in(model, &way);
    bool has_link = model_write_link(model, "tournament", tournament->id, &link);
    page_add(page, PAGE_PROSE, "Players connect%s and type: enter %s%s%s%s", buf_text(&way),
             tournament->id, tournament->team_size > 1 ? " TEAM" : "",
             has_link ? ". Or they open " : "", buf_text(&link));
    buf_free(&way);
    buf_free(&link);
}

static struct page *begin_page(const struct model *model, const struct ui_tournament *tournament)
{
    struct buf progress = {0};
    ui_tournament_progress(tournament, &progress);
    struct page *page = page_new("%s: %s", tournament->title, buf_text(&progress));
    buf_free(&progress);
    page_add(page, PAGE_PROSE, "%s. Organised by %s; its code is %s.%s%s%s", tournament->terms,
             tournament->organiser, tournament->id,
             ui_tournament_is_entered(tournament) ? " You are entered." : "",
             *tournament->note ? " " : "", tournament->note);
    if (tournament->status == TOURNAMENT_WAITING && !ui_tournament_is_entered(tournament))
        write_way_in(page, model, tournament);
    return page;
}

static void write_winner(struct page *page, const cJSON *reply)
{
    struct buf text = {0};
    if (standings_name_winner(reply, &text))
        page_add(page, PAGE_HEADING, "%s", buf_text(&text));
    buf_free(&text);
}

static void write_board(struct page *page, const cJSON *board)
{
    char room[UI_ROOM_SIZE], command[UI_PHRASE_SIZE] = "";
    bool over = json_get_bool(board, "over");
    json_in_word(room, sizeof room, json_get(board, "room"));
    if (*room)
        snprintf(command, sizeof command, "%s %s", over ? "past room" : "watch", room);
    struct buf text = {0};
    buf_printf(&text, "Board %d: ", json_in_natural(board, "board"));
    json_in_join(json_get(board, "names"), " vs ", &text);
    const char *separator = ", ";
    JSON_IN_EACH (half_points, board, "half_points", 2) {
        buf_add_text(&text, separator);
        standings_add_points(MAX(half_points->valueint, 0), 2, &text);
        separator = "-";
    }
    page_add_choice(page, command, "%s%s", buf_text(&text),
                    !over                               ? ", in play"
                    : json_get_bool(board, "corrected") ? ", corrected"
                                                        : "");
    buf_free(&text);
}

static void add_buttons(struct ui_session *session, struct page *page, const cJSON *reply,
                        const struct ui_tournament *tournament)
{
    static const struct {
        const char *request, *label, *command;
    } actions[] = {
        {"tournament_join", "Take part", "enter"},
        {"tournament_start", "Start", "tournament start"},
        {"tournament_bot", "Add a bot", "tournament bot"},
        {"tournament_result", "Correct a result", "tournament result"},
        /* `may` has no word for removing, which is for those who may cancel. */
        {"tournament_cancel", "Remove someone", "tournament remove"},
        {"tournament_cancel", "Cancel it", "tournament cancel"},
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        bool pointless =
            tournament->entrants == 0 && words_equal(actions[i].command, "tournament remove");
        if (!pointless && json_in_has_text(reply, "may", actions[i].request))
            page_add_button(page, actions[i].label, "%s", actions[i].command);
    }
    if (ui_tournament_is_entered(tournament))
        page_add_button(page, "Withdraw", "withdraw");
    if (tournament->stage == 0)
        return;
    page_add_button(page, "Past rounds", "past tournament");
    page_add_button(page, "Results as CSV", "%s",
                    session->saver ? "save results" : "tournament export");
    page_add_button(page, "All games", "%s",
                    session->saver ? "save rounds" : "tournament export rounds");
}

static struct page *write_page(struct ui_session *session, const cJSON *reply)
{
    const struct ui_tournament *tournament = tournament_news_keep(session, reply);
    struct page *page = begin_page(&session->model, tournament);
    write_winner(page, reply);
    size_t cols =
        MIN(session->cols, (size_t)PAGE_COLS) - (session->full_screen ? SCREEN_MARGIN_COLS : 1);
    if (json_first(reply, "standings"))
        standings_write(page, reply, tournament->games, cols);
    if (json_first(reply, "boards"))
        page_add(page, PAGE_HEADING, "The boards of round %d",
                 session->standings.stage > 0 ? session->standings.stage : tournament->stage);
    JSON_IN_EACH (board, reply, "boards", MOST_BOARDS)
        write_board(page, board);
    if (json_get(reply, "bye"))
        page_add(page, PAGE_ROW, "     Bye: %s", json_get_string(reply, "bye", ""));
    struct buf countdown = {0};
    if (!session->full_screen &&
        ui_tournament_countdown(tournament, session->model.now_ms, &countdown))
        page_add(page, PAGE_PROSE, "%s", buf_text(&countdown));
    buf_free(&countdown);
    add_buttons(session, page, reply, tournament);
    return page;
}

/* `pending->number` is whether it only refreshes the page, which must keep its place and focus. */
static void on_tournament(struct ui_session *session, const struct pending *pending,
                          const cJSON *reply)
{
    struct model *model = &session->model;
    if (pending->number && !is_open(session))
        return;
    unsigned pages = model->pages;
    json_in_word(model->tournament, sizeof model->tournament, json_get(reply, "tournament"));
    paging_open(session, write_page(session, reply), "tournament after", reply);
    if (pending->number && session->full_screen)
        model->pages = pages;
    session->standings.page = model->pages;
}

static void on_refused(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    session->standings.awaited = false;
    session->standings.stage = 0;
    session->standings.after[0] = '\0';
    request_show_error(session, pending, reply);
}

static void follow(struct ui_session *session, const char *id)
{
    char *followed = session->standings.followed;
    const char *const ids[] = {followed, id};
    for (size_t on = 0; on < COUNT_OF(ids) && !words_equal(followed, id); on++) {
        if (!*ids[on])
            continue;
        request_begin(session, "tournament_follow", NULL)->on_error = request_ignore_error;
        json_string(&session->requests, "tournament", ids[on]);
        json_bool(&session->requests, "on", on);
        request_end(session);
    }
    text_copy(followed, UI_ROOM_SIZE, id);
}

/* Following comes first, so that no change falls between the two. */
static void fetch(struct ui_session *session, const char *id, bool refreshes)
{
    follow(session, id);
    session->standings.stale = false;
    session->standings.refresh_at_ms = session->model.now_ms + REFRESH_MS;
    struct pending *pending =
        paging_begin(session, "tournament", session->standings.after, on_tournament);
    pending->on_error = on_refused;
    pending->number = refreshes;
    json_string(&session->requests, "tournament", id);
    if (session->standings.stage > 0)
        json_int(&session->requests, "stage", session->standings.stage);
    request_end(session);
}

void tournament_page_show(struct ui_session *session, const char *id, int stage, const char *after)
{
    session->standings.stage = stage;
    text_copy(session->standings.after, sizeof session->standings.after, after);
    fetch(session, id, false);
}

int64_t tournament_page_deadline_ms(const struct ui_session *session)
{
    bool due = session->standings.stale && is_open(session) && session->model.connected &&
               session->pending.count == 0;
    return !due ? NEVER : session->full_screen ? session->standings.refresh_at_ms : 0;
}

void tournament_page_follow_up(struct ui_session *session)
{
    const struct model *model = &session->model;
    if (!model->connected || session->pending.count > 0)
        return;
    if (!is_open(session)) {
        session->standings.awaited = false;
        follow(session, "");
    } else if (!words_equal(session->standings.followed, model->tournament) ||
               tournament_page_deadline_ms(session) <= model->now_ms) {
        fetch(session, model->tournament, true);
    }
}
