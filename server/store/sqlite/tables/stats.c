#include "store/sqlite/tables/stats.h"

#include "base/alloc.h"
#include "base/text.h"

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

void stats_write(struct sums *sums, struct sql *sql)
{
    for (size_t i = 0; i < sums->variants.count; i++)
        write_sum(sql, sums->variants.items[i]);
    sums_free(sums);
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
