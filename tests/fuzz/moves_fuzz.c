/* Variants, typed moves and transcripts, in every game. The input is lines: a variant as it is
 * stored, a transcript, and then what is typed. After each line the round goes on by a few legal
 * moves, so that later lines meet later positions. */
#include "games/play.h"
#include "games/transcript.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_STEPS_BY_LINE = 16 };

struct table {
    struct variant variant;
    void *state;
    struct buf transcript;
};

/* A line that is no variant still picks a game, so that a new one needs no seed. */
static struct variant read_variant(struct span line)
{
    struct variant variant, again;
    char *text = fuzz_text(line);
    if (!variant_parse(&variant, text)) {
        bool has_default = variant_parse(&variant, fuzz_game(line.len)->id);
        assert(has_default);
    }
    free(text);

    struct buf stored = {0};
    variant_format(&variant, &stored);
    bool reads_back = variant_parse(&again, stored.data);
    assert(reads_back && variant_equal(&variant, &again));
    buf_free(&stored);
    return variant;
}

static void take_step(struct table *table, struct step step)
{
    transcript_add(&table->transcript, &step);
    step_apply(&step, table->variant.game, table->state);
}

static void take_move(struct table *table, move_t move)
{
    struct move_list legal;
    play_legal(table->variant.game, table->state, &legal);
    size_t index = 0;
    while (index < legal.count && legal.at[index] != move)
        index++;
    assert(index < legal.count);
    take_step(table, step_of_move(table->variant.game, table->state, move));
}

static void read_transcript(struct table *table, struct span line)
{
    char *text = fuzz_text(line);
    struct step step;
    for (const char *rest = text; transcript_read(&rest, &table->variant, table->state, &step);) {
        if (step.kind == STEP_RETIRE)
            take_step(table, step);
        else
            take_move(table, step.move);
    }
    free(text);
}

static void read_typed(struct table *table, struct span line)
{
    char *text = fuzz_text(line);
    struct buf why = {0};
    move_t move;
    if (play_read_move(table->variant.game, table->state, text, &move, &why))
        take_move(table, move);
    else
        assert(why.len > 0 && text_is_printable(why.data));
    buf_free(&why);
    free(text);
}

/* False once the round is over; otherwise a side is to move. */
static bool play_on(struct table *table, struct rng *rng, size_t steps)
{
    const struct game *game = table->variant.game;
    for (size_t made = 0; game->actor(table->state) != SIDE_NONE; made++) {
        if (made >= steps && game->actor(table->state) != SIDE_CHANCE)
            return true;
        struct move_list legal;
        play_legal(game, table->state, &legal);
        assert(legal.count > 0);
        take_step(table, step_of_move(game, table->state, legal.at[rng_below(rng, legal.count)]));
    }
    return false;
}

static void check_replay(const struct table *table)
{
    struct replay replay = replay_begin(&table->variant, buf_text(&table->transcript));
    while (replay_next(&replay))
        continue;
    assert(memcmp(replay.state, table->state, table->variant.game->state_size) == 0);
    bool whole = replay_end(&replay);
    assert(whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = fuzz_span(data, size);
    struct table table = {.variant = read_variant(fuzz_take_until(&input, '\n'))};
    struct rng rng = {0};
    table.state = variant_start(&table.variant);
    read_transcript(&table, fuzz_take_until(&input, '\n'));
    for (size_t steps = 0; input.len > 0 && play_on(&table, &rng, steps);) {
        struct span line = fuzz_take_until(&input, '\n');
        read_typed(&table, line);
        steps = line.len % MOST_STEPS_BY_LINE;
    }
    check_replay(&table);
    buf_free(&table.transcript);
    free(table.state);
    return 0;
}
