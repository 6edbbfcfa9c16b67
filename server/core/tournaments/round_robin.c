/* The circle method. All but one stand in a ring of odd size. In each stage one of the ring faces
 * the one outside, or has the bye, and the rest pair off to either side of them. */
#include "base/alloc.h"
#include "core/tournaments/format.h"

/* Writes the entrants' numbers in order, and returns how many there are. */
static size_t list_field(const struct pairing_problem *problem, size_t *field)
{
    const struct crosstable *table = &problem->table;
    bool *began = alloc_zeroed(table->entrant_count, sizeof *began);
    for (size_t i = 0; i < table->match_count && table->matches[i].stage == 1; i++) {
        const struct match *match = &table->matches[i];
        began[match->seats[0].entrant] = true;
        if (!match_is_bye(match))
            began[match->seats[1].entrant] = true;
    }
    size_t count = 0;
    for (size_t entrant = 0; entrant < table->entrant_count; entrant++)
        if (table->match_count > 0 ? began[entrant] : problem->is_in[entrant])
            field[count++] = entrant;
    free(began);
    return count;
}

/* Swapping by parity leaves everyone's sides within one of even. */
static struct match oriented(size_t one, size_t other, size_t parity)
{
    return parity % 2 ? match_between(one, other) : match_between(other, one);
}

size_t round_robin_pair(const struct pairing_problem *problem, struct match *matches)
{
    const struct crosstable *table = &problem->table;
    size_t *field = alloc_zeroed(table->entrant_count + 1, sizeof *field);
    size_t size = list_field(problem, field);
    size_t ring = size % 2 ? size : MAX(size, 2) - 1;
    size_t done = table->match_count > 0 ? table->matches[table->match_count - 1].stage : 0;
    /* Going half way round each time has most entrants change sides from stage to stage. */
    size_t pivot = done * ((ring + 1) / 2) % ring;

    size_t count = 0;
    if (ring < size)
        matches[count++] = oriented(field[pivot], field[ring], done + 1);
    for (size_t step = 1; step <= ring / 2; step++)
        matches[count++] =
            match_between(field[(pivot + step) % ring], field[(pivot + ring - step) % ring]);
    if (ring == size)
        matches[count++] = match_between(field[pivot], MATCH_NOBODY);
    free(field);
    return count;
}
