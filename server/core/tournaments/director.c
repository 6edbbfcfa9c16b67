#include "core/tournaments/director.h"

#include "base/alloc.h"
#include "base/text.h"
#include "core/referee/referee.h"
#include "core/runtime/driver.h"
#include "core/runtime/task.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/format.h"
#include "core/tournaments/tournament_json.h"
#include "core/tournaments/tournament_record.h"

enum {
    BOARDS_BY_TURN = 16,      /* so that a large stage does not hold up the loop */
    QUICKLY_PAIRED = 64,      /* entrants; more wait with the longer searches */
    LOOK_AGAIN_MS = MINUTE_MS /* at the calendar, which can jump */
};

#define TOO_FEW "Fewer than two entrants were left."

/* For a new status, stage or pause, which everyone hears of at once. */
static void note_progress(struct tournament *tournament)
{
    tournament_save_heading(tournament);
    tournament->announce_ms = tournament->core->now.ms;
}

static void end(struct tournament *tournament, const char *note)
{
    tournament->status = STATUS_OVER;
    text_copy(tournament->note, sizeof tournament->note, note);
    note_progress(tournament);
}

void director_cancel(struct tournament *tournament, const char *note)
{
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (struct match *match = range.first; match < range.end; match++)
        if (!match->over)
            boards_break_off(tournament, match);
    tournament->cancelled = true;
    end(tournament, note);
}

/* With a bye or without, `pairs` matches a stage take this many stages to go round. */
static int64_t round_robin_stages(size_t pairs)
{
    return 2 * (int64_t)pairs - 1;
}

void director_start(struct tournament *tournament)
{
    tournament->status = STATUS_PLAYING;
    if (tournament->terms.format == FORMAT_ROUND_ROBIN)
        tournament->stages = round_robin_stages((tournament_count_in(tournament) + 1) / 2);
    note_progress(tournament);
}

/* This and the others that move it on return when to look again. */
static int64_t await_start(struct tournament *tournament)
{
    struct moment now = tournament->core->now;
    int64_t starts_s = tournament->terms.starts_s;
    int64_t left_s = (starts_s ? starts_s : tournament->created_s + MAX_UNSTARTED_S) - now.unix_s;
    if (left_s > 0)
        return now.ms + MIN(left_s * SECOND_MS, starts_s ? LOOK_AGAIN_MS : DAY_MS);
    if (!starts_s)
        director_cancel(tournament, "It was never started.");
    else if (tournament_count_in(tournament) < 2)
        director_cancel(tournament, "Fewer than two had entered when it was to start.");
    else
        director_start(tournament);
    return NEVER;
}

/* The task's `input` holds a copy of the matches so far. */
struct pairing_task {
    struct task task;
    enum format format;
    struct pairing_problem problem;
    bool is_in[MAX_SWISS_ENTRANTS];
    size_t count;
    struct match matches[(MAX_SWISS_ENTRANTS + 1) / 2];
};

static void pair(struct job *job, const struct effort *unused)
{
    (void)unused;
    struct pairing_task *pairing = CONTAINER_OF(job, struct pairing_task, task.job);
    pairing->count = (pairing->format == FORMAT_SWISS ? swiss_pair : round_robin_pair)(
        &pairing->problem, pairing->matches);
}

/* Someone who has withdrawn since the pairing began forfeits it. */
static void begin_stage(struct task *task)
{
    struct pairing_task *pairing = CONTAINER_OF(task, struct pairing_task, task);
    struct tournament *tournament = task->owner;
    if (++tournament->stage == 1 && pairing->format == FORMAT_ROUND_ROBIN)
        tournament->stages = round_robin_stages(pairing->count);
    for (size_t i = 0; i < pairing->count; i++) {
        pairing->matches[i].stage = (uint16_t)tournament->stage;
        pairing->matches[i].board = (uint16_t)(match_is_bye(&pairing->matches[i]) ? 0 : i + 1);
    }
    tournament_add_matches(tournament, pairing->matches, pairing->count);
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++)
        tournament_save_match(tournament, match);
    tournament->next_stage_ms = NEVER;
    note_progress(tournament);
    director_run(tournament);
}

static void start_pairing(struct tournament *tournament)
{
    struct pairing_task *pairing = task_new(tournament->core, JOB_SEARCH, sizeof *pairing);
    struct task *task = &pairing->task;
    struct crosstable table = tournament_crosstable(tournament);
    buf_add(&task->input, table.matches, table.match_count * sizeof *table.matches);
    table.matches = (void *)task->input.data;
    for (size_t i = 0; i < table.entrant_count; i++) {
        struct contestant *contestant = tournament_contestant(tournament, i);
        pairing->is_in[i] = !contestant->withdrawn;
        contestant->was_paired |= pairing->is_in[i];
    }
    pairing->format = tournament->terms.format;
    pairing->problem = (struct pairing_problem){
        .table = table, .is_in = pairing->is_in, .seed = driver_random(tournament->core)};
    task->job.run = pair;
    task->job.within_ms = table.entrant_count > QUICKLY_PAIRED ? SECOND_MS : 0;
    task_start(task, tournament->address, tournament, &tournament->pairing, begin_stage);
}

/* After a restart it goes on by the calendar, but leaves people a moment to come back. */
static void begin_pause(struct tournament *tournament)
{
    struct moment now = tournament->core->now;
    int64_t pause_s = tournament->terms.pause_s;
    if (tournament->stored_next_s)
        pause_s = MIN(pause_s, MAX(tournament->stored_next_s - now.unix_s, DEFAULT_PAUSE_S));
    tournament->stored_next_s = 0;
    tournament->next_stage_ms = now.ms + pause_s * SECOND_MS;
    note_progress(tournament);
}

/* A round robin that nobody is left to play goes on without pauses, so that its table is whole. */
static int64_t await_next_stage(struct tournament *tournament)
{
    int64_t now_ms = tournament->core->now.ms;
    bool can_play = tournament_count_in(tournament) >= 2;
    bool is_first = tournament->stage == 0;
    if (tournament->stage >= tournament->stages) {
        end(tournament, "");
        return NEVER;
    }
    if (!can_play && (is_first || tournament->terms.format == FORMAT_SWISS)) {
        end(tournament, TOO_FEW);
        return NEVER;
    }
    if (tournament->next_stage_ms == NEVER && !is_first && tournament->terms.pause_s > 0)
        begin_pause(tournament);
    if (can_play && tournament->next_stage_ms != NEVER && tournament->next_stage_ms > now_ms)
        return tournament->next_stage_ms;
    start_pairing(tournament);
    return NEVER;
}

/* A board that must wait for space holds up none that has a better claim to it. */
static int64_t open_boards(struct tournament *tournament)
{
    int64_t next_ms = NEVER;
    boards_recount(tournament);
    struct board_count taken = boards_taken(tournament);
    struct match_range range = tournament_stage(tournament, tournament->stage);
    size_t opened = 0;
    for (struct match *match = range.first; match < range.end; match++) {
        if (match->over || boards_room(tournament, match))
            continue;
        if (opened == BOARDS_BY_TURN) {
            director_wake(tournament);
            break;
        }
        if (boards_open(tournament, match, &taken))
            opened++;
        else
            next_ms = tournament->core->now.ms + SECOND_MS;
    }
    return next_ms;
}

static void close_boards(const struct tournament *tournament)
{
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++) {
        struct room *room = match->over ? boards_room(tournament, match) : NULL;
        if (room)
            referee_close(room, "closed");
    }
}

static bool stage_is_over(const struct tournament *tournament)
{
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++)
        if (!match->over)
            return false;
    return true;
}

static int64_t move_on(struct tournament *tournament)
{
    int64_t next_ms = tournament->status == STATUS_WAITING ? await_start(tournament) : NEVER;
    close_boards(tournament);
    if (tournament->status != STATUS_PLAYING || tournament->pairing)
        return next_ms;
    next_ms = open_boards(tournament);
    if (!stage_is_over(tournament))
        return next_ms;
    close_boards(tournament); /* of a game that chance alone has decided */
    return await_next_stage(tournament);
}

static void take_turn(struct task *turn)
{
    director_run(turn->owner);
}

void director_wake(struct tournament *tournament)
{
    if (!tournament->core->stopping)
        task_await_turn(tournament->core, tournament->address, tournament, &tournament->turn,
                        take_turn);
}

static void on_timer(struct timer *timer)
{
    director_wake(CONTAINER_OF(timer, struct tournament, timer));
}

void director_run(struct tournament *tournament)
{
    struct core *core = tournament->core;
    if (core->stopping)
        return;
    int64_t next_ms = move_on(tournament);
    boards_recount(tournament);
    if (tournament->announce_ms <= core->now.ms) {
        tournament->announce_ms = NEVER;
        tournament_json_tell_all(tournament);
    }
    if (tournament->status == STATUS_OVER) {
        tournament_free(tournament);
        return;
    }
    tournament->timer.fire = on_timer;
    timer_wake_by(&core->runtime.timers, &tournament->timer, MIN(next_ms, tournament->announce_ms));
}
