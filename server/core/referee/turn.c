#include "core/referee/turn.h"

#include <stdlib.h>

#include "core/referee/offer.h"
#include "core/referee/result.h"
#include "core/rooms/faults.h"
#include "core/rooms/seating.h"
#include "games/play.h"

void turn_end_if_over(struct room *room, int side)
{
    struct round *round = &room->round;
    if (side == SIDE_NONE || play_turn_in_progress(round->variant.game, round->state) == side)
        return;
    size_t team = lineup_team(round->lineup, side);
    clocks_reward(&round->clocks, team);
    if (room->settings.rotation == ROTATION_MOVE && room->teams[team].count > 0)
        team_pass(&room->teams[team], 0);
}

/* Stamps the move, which took that long, and takes it. Returns the side whose turn it is part of.
 */
static int take_move(struct room *room, struct step *move, int64_t spent_ms)
{
    struct round *round = &room->round;
    size_t index = lineup_team(round->lineup, move->side);
    const struct team *team = &room->teams[index];
    clocks_charge(&round->clocks, index, spent_ms, room->core->now.ms);
    move->stamp = (struct stamp){
        .player = seating_entrant(room, index, &team->seats[team->cursor]),
        .spent_ms = spent_ms,
        .left_ms = clocks_are_on(&round->clocks) ? round->clocks.left_ms[index] : STAMP_UNKNOWN,
    };
    round_take_step(round, move);
    room_note_position(room);
    offer_follow_move(room, index);
    faults_clear(round, index);
    if (round->clocks.rule.over_days) /* only the room's record dates the turn */
        room->changes |= CHANGED_RECORD;
    return round_move(round, round->moves - 1)->turn_of;
}

void turn_play(struct room *room, move_t move, int64_t made_ms)
{
    struct round *round = &room->round;
    struct step step = step_of_move(round->variant.game, round->state, move);
    int64_t spent_ms = clocks_spent_ms(&round->clocks, made_ms);
    int turn_of = take_move(room, &step, MAX(spent_ms, 0));
    round_roll(round, room->core);
    turn_end_if_over(room, turn_of);
    room->core->counters.moves++;
    if (round_team_to_move(round) < 0)
        result_by_rules(room);
}

bool turn_replay(struct room *room, const char *steps, int64_t unstamped_ms)
{
    struct round *round = &room->round;
    struct step step;
    if (round_team_to_move(round) < 0 ||
        !transcript_read(&steps, &round->variant, round->state, &step) || step.kind != STEP_MOVE ||
        room->teams[lineup_team(round->lineup, step.side)].count == 0)
        return false;
    int turn_of = take_move(room, &step, MAX(step.stamp.spent_ms, unstamped_ms));
    bool is_whole = round_take_steps(round, steps);
    turn_end_if_over(room, turn_of);
    return is_whole;
}

void turn_stop_clock(struct room *room)
{
    struct clocks *clocks = &room->round.clocks;
    int64_t now_ms = room->core->now.ms;
    int team = round_team_to_move(&room->round);
    if (team >= 0)
        clocks_charge(clocks, (size_t)team, clocks_spent_ms(clocks, now_ms), now_ms);
}

/* The number, from 0, of the move that began the team's latest turn; -1 if it has had none. */
static int64_t start_of_last_turn(const struct round *round, size_t team)
{
    for (size_t move = round->moves; move-- > 0;) {
        const struct played_move *played = round_move(round, move);
        if (played->begins_turn && played->side == lineup_side(round->lineup, team))
            return (int64_t)move;
    }
    return -1;
}

bool turn_can_take_back(const struct room *room, size_t team, struct refusal *refusal)
{
    int64_t start = start_of_last_turn(&room->round, team);
    if (start < 0)
        return refuse(refusal, CODE_FORBIDDEN, "You have no move to take back.");
    return transcript_has_only_moves(round_move_steps(&room->round, (size_t)start).data) ||
           refuse(refusal, CODE_FORBIDDEN,
                  "That move cannot be taken back: it would undo a roll or a resignation.");
}

static void return_turn_to(struct room *room, const struct played_move *undone)
{
    int seat = undone->entrant < 0 ? -1 : seating_find_entrant(room, (size_t)undone->entrant);
    if (seat >= 0 && room->settings.rotation == ROTATION_MOVE)
        room->teams[round_entrant(&room->round, (size_t)undone->entrant)->team].cursor =
            (size_t)seat;
}

void turn_take_back(struct room *room, size_t team)
{
    struct round *round = &room->round;
    size_t kept = (size_t)start_of_last_turn(round, team);
    turn_stop_clock(room);
    bool turn_has_ended = play_turn_in_progress(round->variant.game, round->state) == SIDE_NONE;
    for (size_t move = round->moves; move > kept; move--) {
        const struct played_move *undone = round_move(round, move - 1);
        if (!undone->begins_turn)
            continue;
        if (turn_has_ended) {
            clocks_reclaim(&round->clocks, lineup_team(round->lineup, undone->side));
            return_turn_to(room, undone);
        }
        turn_has_ended = true;
    }
    round_rewind(round, kept);
    round->offer.agreed = 0;
    room_note_position(room);
    room_touch(room);
}
