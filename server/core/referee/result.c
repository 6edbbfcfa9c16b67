#include "core/referee/result.h"

#include "base/text.h"
#include "core/referee/offer.h"
#include "core/referee/publish.h"
#include "core/referee/rating.h"
#include "core/referee/turn.h"
#include "core/rooms/faults.h"
#include "core/rooms/observer.h"
#include "core/rooms/seating.h"
#include "core/runtime/driver.h"
#include "games/play.h"

static void describe_players(const struct room *room, struct past_round *past)
{
    const struct round *round = &room->round;
    past->with_bots = false;
    past->player_count = round->entrants.count;
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round_entrant(round, i);
        const struct player *player = entrant->player;
        past->players[i] = (struct past_player){
            .id = player && !player->deleted ? player->id : 0,
            .side = (size_t)lineup_side(round->lineup, entrant->team),
            .left = !entrant->was_removed && seating_find_entrant(room, i) < 0,
            .rating = entrant->rating,
        };
        memcpy(past->players[i].name, entrant->name, sizeof entrant->name);
        if (!player || player->is_bot)
            past->with_bots = true;
    }
    past->fault_count = room_is_playing(room) ? 0 : round->faults.count;
    for (size_t i = 0; i < past->fault_count; i++)
        past->faults[i] = *(const struct round_fault *)round->faults.items[i];
}

void result_describe(const struct room *room, struct past_round *past)
{
    const struct round *round = &room->round;
    struct buf variant = {0};
    variant_format(&round->variant, &variant);
    text_copy(past->variant, sizeof past->variant, variant.data);
    buf_free(&variant);

    memcpy(past->room, room->id, sizeof past->room);
    memcpy(past->place, round->place, sizeof past->place);
    memcpy(past->reason, round->reason, sizeof past->reason);
    past->number = round->number;
    past->rules_version = round->variant.game->rules_version;
    past->shift = round->lineup.shift;
    past->is_private = room->settings.is_private;
    past->rated = room->settings.rated;
    past->ended_s = room_is_playing(room) ? room->core->now.unix_s : round->ended_s;
    past->clock = round->clocks.rule;
    past->hosts = room->hosts;
    memcpy(past->tournament, room->tournament, sizeof past->tournament);
    describe_players(room, past);
}

static void archive(struct room *room)
{
    struct past_round past;
    result_describe(room, &past);
    past_round_write(&past, buf_text(&room->round.transcript), driver_begin_record(room->core));
    driver_end_record(room->core, RECORD_ROUND, room->id);
}

static void score(struct room *room)
{
    struct outcome outcome = round_outcome(&room->round);
    bool is_void = outcome_is_void(&outcome);
    if (room->settings.rated && (!is_void || strcmp(outcome.reason, REASON_ABORTED) == 0))
        rating_apply(room);
    if (is_void)
        return;
    if (outcome_is_draw(&outcome))
        room->draws++;
    for (size_t team = 0; team < room->team_count; team++)
        if (outcome.place[lineup_side(room->round.lineup, team)] == 1)
            room->teams[team].score++;
}

/* A team that has won or drawn has nothing to explain. */
static void keep_losers_faults(struct round *round)
{
    bool is_deserted = strcmp(round->reason, REASON_ABANDONED) == 0;
    for (size_t team = 0; team < round->lineup.count; team++) {
        int place = round->place[lineup_side(round->lineup, team)];
        if (place == 1 || (place == 0 && !is_deserted))
            faults_clear(round, team);
    }
}

/* The places are set already. */
static void finish(struct room *room, const char *reason)
{
    struct round *round = &room->round;
    assert(round->status == STATUS_PLAYING);
    round->status = STATUS_OVER;
    round->ended_s = room->core->now.unix_s;
    text_copy(round->reason, sizeof round->reason, reason);
    round->offer.agreed = 0;
    keep_losers_faults(round);
    room->core->counters.rounds++;
    publish_ending(room);
    score(room);
    archive(room);
    room_reset_closing(room);
    room_touch(room);
    OBSERVERS_TELL(room->core, round_ended, room);
}

void result_by_rules(struct room *room)
{
    struct round *round = &room->round;
    struct outcome outcome = play_outcome(round->variant.game, round->state, round->lineup.count);
    for (size_t side = 0; side < round->lineup.count; side++)
        if (round->place[side] == 0)
            round->place[side] = outcome.place[side];
    finish(room, outcome.reason);
}

void result_draw(struct room *room, const char *reason)
{
    turn_stop_clock(room);
    room_note_position(room);
    finish(room, reason);
}

static void retire_teams(struct room *room, unsigned teams)
{
    struct round *round = &room->round;
    int turn_of = play_turn_in_progress(round->variant.game, round->state);
    round->out |= teams;
    offer_lapse(room);
    for (size_t team = 0; team < round->lineup.count; team++) {
        if (!(teams >> team & 1) || round_team_to_move(round) < 0)
            continue;
        struct step step = step_of_retirement(lineup_side(round->lineup, team));
        round_take_step(round, &step);
        round_roll(round, room->core);
    }
    turn_end_if_over(room, turn_of);
    room_touch(room);
    if (round_team_to_move(round) < 0)
        result_by_rules(room);
}

void result_forfeit(struct room *room, unsigned teams, const char *reason)
{
    struct round *round = &room->round;
    unsigned leaving = teams & round_teams_in(round);
    unsigned staying = round_teams_in(round) & ~leaving;
    if (!leaving)
        return;
    if (room->policy->absence_forfeits)
        faults_note_absences(room, leaving);
    if (!staying) {
        result_draw(room, reason);
        return;
    }
    turn_stop_clock(room);
    room_note_position(room);
    round_place_teams(round, leaving, __builtin_popcount(staying) + 1);
    if (__builtin_popcount(staying) > 1) {
        retire_teams(room, leaving);
        return;
    }
    round_place_teams(round, staying, 1);
    finish(room, reason);
}

void result_time_out(struct room *room)
{
    const struct round *round = &room->round;
    const struct game *game = round->variant.game;
    unsigned late = 1U << round_team_to_move(round);
    unsigned others = round_teams_in(round) & ~late;
    if (game->cannot_win && __builtin_popcount(others) == 1 &&
        game->cannot_win(round->state, lineup_side(round->lineup, (size_t)__builtin_ctz(others))))
        result_draw(room, REASON_TIMEOUT);
    else
        result_forfeit(room, late, REASON_TIMEOUT);
}

void result_abort(struct room *room)
{
    memset(room->round.place, 0, sizeof room->round.place);
    room->rounds_left = 0;
    result_draw(room, REASON_ABORTED);
}
