#include "core/tournaments/standings.h"

#include "base/alloc.h"

static void add_score(struct standing *standings, const struct match *match, int64_t for_bye)
{
    if (match_is_bye(match)) {
        standings[match->seats[0].entrant].byes++;
        standings[match->seats[0].entrant].half_points += for_bye;
        return;
    }
    for (const struct match_seat *seat = match->seats; seat < match->seats + 2; seat++) {
        struct standing *standing = &standings[seat->entrant];
        standing->half_points += match_half_points(seat);
        standing->tally.won += seat->won;
        standing->tally.drawn += seat->drawn;
        standing->tally.lost += seat->lost;
    }
}

static void add_tie_breaks(struct standing *standings, const struct match *match)
{
    for (size_t i = 0; i < 2 && match->over && !match_is_bye(match); i++) {
        struct standing *standing = &standings[match->seats[i].entrant];
        int64_t theirs = standings[match->seats[1 - i].entrant].half_points;
        standing->buchholz += theirs;
        standing->sonneborn_berger += theirs * match_half_points(&match->seats[i]);
    }
}

struct standing *standings_count(const struct crosstable *table)
{
    struct standing *standings = alloc_zeroed(table->entrant_count + 1, sizeof *standings);
    for (size_t i = 0; i < table->entrant_count; i++)
        standings[i].entrant = i;
    for (size_t i = 0; i < table->match_count; i++)
        add_score(standings, &table->matches[i], table->bye_half_points);
    for (size_t i = 0; i < table->match_count; i++)
        add_tie_breaks(standings, &table->matches[i]);
    return standings;
}

static int best_first(const void *a, const void *b)
{
    const struct standing *one = a, *other = b;
    const int64_t behind[] = {
        other->half_points - one->half_points,           other->buchholz - one->buchholz,
        other->sonneborn_berger - one->sonneborn_berger, other->tally.won - one->tally.won,
        (int64_t)one->entrant - (int64_t)other->entrant,
    };
    for (size_t i = 0; i < COUNT_OF(behind); i++)
        if (behind[i] != 0)
            return behind[i] > 0 ? 1 : -1;
    return 0;
}

void standings_sort(struct standing *standings, size_t count)
{
    qsort(standings, count, sizeof *standings, best_first);
}
