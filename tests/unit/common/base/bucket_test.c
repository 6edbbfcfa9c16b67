#include "base/bucket.h"

#include "base/rng.h"
#include "tests/support/test.h"

static const struct rate three_then_each_second = {.burst = 3, .every_us = 1000000};

static int64_t take_all(struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    int64_t taken = 0;
    while (taken <= rate.burst && bucket_take(bucket, rate, now_ms))
        taken++;
    return taken;
}

TEST(a_burst_is_followed_by_the_steady_rate)
{
    struct bucket bucket = {0};
    assert_true(bucket_is_full(&bucket, 0));
    assert_int_equal(take_all(&bucket, three_then_each_second, 0), 3);
    assert_int_equal(bucket_wait_ms(&bucket, three_then_each_second, 400), 600);
    assert_int_equal(take_all(&bucket, three_then_each_second, 999), 0);
    assert_int_equal(take_all(&bucket, three_then_each_second, 1000), 1);
    assert_false(bucket_is_full(&bucket, 3999));
    assert_true(bucket_is_full(&bucket, 4000));
}

TEST(idle_time_and_refunds_save_up_no_more_than_a_burst)
{
    struct bucket bucket = {0};
    assert_int_equal(take_all(&bucket, three_then_each_second, 100000), 3);
    bucket_refund(&bucket, three_then_each_second);
    assert_int_equal(take_all(&bucket, three_then_each_second, 100000), 1);
    bucket_refund(&bucket, three_then_each_second);
    assert_int_equal(take_all(&bucket, three_then_each_second, 900000), 3);
}

TEST(the_wait_is_exact_at_any_rate)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 1000; trial++) {
        struct rate rate = {.burst = 1 + (int64_t)rng_below(&rng, 50),
                            .every_us = 100 + (int64_t)rng_below(&rng, 5000)};
        struct bucket bucket = {0};
        int64_t now_ms = (int64_t)rng_below(&rng, 1000000);
        assert_int_equal(take_all(&bucket, rate, now_ms), rate.burst);
        now_ms += bucket_wait_ms(&bucket, rate, now_ms);
        assert_false(bucket_take(&bucket, rate, now_ms - 1));
        assert_true(bucket_take(&bucket, rate, now_ms));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_is_followed_by_the_steady_rate),
        cmocka_unit_test(idle_time_and_refunds_save_up_no_more_than_a_burst),
        cmocka_unit_test(the_wait_is_exact_at_any_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
