#include "core/referee/state_json.h"

#include "core/referee/room_json.h"
#include "core/rooms/seating.h"
#include "core/wire/view_json.h"
#include "games/play.h"
#include "proto/json_write.h"

static void write_name(const struct seat *seat, const char *key, struct buf *out)
{
    struct seat_name name = seating_name(seat);
    json_string(out, key, name.text);
}

static void write_team_order(const struct room *room, size_t index, struct buf *out)
{
    const struct team *team = &room->teams[index];
    json_array(out, NULL);
    if (room->settings.rotation == ROTATION_ROUND && team->count > 1) {
        write_name(&team->seats[team->cursor], NULL, out);
        write_name(&team->seats[team_next_drawn(team, seating_absent(room, index))], NULL, out);
    } else {
        for (size_t i = 0; i < team->count; i++)
            write_name(&team->seats[(team->cursor + i) % team->count], NULL, out);
    }
    json_end_array(out);
}

static void write_turn(const struct room *room, struct buf *out)
{
    json_object(out, "turn");
    json_int(out, "team", round_team_to_move(&room->round) + 1);
    write_name(seating_actor(room), "player", out);
    int turn_of = play_turn_in_progress(room->round.variant.game, room->round.state);
    if (turn_of != SIDE_NONE)
        json_int(out, "of", (int64_t)lineup_team(room->round.lineup, turn_of) + 1);
    json_end_object(out);
    if (room->settings.team_size == 1)
        return;
    json_array(out, "order");
    for (size_t team = 0; team < room->team_count; team++)
        write_team_order(room, team, out);
    json_end_array(out);
}

static void write_clocks(const struct round *round, int64_t now_ms, struct buf *out)
{
    json_array(out, "clocks_ms");
    for (size_t team = 0; team < round->lineup.count; team++)
        json_int(out, NULL,
                 clocks_left_ms(&round->clocks, team, round_team_to_move(round), now_ms));
    json_end_array(out);
}

static void write_last(const struct round *round, int viewer, struct buf *out)
{
    bool is_masked =
        round->last_mask[0] && round->status == STATUS_PLAYING && viewer != round->last.side;
    json_string(out, "last", is_masked ? round->last_mask : round->last.text);
    if (round->variant.game->move_label)
        json_string(out, "last_label", is_masked ? round->last_mask : round->last_label);
    json_int(out, "mover", (int64_t)lineup_team(round->lineup, round->last.side) + 1);
}

static void write_progress(const struct room *room, int viewer, struct buf *out)
{
    const struct round *round = &room->round;
    json_int(out, "move_count", (int64_t)round->moves);
    if (round->moves > 0)
        write_last(round, viewer, out);
    if (round->out)
        game_json_write_teams("out", round->out, out);
    if (clocks_are_on(&round->clocks))
        write_clocks(round, room->core->now.ms, out);
    if (room->settings.rounds > 0)
        json_int(out, "rounds_left", room->rounds_left);
}

void state_json_write(const struct room *room, int viewer, struct buf *out)
{
    const struct round *round = &room->round;
    json_message(out, "state");
    json_string(out, "room", room->id);
    json_string(out, "game", round->variant.game->id);
    json_int(out, "round", round->number);
    json_int(out, "seq", room->seq);
    json_string(out, "status", room_json_status(round->status));
    game_json_write_sides(round->variant.game, round->lineup, out);
    write_progress(room, viewer, out);
    if (room_is_playing(room)) {
        write_turn(room, out);
        json_flag(out, "abortable", room->policy->has_host && round_can_be_aborted(round));
    } else {
        struct outcome outcome = round_outcome(round);
        game_json_write_result(round->variant.game, &outcome, round->lineup, out);
    }
    view_json_write(round->variant.game, round->state, viewer, !room_is_playing(room), out);
    json_end_message(out);
}

static void write_amount(struct amount amount, const struct move_list *legal, struct buf *out)
{
    json_object(out, NULL);
    json_string(out, "word", amount.word);
    json_int(out, "min", amount.min);
    json_int(out, "max", amount.max);
    json_array(out, "samples");
    for (size_t i = 0; i < legal->count; i++)
        if (amount_has_move(amount, legal->at[i]))
            json_int(out, NULL, amount.min + (legal->at[i] - amount.first));
    json_end_array(out);
    json_end_object(out);
}

static void write_amounts(const struct round *round, const struct move_list *legal, struct buf *out)
{
    struct amount_list amounts;
    play_amounts(round->variant.game, round->state, &amounts);
    if (amounts.count == 0)
        return;
    json_array(out, "amounts");
    for (size_t i = 0; i < amounts.count; i++)
        write_amount(amounts.at[i], legal, out);
    json_end_array(out);
}

void state_json_write_with_legal(const struct room *room, const struct buf *line, struct buf *out)
{
    const struct game *game = room->round.variant.game;
    struct move_list moves;
    play_legal(game, room->round.state, &moves);

    buf_add(out, line->data, line->len - strlen("}\n"));
    json_array(out, "legal");
    for (size_t i = 0; i < moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        game->move_text(room->round.state, moves.at[i], text);
        json_string(out, NULL, text);
    }
    json_end_array(out);
    write_amounts(&room->round, &moves, out);
    json_end_message(out);
}
