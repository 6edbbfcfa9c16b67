#include "store/sums.h"

#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "games/transcript.h"
#include "store/tally.h"
#include "store/tuning.h"

static struct sum *find_sum(struct sums *sums, const struct past_round *round)
{
    for (size_t i = 0; i < sums->variants.count; i++) {
        struct sum *sum = sums->variants.items[i];
        if (sum->with_bots == round->with_bots && strcmp(sum->text, round->variant) == 0)
            return sum;
    }
    struct sum *sum = alloc_zeroed(1, sizeof *sum);
    text_copy(sum->text, sizeof sum->text, round->variant);
    sum->with_bots = round->with_bots;
    sum->playable = variant_parse(&sum->variant, round->variant);
    vec_push(&sums->variants, sum);
    sums->work += VARIANT_WORK;
    return sum;
}

static struct opening_row *find_opening(struct sum *sum, const char *move)
{
    for (size_t i = 0; i < sum->openings.count; i++) {
        struct opening_row *opening = sum->openings.items[i];
        if (strcmp(opening->move, move) == 0)
            return opening;
    }
    struct opening_row *opening = alloc_zeroed(1, sizeof *opening);
    text_copy(opening->move, sizeof opening->move, move);
    vec_push(&sum->openings, opening);
    sum->rows++;
    return opening;
}

static void count_cell(struct sum *sum, size_t cell, bool by_winner)
{
    if (cell >= sum->cell_count) {
        sum->cells = alloc_resize(sum->cells, cell + 1, sizeof *sum->cells);
        while (sum->cell_count <= cell)
            sum->cells[sum->cell_count++] = (struct cell_sum){0};
    }
    sum->rows += sum->cells[cell].taken == 0;
    sum->cells[cell].taken++;
    sum->cells[cell].by_winner += by_winner;
}

static void count_moves(struct sum *sum, const struct past_round *round, const char *transcript)
{
    const struct game *game = sum->variant.game;
    struct replay replay = replay_begin(&sum->variant, transcript);
    while (replay_next(&replay)) {
        if (replay.step.kind != STEP_MOVE)
            continue;
        size_t side = (size_t)replay.step.side;
        if (replay.moves == 0) {
            struct shown_move opening = play_show(game, replay.state, replay.step.move, false);
            tally_round(round, side, &find_opening(sum, opening.text)->tally);
        }
        if (!game->cell_taken)
            break;
        int cell = game->cell_taken(replay.state, replay.step.move);
        if (cell >= 0)
            count_cell(sum, (size_t)cell, round->place[side] == 1);
    }
    replay_end(&replay);
}

void sums_count(struct sums *sums, const struct past_round *round, const char *transcript)
{
    if (!tally_has_result(round))
        return;
    struct sum *sum = find_sum(sums, round);
    int64_t rows_before = sum->rows;
    sum->rounds++;
    if (sum->playable && sum->variant.game->rules_version == round->rules_version)
        count_moves(sum, round, transcript);
    sums->work += (sum->rows - rows_before) * STATISTIC_WORK;
}

void sums_free(struct sums *sums)
{
    for (size_t i = 0; i < sums->variants.count; i++) {
        struct sum *sum = sums->variants.items[i];
        vec_free_items(&sum->openings);
        free(sum->cells);
    }
    vec_free_items(&sums->variants);
    sums->work = 0;
}
