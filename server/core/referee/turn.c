#include "core/referee/turn.h"

#include <stdlib.h>

#include "core/referee/result.h"

static void apply_move(struct room *room, const struct step *move, int64_t spent_ms)
{
    struct round *round = &room->round;
    size_t index = lineup_team(round->lineup, move->side);
    struct team *team = &room->teams[index];

    round_take_step(round, move);
    struct played_move *played = round_move(round, round->moves - 1);
    played->seat = team->seats[team->cursor].serial;
    played->spent_ms = spent_ms;
    clocks_charge(&round->clocks, index, spent_ms, room->core->now.ms);
    clocks_reward(&round->clocks, index);
    if (room->settings.rotation == ROTATION_MOVE)
        team_pass(team, 0);
    room_note_position(room);
}

void turn_play(struct room *room, move_t move, int64_t made_ms)
{
    struct round *round = &room->round;
    struct step step = step_of_move(round->variant.game, round->state, move);
    int64_t spent_ms = clocks_spent_ms(&round->clocks, made_ms);
    apply_move(room, &step, MAX(spent_ms, 0));
    round_roll(round, room->core);
    room->core->counters.moves++;
    if (round_team_to_move(round) < 0)
        result_by_rules(room);
}

bool turn_replay(struct room *room, const char *steps, int64_t spent_ms)
{
    struct round *round = &room->round;
    struct step step;
    if (round_team_to_move(round) < 0 ||
        !transcript_read(&steps, &round->variant, round->state, &step) || step.kind != STEP_MOVE ||
        room->teams[lineup_team(round->lineup, step.side)].count == 0)
        return false;
    apply_move(room, &step, spent_ms);
    return round_take_steps(round, steps);
}

void turn_stop_clock(struct room *room)
{
    struct clocks *clocks = &room->round.clocks;
    int64_t now_ms = room->core->now.ms;
    int team = round_team_to_move(&room->round);
    if (team >= 0)
        clocks_charge(clocks, (size_t)team, clocks_spent_ms(clocks, now_ms), now_ms);
}

/* How many moves there were once the team had made its last; 0 if it has made none. */
static size_t last_move_of(const struct round *round, size_t team)
{
    size_t moves = round->moves;
    while (moves > 0 && round_move(round, moves - 1)->side != lineup_side(round->lineup, team))
        moves--;
    return moves;
}

bool turn_can_take_back(const struct room *room, size_t team, struct refusal *refusal)
{
    size_t moves = last_move_of(&room->round, team);
    if (moves == 0)
        return refuse(refusal, CODE_FORBIDDEN, "You have no move to take back.");
    return transcript_has_only_moves(round_move_steps(&room->round, moves - 1).data) ||
           refuse(refusal, CODE_FORBIDDEN,
                  "That move cannot be taken back: it would undo a roll or a resignation.");
}

static void return_turn_to(struct room *room, uint32_t serial)
{
    for (struct team *team = room->teams; team < room->teams + room->team_count; team++) {
        int index = team_find_serial(team, serial);
        if (index >= 0)
            team->cursor = (size_t)index;
    }
}

void turn_take_back(struct room *room, size_t team)
{
    struct round *round = &room->round;
    size_t kept = last_move_of(round, team) - 1;
    turn_stop_clock(room);
    for (size_t move = round->moves; move > kept; move--) {
        const struct played_move *undone = round_move(round, move - 1);
        clocks_reclaim(&round->clocks, lineup_team(round->lineup, undone->side));
        if (room->settings.rotation == ROTATION_MOVE)
            return_turn_to(room, undone->seat);
    }
    round_rewind(round, kept);
    room_note_position(room);
    room_touch(room);
}
