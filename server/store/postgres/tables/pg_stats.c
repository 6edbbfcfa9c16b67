#include "store/postgres/tables/pg_stats.h"

#include "base/alloc.h"
#include "base/text.h"
#include "store/postgres/link/columns.h"

struct stats_changes {
    struct columns variants, openings, cells;
};

static void take_sum(struct stats_changes *changes, const struct sum *sum)
{
    struct pg_value variant = pg_text(sum->text), with_bots = pg_int(sum->with_bots);
    columns_add(&changes->variants, PG_WITH(variant, with_bots, pg_int(sum->rounds)));
    for (size_t i = 0; i < sum->openings.count; i++) {
        const struct opening_row *opening = sum->openings.items[i];
        columns_add(&changes->openings,
                    PG_WITH(variant, with_bots, pg_text(opening->move), pg_int(opening->tally.won),
                            pg_int(opening->tally.drawn), pg_int(opening->tally.lost)));
    }
    for (size_t i = 0; i < sum->cell_count; i++)
        if (sum->cells[i].taken > 0)
            columns_add(&changes->cells,
                        PG_WITH(variant, with_bots, pg_int((int64_t)i), pg_int(sum->cells[i].taken),
                                pg_int(sum->cells[i].by_winner)));
}

void pg_stats_write(struct pg *pg, struct sums *sums)
{
    struct stats_changes changes = {0};
    for (size_t i = 0; i < sums->variants.count; i++)
        take_sum(&changes, sums->variants.items[i]);
    sums_free(sums);
    columns_queue(&changes.variants, pg,
                  "INSERT INTO variants AS old (variant, with_bots, rounds)"
                  " SELECT * FROM unnest($1::text[], $2::boolean[], $3::bigint[])"
                  " ON CONFLICT (variant, with_bots)"
                  " DO UPDATE SET rounds = old.rounds + excluded.rounds");
    columns_queue(&changes.openings, pg,
                  "INSERT INTO openings AS old (variant, with_bots, move, won, drawn, lost)"
                  " SELECT * FROM unnest($1::text[], $2::boolean[], $3::text[], $4::bigint[],"
                  "  $5::bigint[], $6::bigint[])"
                  " ON CONFLICT (variant, with_bots, move) DO UPDATE SET " PG_ADD_TALLY);
    columns_queue(&changes.cells, pg,
                  "INSERT INTO cells AS old (variant, with_bots, cell, taken, by_winner)"
                  " SELECT * FROM unnest($1::text[], $2::boolean[], $3::integer[], $4::bigint[],"
                  "  $5::bigint[])"
                  " ON CONFLICT (variant, with_bots, cell) DO UPDATE"
                  " SET taken = old.taken + excluded.taken,"
                  "  by_winner = old.by_winner + excluded.by_winner");
}

struct tally pg_tally_at(const struct pg_rows *row, int first)
{
    return (struct tally){.won = pg_int_at(row, first),
                          .drawn = pg_int_at(row, first + 1),
                          .lost = pg_int_at(row, first + 2)};
}

#define CHOSEN " WHERE variant = $1 AND with_bots BETWEEN $2 AND $3"

static void read_openings(struct pg *pg, const struct pg_value *chosen, struct vec *out)
{
    struct pg_rows rows =
        pg_query(pg,
                 "SELECT move, sum(won), sum(drawn), sum(lost) FROM openings" CHOSEN
                 " GROUP BY move ORDER BY sum(won + drawn + lost) DESC, move",
                 chosen);
    while (pg_next(&rows)) {
        struct opening_row row = {.tally = pg_tally_at(&rows, 1)};
        text_copy(row.move, sizeof row.move, pg_text_at(&rows, 0));
        vec_push(out, alloc_copy(&row, sizeof row));
    }
}

static void read_cells(struct pg *pg, const struct pg_value *chosen, struct vec *out)
{
    struct pg_rows rows = pg_query(pg,
                                   "SELECT cell, sum(taken), sum(by_winner) FROM cells" CHOSEN
                                   " GROUP BY cell ORDER BY cell",
                                   chosen);
    while (pg_next(&rows)) {
        struct cell_row row = {.cell = (int)pg_int_at(&rows, 0),
                               .taken = pg_int_at(&rows, 1),
                               .by_winner = pg_int_at(&rows, 2)};
        vec_push(out, alloc_copy(&row, sizeof row));
    }
}

/* The three tables are read as of one moment, so that they agree. */
void pg_stats_answer(struct pg *pg, struct stats_query *query)
{
    struct buf variant = {0};
    variant_format(&query->variant, &variant);
    const struct pg_value *chosen = PG_WITH(
        pg_text(buf_text(&variant)), pg_int(query->by == BY_BOTS), pg_int(query->by != BY_PEOPLE));
    pg_queue(pg, "BEGIN ISOLATION LEVEL REPEATABLE READ", NULL);
    query->rounds = pg_number(pg, "SELECT sum(rounds) FROM variants" CHOSEN, chosen);
    read_openings(pg, chosen, &query->openings);
    read_cells(pg, chosen, &query->cells);
    pg_end(pg);
    buf_free(&variant);
}
