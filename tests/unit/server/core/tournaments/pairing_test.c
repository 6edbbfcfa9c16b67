/* The pure parts: pairings against brute force and their stated rules, and the standings. */
#include "base/alloc.h"
#include "core/tournaments/blossom.h"
#include "core/tournaments/format.h"
#include "core/tournaments/standings.h"
#include "tests/support/test.h"

enum { MOST = 12, MOST_VERTICES = 16, MOST_IN_RING = 21, MOST_MATCHES = 256 };

/* The cheapest pairing of each set of vertices follows from those of the smaller sets. */
static int64_t cheapest_total(const int64_t *costs, size_t count)
{
    static int64_t best[1 << MOST_VERTICES];
    for (unsigned set = 1; set < 1U << count; set++) {
        size_t first = (size_t)__builtin_ctz(set);
        best[set] = INT64_MAX;
        for (size_t other = first + 1; other < count && __builtin_popcount(set) % 2 == 0; other++)
            if (set >> other & 1)
                best[set] = MIN(best[set], costs[first * count + other] +
                                               best[set ^ 1U << first ^ 1U << other]);
    }
    return best[(1U << count) - 1];
}

/* Distances between points make the odd clusters that blossoms are for. */
static void make_costs(struct rng *rng, size_t count, int64_t *costs)
{
    size_t range = (size_t)2 << rng_below(rng, 12);
    bool are_distances = rng_below(rng, 2);
    int64_t x[MOST_VERTICES], y[MOST_VERTICES];
    for (size_t i = 0; i < count; i++) {
        x[i] = (int64_t)rng_below(rng, range);
        y[i] = (int64_t)rng_below(rng, range);
        for (size_t j = 0; j <= i; j++)
            costs[i * count + j] = costs[j * count + i] =
                are_distances ? llabs(x[i] - x[j]) + llabs(y[i] - y[j])
                              : (int64_t)rng_below(rng, range);
    }
}

TEST(a_matching_is_as_cheap_as_any)
{
    struct rng rng = {1};
    for (size_t trial = 0; trial < 3000; trial++) {
        size_t count = trial % 100 == 0 ? MOST_VERTICES : 2 + 2 * rng_below(&rng, MOST / 2);
        int64_t costs[MOST_VERTICES * MOST_VERTICES], twice_total = 0;
        size_t partners[MOST_VERTICES];
        make_costs(&rng, count, costs);
        blossom_match(costs, count, partners);
        for (size_t i = 0; i < count; i++) {
            assert_true(partners[i] < count && partners[i] != i && partners[partners[i]] == i);
            twice_total += costs[i * count + partners[i]];
        }
        assert_int_equal(twice_total, 2 * cheapest_total(costs, count));
    }
}

/* A tournament as the test keeps it, apart from what the code under test works out. */
struct event {
    size_t entrants, match_count;
    int64_t games;
    uint16_t stage;
    struct match matches[MOST_MATCHES];
    bool is_in[MOST_IN_RING];
    int64_t score[MOST_IN_RING], byes[MOST_IN_RING], balance[MOST_IN_RING];
    int64_t met[MOST_IN_RING][MOST_IN_RING];
};

static struct event event_of(size_t entrants, int64_t games)
{
    struct event event = {.entrants = entrants, .games = games};
    for (size_t i = 0; i < entrants; i++)
        event.is_in[i] = true;
    return event;
}

static struct pairing_problem problem_of(const struct event *event, uint64_t seed)
{
    return (struct pairing_problem){
        .table = {event->matches, event->match_count, event->entrants, 2 * event->games},
        .is_in = event->is_in,
        .seed = seed,
    };
}

static void play(struct event *event, struct match *match, struct rng *rng, bool with_forfeits)
{
    size_t first = match->seats[0].entrant, second = match->seats[1].entrant;
    match->stage = event->stage;
    if (match_is_bye(match)) {
        event->byes[first]++;
        event->score[first] += 2 * event->games;
        return;
    }
    if (with_forfeits && rng_below(rng, 8) == 0)
        match_forfeit(match, 1 + (unsigned)rng_below(rng, 3), event->games);
    for (int64_t side = 1; !match->over; side = -side) {
        match_score_round(match, (unsigned)rng_below(rng, 3), event->games);
        event->balance[first] += side;
        event->balance[second] -= side;
    }
    event->score[first] += match_half_points(&match->seats[0]);
    event->score[second] += match_half_points(&match->seats[1]);
    event->met[second][first] = ++event->met[first][second];
}

static void play_stage(struct event *event, size_t count, struct rng *rng, bool with_forfeits)
{
    event->stage++;
    for (size_t i = 0; i < count; i++)
        play(event, &event->matches[event->match_count++], rng, with_forfeits);
}

/* How badly a pairing does by each of the rules in format.h. */
enum { EXTRA_BYES, IMBALANCES, REMATCHES, BYE_SCORE, GAPS, DUE_THE_SAME, RULES };

struct marks {
    int64_t by[RULES];
};

static struct marks with_pair(const struct event *event, struct marks marks, size_t a, size_t b)
{
    if (b == MATCH_NOBODY) {
        marks.by[EXTRA_BYES] = event->byes[a];
        marks.by[BYE_SCORE] = event->score[a];
        return marks;
    }
    int64_t one = event->balance[a], other = event->balance[b];
    marks.by[IMBALANCES] += (one >= 2 && other >= 2) || (one <= -2 && other <= -2);
    marks.by[REMATCHES] += event->met[a][b];
    marks.by[GAPS] += (event->score[a] - event->score[b]) * (event->score[a] - event->score[b]);
    marks.by[DUE_THE_SAME] += one * other > 0;
    return marks;
}

static void keep_better(struct marks *best, struct marks marks)
{
    size_t rule = 0;
    while (rule < RULES && marks.by[rule] == best->by[rule])
        rule++;
    if (rule < RULES && marks.by[rule] < best->by[rule])
        *best = marks;
}

static void try_all(const struct event *event, unsigned left, struct marks marks,
                    struct marks *best)
{
    if (!left) {
        keep_better(best, marks);
        return;
    }
    size_t first = (size_t)__builtin_ctz(left);
    if (__builtin_popcount(left) % 2)
        try_all(event, left ^ 1U << first, with_pair(event, marks, first, MATCH_NOBODY), best);
    for (size_t other = first + 1; other < MOST; other++)
        if (left >> other & 1)
            try_all(event, left ^ 1U << first ^ 1U << other, with_pair(event, marks, first, other),
                    best);
}

static unsigned those_in(const struct event *event)
{
    unsigned set = 0;
    for (size_t i = 0; i < event->entrants; i++)
        set |= (unsigned)event->is_in[i] << i;
    return set;
}

/* Asserts that nobody is in two, and returns who is in one. */
static unsigned those_paired(const struct match *matches, size_t count)
{
    unsigned set = 0;
    for (const struct match *match = matches; match < matches + count; match++)
        for (size_t i = 0; i < (match_is_bye(match) ? 1 : 2); i++) {
            assert_false(set >> match->seats[i].entrant & 1);
            set |= 1U << match->seats[i].entrant;
        }
    return set;
}

static void run_swiss(struct event *event, struct rng *rng, bool is_unruly)
{
    while (event->stage < event->entrants + 2) {
        struct pairing_problem problem = problem_of(event, rng_next(rng));
        const struct match *matches = event->matches + event->match_count;
        size_t count = swiss_pair(&problem, event->matches + event->match_count);
        assert_int_equal(those_paired(matches, count), those_in(event));

        struct marks marks = {0}, best = {{INT64_MAX}};
        for (size_t i = 0; i < count; i++)
            marks =
                with_pair(event, marks, matches[i].seats[0].entrant, matches[i].seats[1].entrant);
        try_all(event, those_in(event), (struct marks){0}, &best);
        assert_memory_equal(&marks, &best, sizeof marks);

        play_stage(event, count, rng, is_unruly);
        for (size_t i = 0; i < event->entrants && !is_unruly; i++)
            assert_true(llabs(event->balance[i]) <= 2);
        if (is_unruly && event->entrants > 2)
            event->is_in[2 + rng_below(rng, event->entrants - 2)] = rng_below(rng, 2);
    }
}

TEST(a_swiss_of_up_to_twelve_is_paired_as_well_as_by_brute_force)
{
    struct rng rng = {2};
    for (size_t entrants = 2; entrants <= MOST; entrants++)
        for (size_t trial = 0; trial < 12; trial++) {
            struct event event = event_of(entrants, 1 + (int64_t)trial % 3);
            run_swiss(&event, &rng, trial % 2);
        }
}

TEST(in_a_round_robin_all_meet_once_with_even_sides_and_one_bye_a_stage)
{
    struct rng rng = {3};
    for (size_t entrants = 2; entrants <= MOST_IN_RING; entrants++) {
        struct event event = event_of(entrants, 1);
        while (event.stage < entrants - 1 + entrants % 2) {
            struct pairing_problem problem = problem_of(&event, 0);
            size_t count = round_robin_pair(&problem, event.matches + event.match_count);
            assert_int_equal(those_paired(event.matches + event.match_count, count),
                             (1U << entrants) - 1);
            play_stage(&event, count, &rng, false);
            event.is_in[rng_below(&rng, entrants)] = false;
            for (size_t i = 0; i < entrants; i++)
                assert_true(llabs(event.balance[i]) <= 2);
        }
        for (size_t i = 0; i < entrants; i++) {
            assert_int_equal(event.byes[i], entrants % 2);
            assert_int_equal(llabs(event.balance[i]), 1 - entrants % 2);
            for (size_t other = 0; other < i; other++)
                assert_int_equal(event.met[i][other], 1);
        }
    }
}

static struct match decided(size_t first, size_t second, unsigned winners)
{
    struct match match = match_between(first, second);
    match_score_round(&match, winners, 1);
    return match;
}

TEST(tie_breaks_count_a_forfeit_and_neither_a_bye_nor_a_pairing_under_way)
{
    struct match matches[] = {decided(0, 1, 1),    decided(2, 3, 0), match_between(4, MATCH_NOBODY),
                              match_between(0, 4), decided(1, 2, 1), match_between(3, MATCH_NOBODY),
                              match_between(0, 3)};
    match_forfeit(&matches[3], 1, 1);
    struct standing *rows = standings_count(&(struct crosstable){matches, COUNT_OF(matches), 5, 2});
    standings_sort(rows, 5);
    const int64_t expected[][6] = {
        /* entrant, half points, won, byes, Buchholz, Sonneborn-Berger */
        {4, 4, 1, 1, 2, 4}, {3, 3, 0, 1, 1, 1}, {0, 2, 1, 0, 6, 4},
        {1, 2, 1, 0, 3, 2}, {2, 1, 0, 0, 5, 3},
    };
    for (size_t i = 0; i < 5; i++) {
        const int64_t found[] = {(int64_t)rows[i].entrant, rows[i].half_points,
                                 rows[i].tally.won,        rows[i].byes,
                                 rows[i].buchholz,         rows[i].sonneborn_berger};
        assert_memory_equal(found, expected[i], sizeof found);
    }
    free(rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matching_is_as_cheap_as_any),
        cmocka_unit_test(a_swiss_of_up_to_twelve_is_paired_as_well_as_by_brute_force),
        cmocka_unit_test(in_a_round_robin_all_meet_once_with_even_sides_and_one_bye_a_stage),
        cmocka_unit_test(tie_breaks_count_a_forfeit_and_neither_a_bye_nor_a_pairing_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
