#include "core/turn.h"

#include <stdlib.h>

#include "core/result.h"

static void apply_move(struct room *room, const struct step *move, int64_t spent_ms)
{
    struct round *round = &room->round;
    size_t index = lineup_team(round->lineup, move->side);
    struct team *team = &room->teams[index];

    round_take_step(round, move);
    round_note_seat(round, team->seats[team->cursor].serial);
    clocks_charge(&round->clocks, index, spent_ms, room->core->now.ms);
    clocks_reward(&round->clocks, index);
    if (room->settings.rotation == ROTATION_MOVE)
        team_pass(team, 0);
    room_note_position(room);
}

static void record_move(struct room *room, int64_t spent_ms, const char *steps)
{
    struct buf *body = world_begin_record(room->core);
    buf_add_int(body, spent_ms);
    buf_add_char(body, ' ');
    buf_add_text(body, steps);
    world_end_record(room->core, RECORD_MOVE, room->id);
}

void turn_play(struct room *room, move_t move)
{
    struct round *round = &room->round;
    int64_t spent_ms = clocks_spent_ms(&round->clocks, room->core->now.ms);
    size_t first_step = round->transcript.len > 0 ? round->transcript.len + strlen(",") : 0;
    struct step step = step_of_move(round->variant.game, round->state, move);

    apply_move(room, &step, spent_ms);
    round_roll(round, room->core);
    room->core->counters.moves++;
    if (round_team_to_move(round) < 0)
        result_by_rules(room); /* which has the whole room saved */
    else
        record_move(room, spent_ms, round->transcript.data + first_step);
}

bool turn_replay(struct room *room, const char *body)
{
    struct round *round = &room->round;
    char *after_time;
    int64_t spent_ms = strtoll(body, &after_time, 10);
    if (*after_time != ' ' || spent_ms < 0 || round_team_to_move(round) < 0)
        return false;

    const char *steps = after_time + 1;
    struct step step;
    if (!transcript_read(&steps, &round->variant, round->state, &step) || step.kind != STEP_MOVE ||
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

/* The place in a round just before a side's last move. */
struct undo_point {
    bool found;
    size_t moves, transcript_len;
    int64_t undone[GAME_MAX_SIDES]; /* moves since, by side */
    bool irreversible;              /* chance has acted since, or a side has retired */
};

static struct undo_point find_undo_point(const struct round *round, size_t team)
{
    const char *transcript = buf_text(&round->transcript);
    struct undo_point point = {0};
    struct replay replay = replay_begin(&round->variant, transcript);
    for (const char *step_at = transcript; replay_next(&replay); step_at = replay.rest) {
        if (replay.step.kind != STEP_MOVE) {
            point.irreversible = true;
            continue;
        }
        if (replay.step.side == lineup_side(round->lineup, team))
            point = (struct undo_point){
                .found = true,
                .moves = replay.moves,
                .transcript_len = (size_t)(step_at - transcript),
            };
        point.undone[replay.step.side]++;
    }
    replay_end(&replay);
    return point;
}

bool turn_can_take_back(const struct room *room, size_t team, struct refusal *refusal)
{
    if (room->settings.rated)
        return refuse(refusal, CODE_FORBIDDEN, "There are no takebacks in a rated room.");
    if (room->round.variant.game->resample)
        return refuse(refusal, CODE_FORBIDDEN,
                      "There are no takebacks in this game: what has been seen cannot be hidden.");
    struct undo_point point = find_undo_point(&room->round, team);
    if (!point.found)
        return refuse(refusal, CODE_FORBIDDEN, "You have no move to take back.");
    return !point.irreversible ||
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
    struct undo_point point = find_undo_point(round, team);
    turn_stop_clock(room);
    for (size_t each = 0; each < round->lineup.count; each++)
        clocks_reclaim(&round->clocks, each, point.undone[lineup_side(round->lineup, each)]);
    if (room->settings.rotation == ROTATION_MOVE)
        for (size_t move = round->moves; move > point.moves; move--)
            return_turn_to(room, round_seat_of_move(round, move - 1));
    round_rewind(round, point.transcript_len);
    room_note_position(room);
    room_touch(room);
}
