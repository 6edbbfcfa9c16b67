#include "core/tournaments/ranking.h"

#include "base/alloc.h"

enum { PAGE_CELLS = 1250 };

static size_t *match_slot(const struct ranking *ranking, size_t entrant, int64_t stage)
{
    return &ranking->matches[entrant * (size_t)ranking->tournament->stage + (size_t)stage - 1];
}

struct ranking ranking_make(const struct tournament *tournament)
{
    struct crosstable table = tournament_crosstable(tournament);
    struct ranking ranking = {
        .tournament = tournament,
        .rows = standings_count(&table),
        .ranks = alloc_zeroed(table.entrant_count + 1, sizeof(size_t)),
        .matches =
            alloc_zeroed(table.entrant_count * (size_t)tournament->stage + 1, sizeof(size_t)),
    };
    for (size_t i = 0; i < table.entrant_count; i++)
        if (tournament_lists(tournament_contestant(tournament, i)))
            ranking.rows[ranking.count++] = ranking.rows[i];
    standings_sort(ranking.rows, ranking.count);
    for (size_t row = 0; row < ranking.count; row++)
        ranking.ranks[ranking.rows[row].entrant] = row + 1;
    for (size_t index = 0; index < table.match_count; index++) {
        const struct match *match = &table.matches[index];
        for (size_t i = 0; i < (match_is_bye(match) ? 1 : 2); i++)
            *match_slot(&ranking, match->seats[i].entrant, match->stage) = index + 1;
    }
    return ranking;
}

void ranking_free(struct ranking *ranking)
{
    free(ranking->rows);
    free(ranking->ranks);
    free(ranking->matches);
}

struct cross_cell ranking_cell(const struct ranking *ranking, size_t entrant, int64_t stage)
{
    struct crosstable table = tournament_crosstable(ranking->tournament);
    size_t slot = *match_slot(ranking, entrant, stage);
    if (slot == 0)
        return (struct cross_cell){.kind = CELL_ABSENT};
    const struct match *match = &table.matches[slot - 1];
    if (match_is_bye(match))
        return (struct cross_cell){.kind = CELL_BYE, .half_points = table.bye_half_points};

    size_t own = match->seats[1].entrant == entrant;
    struct cross_cell cell = {
        .kind = match->over ? CELL_PLAYED : CELL_PLAYING,
        .half_points = match_half_points(&match->seats[own]),
        .match = match,
        .opponent = match->seats[1 - own].entrant,
    };
    if (match->seats[0].forfeited || match->seats[1].forfeited)
        cell.kind = CELL_FORFEIT;
    return cell;
}

size_t ranking_page_end(const struct ranking *ranking, size_t first)
{
    size_t rows = PAGE_CELLS / (size_t)MAX(ranking->tournament->stage, 1);
    return MIN(first + MIN(rows, PAGE_ROWS), ranking->count);
}
