/* A tournament's standings and cross-table, laid out for showing. */
#ifndef CORE_TOURNAMENTS_RANKING_H
#define CORE_TOURNAMENTS_RANKING_H

#include "core/tournaments/standings.h"
#include "core/tournaments/tournament.h"

struct ranking {
    const struct tournament *tournament;
    struct standing *rows; /* of those who are listed, best first */
    size_t count;
    size_t *ranks;   /* by entrant, from 1 */
    size_t *matches; /* by entrant and stage: an index plus 1, or 0 */
};

enum cell_kind { CELL_PLAYING, CELL_PLAYED, CELL_FORFEIT, CELL_BYE, CELL_ABSENT };

/* What a stage brought an entrant. */
struct cross_cell {
    enum cell_kind kind;
    int64_t half_points;
    const struct match *match; /* NULL without an opponent */
    size_t opponent;
};

struct ranking ranking_make(const struct tournament *tournament);
void ranking_free(struct ranking *ranking);
struct cross_cell ranking_cell(const struct ranking *ranking, size_t entrant, int64_t stage);

/* The row after the page that begins at `first`. Pages are shorter where rows are long. */
size_t ranking_page_end(const struct ranking *ranking, size_t first);

#endif
