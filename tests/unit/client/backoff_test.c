#include "client/backoff.h"

#include "base/util.h"
#include "client/limits.h"
#include "tests/support/test.h"

TEST(pauses_double_up_to_a_ceiling_and_spread_clients_out)
{
    int64_t shortest_ms = NEVER, longest_ms = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct backoff backoff = {.rng = {seed}};
        int64_t ceiling_ms = FIRST_RETRY_MS, pause_ms = 0;
        for (int attempt = 0; attempt < 100; attempt++) {
            pause_ms = backoff_next_ms(&backoff, attempt);
            assert_in_range(pause_ms, ceiling_ms / 2, ceiling_ms);
            ceiling_ms = MIN(ceiling_ms * 2, LONGEST_RETRY_MS);
        }
        shortest_ms = MIN(shortest_ms, pause_ms);
        longest_ms = MAX(longest_ms, pause_ms);
    }
    assert_true(longest_ms - shortest_ms > LONGEST_RETRY_MS / 3);
}

TEST(only_a_connection_that_lasts_ends_an_outage)
{
    struct backoff backoff = {.rng = {1}};
    backoff_next_ms(&backoff, 100);
    backoff_connected(&backoff, 200);
    assert_true(backoff_next_ms(&backoff, 201) > FIRST_RETRY_MS);
    assert_int_equal(backoff.outage_began_ms, 100);

    backoff_connected(&backoff, 1000);
    assert_true(backoff_next_ms(&backoff, 1000 + STABLE_AFTER_MS) <= FIRST_RETRY_MS);
    assert_int_equal(backoff.outage_began_ms, 1000 + STABLE_AFTER_MS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pauses_double_up_to_a_ceiling_and_spread_clients_out),
        cmocka_unit_test(only_a_connection_that_lasts_ends_an_outage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
