#include "store/postgres/tables/pg_learners.h"

#include "store/tuning.h"

void pg_learners_load(struct pg *pg, struct schooling *schooling)
{
    struct pg_rows row = pg_query(
        pg, "SELECT last_round, memory FROM learners WHERE variant = $1 AND rules_version = $2",
        PG_WITH(pg_text(schooling->variant), pg_int(schooling->rules_version)));
    if (!pg_next(&row))
        return;
    struct buf memory = {0};
    pg_bytes_at(&row, 1, &memory);
    if (learner_load(schooling->learner, buf_text(&memory), memory.len))
        schooling->last_round = pg_int_at(&row, 0);
    buf_free(&memory);
}

void pg_learners_write(struct pg *pg, const struct learner_copy *copy)
{
    pg_queue(pg,
             "INSERT INTO learners (variant, rules_version, last_round, memory)"
             " VALUES ($1, $2, $3, $4) ON CONFLICT (variant) DO UPDATE"
             " SET saved = excluded.saved, rules_version = $2, last_round = $3, memory = $4",
             PG_WITH(pg_text(buf_text(&copy->variant)), pg_int(copy->rules_version),
                     pg_int(copy->last_round), pg_bytes(&copy->memory)));
    pg_queue(pg,
             "DELETE FROM learners WHERE saved <= (SELECT max(saved) FROM"
             " (SELECT saved, count(*) OVER newer AS place, sum(octet_length(memory)) OVER newer"
             "  AS bytes FROM learners WINDOW newer AS (ORDER BY saved DESC)) AS ranked"
             " WHERE place > $1 OR bytes > $2)",
             PG_WITH(pg_int(MAX_LEARNERS_ON_DISK), pg_int(LEARNERS_ON_DISK_BYTES)));
}
