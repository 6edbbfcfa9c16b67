/* Each possible pair has a cost, in which a rule weighs more than all the later ones can add up to,
 * and the cheapest matching is the pairing. With an odd number, one more vertex is the bye. */
#include <assert.h>

#include "base/alloc.h"
#include "core/tournaments/blossom.h"
#include "core/tournaments/format.h"
#include "core/tournaments/standings.h"

enum {
    MAX_IMBALANCE = 2,
    MAX_PAIRS = 256,
    MAX_GAP = 127,    /* a wider spread of scores is scaled down to this */
    MAX_MEETINGS = 15 /* that are told apart */
};

_Static_assert(MAX_SWISS_ENTRANTS <= 2 * MAX_PAIRS, "the weights below allow for no more");

static const int64_t gap_weight = 2 * (int64_t)MAX_PAIRS;
static const int64_t bye_score_weight = INT64_C(1) << 31;
static const int64_t rematch_weight = INT64_C(1) << 40;
static const int64_t imbalance_weight = INT64_C(1) << 52;
/* Moving the bye can mend the sides of one pair at most. */
static const int64_t extra_bye_weight = INT64_C(1) << 53;

struct contender {
    size_t entrant;
    int64_t half_points, byes;
    int64_t lower_scores; /* how many different ones there are */
    int balance;          /* rounds on the first side, less those on the second */
    int last;             /* the side begun on last time: 1 for the first, -1, or 0 */
    uint64_t lot;
};

struct pool {
    struct contender *contenders; /* best first */
    size_t count, vertices;
    uint8_t *meetings; /* a matrix by contenders */
    int64_t fewest_byes, spread;
};

static int by_score_then_lot(const void *a, const void *b)
{
    const struct contender *one = a, *other = b;
    if (one->half_points != other->half_points)
        return one->half_points > other->half_points ? -1 : 1;
    return (one->lot > other->lot) - (one->lot < other->lot);
}

static void list_contenders(struct pool *pool, const struct pairing_problem *problem)
{
    struct rng rng = {problem->seed};
    struct standing *standings = standings_count(&problem->table);
    pool->contenders = alloc_zeroed(problem->table.entrant_count + 1, sizeof *pool->contenders);
    pool->fewest_byes = INT64_MAX;
    for (size_t i = 0; i < problem->table.entrant_count; i++) {
        if (!problem->is_in[i])
            continue;
        pool->contenders[pool->count++] = (struct contender){
            .entrant = i,
            .half_points = standings[i].half_points,
            .byes = standings[i].byes,
            .lot = rng_next(&rng),
        };
        pool->fewest_byes = MIN(pool->fewest_byes, standings[i].byes);
    }
    free(standings);
    qsort(pool->contenders, pool->count, sizeof *pool->contenders, by_score_then_lot);
}

static void compare_scores(struct pool *pool)
{
    struct contender *contenders = pool->contenders;
    for (size_t i = pool->count - 1; i > 0; i--)
        contenders[i - 1].lower_scores =
            contenders[i].lower_scores +
            (contenders[i - 1].half_points > contenders[i].half_points);
    pool->spread = contenders[0].half_points - contenders[pool->count - 1].half_points;
}

/* `places` has the two entrants' places in the pool, or MATCH_NOBODY. */
static void recall_match(struct pool *pool, const struct match *match, const size_t places[2])
{
    for (size_t i = 0; i < 2; i++) {
        if (places[i] == MATCH_NOBODY)
            continue;
        struct contender *contender = &pool->contenders[places[i]];
        if (match->played > 0)
            contender->last = i == 0 ? 1 : -1;
        contender->balance += match->played % 2 * contender->last;
        if (places[1 - i] == MATCH_NOBODY)
            continue;
        uint8_t *meetings = &pool->meetings[places[i] * pool->count + places[1 - i]];
        if (*meetings < MAX_MEETINGS)
            ++*meetings;
    }
}

static void recall_matches(struct pool *pool, const struct crosstable *table)
{
    size_t *place = alloc_zeroed(table->entrant_count, sizeof *place);
    for (size_t entrant = 0; entrant < table->entrant_count; entrant++)
        place[entrant] = MATCH_NOBODY;
    for (size_t i = 0; i < pool->count; i++)
        place[pool->contenders[i].entrant] = i;
    pool->meetings = alloc_zeroed(pool->count * pool->count, sizeof *pool->meetings);
    for (size_t i = 0; i < table->match_count; i++) {
        const struct match *match = &table->matches[i];
        if (!match_is_bye(match))
            recall_match(
                pool, match,
                (size_t[]){place[match->seats[0].entrant], place[match->seats[1].entrant]});
    }
    free(place);
}

static int64_t bye_cost(const struct pool *pool, const struct contender *contender)
{
    return (contender->byes > pool->fewest_byes ? extra_bye_weight : 0) +
           contender->lower_scores * bye_score_weight;
}

static int64_t pair_cost(const struct pool *pool, size_t higher, size_t lower)
{
    const struct contender *one = &pool->contenders[higher], *other = &pool->contenders[lower];
    int64_t gap = one->half_points - other->half_points;
    if (pool->spread > MAX_GAP)
        gap = (gap * MAX_GAP + pool->spread - 1) / pool->spread;
    bool due_the_same = one->balance * other->balance > 0;
    bool unbalances = due_the_same && MIN(abs(one->balance), abs(other->balance)) >= MAX_IMBALANCE;
    return (unbalances ? imbalance_weight : 0) +
           pool->meetings[higher * pool->count + lower] * rematch_weight + gap * gap * gap_weight +
           due_the_same;
}

/* From malloc. */
static size_t *find_partners(const struct pool *pool)
{
    size_t vertices = pool->vertices;
    int64_t *costs = alloc_zeroed(vertices * vertices, sizeof *costs);
    for (size_t higher = 0; higher < pool->count; higher++)
        for (size_t lower = higher + 1; lower < vertices; lower++)
            costs[higher * vertices + lower] = costs[lower * vertices + higher] =
                lower < pool->count ? pair_cost(pool, higher, lower)
                                    : bye_cost(pool, &pool->contenders[higher]);
    size_t *partners = alloc_zeroed(vertices, sizeof *partners);
    blossom_match(costs, vertices, partners);
    free(costs);
    return partners;
}

static struct match seat(const struct contender *one, const struct contender *other)
{
    bool one_begins = one->lot < other->lot;
    if (one->balance != other->balance)
        one_begins = one->balance < other->balance;
    else if (one->last != other->last)
        one_begins = one->last < other->last;
    return one_begins ? match_between(one->entrant, other->entrant)
                      : match_between(other->entrant, one->entrant);
}

size_t swiss_pair(const struct pairing_problem *problem, struct match *matches)
{
    struct pool pool = {0};
    list_contenders(&pool, problem);
    assert(pool.count > 0);
    pool.vertices = pool.count + pool.count % 2;
    compare_scores(&pool);
    recall_matches(&pool, &problem->table);
    size_t *partners = find_partners(&pool);

    size_t count = 0;
    for (size_t i = 0; i < pool.count; i++)
        if (partners[i] > i && partners[i] < pool.count)
            matches[count++] = seat(&pool.contenders[i], &pool.contenders[partners[i]]);
    if (pool.count < pool.vertices)
        matches[count++] =
            match_between(pool.contenders[partners[pool.count]].entrant, MATCH_NOBODY);
    free(partners);
    free(pool.meetings);
    free(pool.contenders);
    return count;
}
