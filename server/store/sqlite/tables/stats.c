#include "store/sqlite/tables/stats.h"

#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "games/transcript.h"
#include "store/sqlite/file/tuning.h"

struct cell_sum {
    int64_t taken, by_winner;
};

/* Of one variant, as played by people or with bots. */
struct sum {
    char text[VARIANT_TEXT_SIZE];
    bool with_bots;
    bool playable; /* by this build, as `variant` */
    struct variant variant;
    int64_t rounds;
    int64_t rows;        /* of openings and cells */
    struct vec openings; /* of opening_row */
    struct cell_sum *cells;
    size_t cell_count;
};

static struct sum *find_sum(struct stats *stats, const struct past_round *round)
{
    for (size_t i = 0; i < stats->sums.count; i++) {
        struct sum *sum = stats->sums.items[i];
        if (sum->with_bots == round->with_bots && strcmp(sum->text, round->variant) == 0)
            return sum;
    }
    struct sum *sum = alloc_zeroed(1, sizeof *sum);
    text_copy(sum->text, sizeof sum->text, round->variant);
    sum->with_bots = round->with_bots;
    sum->playable = variant_parse(&sum->variant, round->variant);
    vec_push(&stats->sums, sum);
    stats->work += VARIANT_WORK;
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
            archive_tally(round, side, &find_opening(sum, opening.text)->tally);
        }
        if (!game->cell_taken)
            break;
        int cell = game->cell_taken(replay.state, replay.step.move);
        if (cell >= 0)
            count_cell(sum, (size_t)cell, round->place[side] == 1);
    }
    replay_end(&replay);
}

void stats_count(struct stats *stats, const struct past_round *round, const char *transcript)
{
    if (!archive_has_result(round))
        return;
    struct sum *sum = find_sum(stats, round);
    int64_t rows_before = sum->rows;
    sum->rounds++;
    if (sum->playable && sum->variant.game->rules_version == round->rules_version)
        count_moves(sum, round, transcript);
    stats->work += (sum->rows - rows_before) * STATISTIC_WORK;
}

static void write_opening(struct sql *sql, int64_t variant, const struct opening_row *opening)
{
    const struct tally *tally = &opening->tally;
    sql_run(sql,
            "INSERT INTO openings (variant, move, won, drawn, lost) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET won = won + ?3, drawn = drawn + ?4, lost = lost + ?5",
            WITH(sql_int(variant), sql_text(opening->move), sql_int(tally->won),
                 sql_int(tally->drawn), sql_int(tally->lost)));
}

static void write_cell(struct sql *sql, int64_t variant, size_t cell, const struct cell_sum *sum)
{
    sql_run(sql,
            "INSERT INTO cells (variant, cell, taken, by_winner) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET taken = taken + ?3, by_winner = by_winner + ?4",
            WITH(sql_int(variant), sql_int((int64_t)cell), sql_int(sum->taken),
                 sql_int(sum->by_winner)));
}

static void write_sum(struct sql *sql, const struct sum *sum)
{
    int64_t variant =
        sql_number(sql,
                   "INSERT INTO variants (variant, with_bots, rounds) VALUES (?1, ?2, ?3)"
                   " ON CONFLICT DO UPDATE SET rounds = rounds + ?3 RETURNING id",
                   WITH(sql_text(sum->text), sql_int(sum->with_bots), sql_int(sum->rounds)));
    for (size_t i = 0; i < sum->openings.count; i++)
        write_opening(sql, variant, sum->openings.items[i]);
    for (size_t cell = 0; cell < sum->cell_count; cell++)
        if (sum->cells[cell].taken > 0)
            write_cell(sql, variant, cell, &sum->cells[cell]);
}

void stats_write(struct stats *stats, struct sql *sql)
{
    for (size_t i = 0; i < stats->sums.count; i++) {
        struct sum *sum = stats->sums.items[i];
        write_sum(sql, sum);
        vec_free_items(&sum->openings);
        free(sum->cells);
    }
    vec_free_items(&stats->sums);
    stats->work = 0;
}

bool stats_has_rounds(struct sql *sql, const char *variant)
{
    return sql_number(sql, "SELECT 1 FROM variants WHERE variant = ?", WITH(sql_text(variant)));
}

#define CHOSEN_VARIANTS " FROM variants WHERE variant = ? AND with_bots BETWEEN ? AND ?"

static void read_openings(struct sql *sql, const struct sql_value *chosen, struct vec *out)
{
    sqlite3_stmt *rows = sql_query(sql,
                                   "SELECT move, sum(won), sum(drawn), sum(lost) FROM openings"
                                   " WHERE variant IN (SELECT id" CHOSEN_VARIANTS ")"
                                   " GROUP BY move ORDER BY sum(won + drawn + lost) DESC, move",
                                   chosen);
    while (sql_next(sql, rows)) {
        struct opening_row row = {.tally = {.won = sql_int_at(rows, 1),
                                            .drawn = sql_int_at(rows, 2),
                                            .lost = sql_int_at(rows, 3)}};
        text_copy(row.move, sizeof row.move, sql_text_at(rows, 0));
        vec_push(out, alloc_copy(&row, sizeof row));
    }
}

static void read_cells(struct sql *sql, const struct sql_value *chosen, struct vec *out)
{
    sqlite3_stmt *rows = sql_query(sql,
                                   "SELECT cell, sum(taken), sum(by_winner) FROM cells"
                                   " WHERE variant IN (SELECT id" CHOSEN_VARIANTS ")"
                                   " GROUP BY cell ORDER BY cell",
                                   chosen);
    while (sql_next(sql, rows)) {
        struct cell_row row = {.cell = (int)sql_int_at(rows, 0),
                               .taken = sql_int_at(rows, 1),
                               .by_winner = sql_int_at(rows, 2)};
        vec_push(out, alloc_copy(&row, sizeof row));
    }
}

void stats_answer(struct sql *sql, struct stats_query *query)
{
    struct buf variant = {0};
    variant_format(&query->variant, &variant);
    const struct sql_value *chosen =
        WITH(sql_text(buf_text(&variant)), sql_int(query->by == BY_BOTS),
             sql_int(query->by != BY_PEOPLE));
    query->rounds = sql_number(sql, "SELECT sum(rounds)" CHOSEN_VARIANTS, chosen);
    read_openings(sql, chosen, &query->openings);
    read_cells(sql, chosen, &query->cells);
    buf_free(&variant);
}
