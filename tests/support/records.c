#include "tests/support/records.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "games/play.h"
#include "games/transcript.h"
#include "store/sqlite/tables/journal.h"
#include "tests/support/variants.h"

void records_add(struct buf *batch, enum record_kind kind, const char *key, const char *body)
{
    journal_format(batch,
                   &(struct record){.kind = kind, .key = key, .body = body, .len = strlen(body)});
}

void records_add_player(struct buf *batch, player_id id, const char *format, ...)
{
    struct buf body = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&body, format, arguments);
    va_end(arguments);
    for (char *quote = body.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    char key[PLAYER_KEY_SIZE];
    player_key(id, key);
    records_add(batch, RECORD_PLAYER, key, buf_text(&body));
    buf_free(&body);
}

void records_add_guest(struct buf *batch, player_id id, int64_t expires_s)
{
    records_add_player(
        batch, id, "{'name':'guest','tokens':[{'hash':'hash%" PRIu64 "','expires':%" PRId64 "}]}",
        id, expires_s);
}

void records_add_round(struct buf *batch, const struct past_round *round, const char *transcript)
{
    struct buf body = {0};
    past_round_write(round, transcript, &body);
    records_add(batch, RECORD_ROUND, round->room, buf_text(&body));
    buf_free(&body);
}

struct past_round records_round(const char *room, int64_t number, player_id x, player_id o)
{
    struct past_round round = {
        .number = number,
        .rules_version = 1,
        .ended_s = 1800000000,
        .place = {1, 2},
        .reason = "line",
        .player_count = 2,
        .players = {{.id = x, .side = 0, .name = "twenty-letters-for-x"},
                    {.id = o, .side = 1, .name = "twenty-letters-for-o"}},
    };
    text_copy(round.room, sizeof round.room, room);
    records_set_variant(&round, "tictactoe");
    return round;
}

void records_set_variant(struct past_round *round, const char *name)
{
    struct variant variant = variants_named(name);
    struct buf text = {0};
    variant_format(&variant, &text);
    text_copy(round->variant, sizeof round->variant, buf_text(&text));
    buf_free(&text);
}

void records_play(struct past_round *round, struct rng *rng, struct buf *transcript)
{
    struct variant variant = variants_named(round->variant);
    const struct game *game = variant.game;
    void *state = variant_start(&variant);
    buf_clear(transcript);
    while (game->actor(state) != SIDE_NONE) {
        struct move_list moves;
        play_legal(game, state, &moves);
        struct step step = step_of_move(game, state, moves.at[rng_below(rng, moves.count)]);
        transcript_add(transcript, &step);
        step_apply(&step, game, state);
    }
    struct outcome outcome = play_outcome(game, state, variant_side_count(&variant));
    memcpy(round->place, outcome.place, sizeof round->place);
    text_copy(round->reason, sizeof round->reason, outcome.reason);
    round->rules_version = game->rules_version;
    free(state);
}
