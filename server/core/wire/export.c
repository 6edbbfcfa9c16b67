#include "core/wire/export.h"

#include <inttypes.h>
#include <time.h>

#include "games/play.h"
#include "games/transcript.h"

static void write_move(const struct game_record *record, const struct replay *replay,
                       struct buf *out)
{
    const struct game *game = record->variant->game;
    const struct step *step = &replay->step;
    struct shown_move shown =
        play_show(game, replay->state, step->move, record->outcome || step->side == record->viewer);
    buf_printf(out, "%zu. %s %s\n", replay->moves + 1, game->sides[step->side].name, shown.text);
}

static void write_moves(const struct game_record *record, struct buf *out)
{
    const struct game_side *sides = record->variant->game->sides;
    bool chance_is_public = !record->variant->game->resample;
    struct replay replay = replay_begin(record->variant, record->transcript);
    while (replay_next(&replay)) {
        const struct step *step = &replay.step;
        if (step->kind == STEP_MOVE)
            write_move(record, &replay, out);
        else if (step->kind == STEP_RETIRE)
            buf_printf(out, "   %s drops out\n", sides[step->side].name);
        else if (chance_is_public)
            buf_printf(out, "   chance: %s\n", step->text);
    }
    replay_end(&replay);
}

static void write_result(const struct game_record *record, struct buf *out)
{
    const struct outcome *outcome = record->outcome;
    if (!outcome) {
        buf_add_text(out, "Still being played.\n");
        return;
    }
    buf_add_text(out, outcome_is_draw(outcome) ? "No winner" : "Won by");
    for (size_t side = 0; side < variant_side_count(record->variant); side++)
        if (outcome->place[side] == 1)
            buf_printf(out, " %s", record->variant->game->sides[side].name);
    buf_printf(out, " (%s).\n", outcome->reason);
}

static void write_team(const char *side, const char *names, struct buf *out)
{
    buf_printf(out, "%s: ", side);
    for (; *names; names++)
        buf_add(out, *names == ':' ? ", " : names, *names == ':' ? 2 : 1);
    buf_add_char(out, '\n');
}

static void write_plain(const struct game_record *record, struct buf *out)
{
    const struct game *game = record->variant->game;
    if (record->event)
        buf_printf(out, "%s, round %" PRId64 "\n", record->event, record->stage);
    buf_printf(out, "%s (", game->title);
    variant_format(record->variant, out);
    buf_printf(out, ")\nRoom %s, round %" PRId64 ", %s\n", record->room, record->round,
               record->date);
    for (size_t side = 0; side < variant_side_count(record->variant); side++)
        write_team(game->sides[side].name, record->names[side], out);
    buf_add_char(out, '\n');
    write_moves(record, out);
    buf_add_char(out, '\n');
    write_result(record, out);
}

static int mean_rating(const struct past_round *round, size_t side)
{
    int sum = 0, count = 0;
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].side == side && round->players[i].rating > 0) {
            sum += round->players[i].rating;
            count++;
        }
    return count > 0 ? (sum + count / 2) / count : 0;
}

static void write_round(const struct past_round *round, const struct variant *variant,
                        const char *transcript, int viewer, const struct export_event *event,
                        struct buf *out)
{
    char date[sizeof "YYYY-MM-DD"] = "";
    struct tm ended;
    if (gmtime_r(&(time_t){round->ended_s}, &ended))
        strftime(date, sizeof date, "%Y-%m-%d", &ended);

    struct outcome outcome = past_round_outcome(round);
    struct game_record record = {
        .variant = variant,
        .transcript = transcript,
        .viewer = viewer,
        .clock = round->clock,
        .event = event->title,
        .stage = event->stage,
        .room = round->room,
        .round = round->number,
        .date = date,
        .outcome = round->reason[0] ? &outcome : NULL,
    };
    struct buf names[GAME_MAX_SIDES] = {0};
    for (size_t i = 0; i < round->player_count; i++) {
        struct buf *team = &names[round->players[i].side];
        buf_printf(team, "%s%s", team->len > 0 ? ":" : "", round->players[i].name);
    }
    for (size_t side = 0; side < GAME_MAX_SIDES; side++) {
        record.names[side] = buf_text(&names[side]);
        record.ratings[side] = mean_rating(round, side);
    }

    (variant->game->write_record ? variant->game->write_record : write_plain)(&record, out);
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        buf_free(&names[side]);
}

void export_write(const struct past_round *round, const struct variant *variant,
                  const char *transcript, int viewer, struct buf *out)
{
    write_round(round, variant, transcript, viewer, &(struct export_event){0}, out);
}

void export_write_in_event(const struct past_round *round, const struct variant *variant,
                           const char *transcript, const struct export_event *event,
                           struct buf *out)
{
    write_round(round, variant, transcript, SIDE_NONE, event, out);
}
