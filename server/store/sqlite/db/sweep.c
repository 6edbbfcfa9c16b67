#include "store/sqlite/db/sweep.h"

static const struct rank before_all = {.expires = INT64_MIN};

static struct rank rank_of(sqlite3_stmt *row)
{
    return (struct rank){.expires = sql_int_at(row, 0), .id = sql_int_at(row, 1)};
}

struct sweep sweep_expired(int64_t now_s)
{
    return (struct sweep){.at = before_all, .last = {.expires = now_s, .id = INT64_MAX}};
}

struct sweep sweep_oldest(struct sql *sql, int64_t spared)
{
    sqlite3_stmt *last = sql_query(sql,
                                   "SELECT expires, id FROM players"
                                   " WHERE NOT account AND expires IS NOT NULL"
                                   " ORDER BY expires DESC, id DESC LIMIT 1 OFFSET ?",
                                   WITH(sql_int(spared)));
    return (struct sweep){.at = before_all,
                          .last = sql_next(sql, last) ? rank_of(last) : before_all};
}

struct proposed_guests sweep_next(struct sweep *sweep, struct sql *sql)
{
    sqlite3_stmt *rows = sql_query(sql,
                                   "SELECT expires, id FROM players WHERE NOT account"
                                   " AND (expires, id) > (?, ?) AND (expires, id) <= (?, ?)"
                                   " AND id NOT IN (SELECT player FROM tournament_players)"
                                   " ORDER BY expires, id",
                                   WITH(sql_int(sweep->at.expires), sql_int(sweep->at.id),
                                        sql_int(sweep->last.expires), sql_int(sweep->last.id)));
    struct proposed_guests guests = {0};
    while (guests.count < PROPOSED_GUESTS_MAX && sql_next(sql, rows)) {
        sweep->at = rank_of(rows);
        guests.ids[guests.count++] = (player_id)sweep->at.id;
    }
    return guests;
}
