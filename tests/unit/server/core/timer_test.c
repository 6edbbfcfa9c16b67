#include "base/rng.h"
#include "base/util.h"
#include "core/runtime/timer.h"
#include "tests/support/test.h"

enum { ALARMS = 40, STEPS = 20000 };

struct alarm {
    struct timer timer;
    int64_t due_ms; /* what the timer should hold, or NEVER */
    int64_t *last_fired_ms;
};

static void ring(struct timer *timer)
{
    struct alarm *alarm = CONTAINER_OF(timer, struct alarm, timer);
    assert_true(alarm->due_ms != NEVER && alarm->due_ms >= *alarm->last_fired_ms);
    *alarm->last_fired_ms = alarm->due_ms;
    alarm->due_ms = NEVER;
}

static int64_t earliest(const struct alarm *alarms)
{
    int64_t due_ms = NEVER;
    for (size_t i = 0; i < ALARMS; i++)
        due_ms = MIN(due_ms, alarms[i].due_ms);
    return due_ms;
}

TEST(timers_fire_in_order_whatever_is_set_and_stopped)
{
    struct rng rng = {1};
    struct timers timers = {0};
    struct alarm alarms[ALARMS];
    int64_t last_fired_ms = 0;
    for (size_t i = 0; i < ALARMS; i++)
        alarms[i] = (struct alarm){{.fire = ring}, NEVER, &last_fired_ms};

    for (int64_t now_ms = 0; now_ms < STEPS; now_ms++) {
        struct alarm *alarm = &alarms[rng_below(&rng, ALARMS)];
        int64_t at_ms = now_ms + (int64_t)rng_below(&rng, 200);
        if (rng_below(&rng, 4) == 0) {
            timer_stop(&timers, &alarm->timer);
            alarm->due_ms = NEVER;
        } else {
            timer_wake_by(&timers, &alarm->timer, at_ms);
            alarm->due_ms = MIN(alarm->due_ms, at_ms);
        }
        timers_fire(&timers, now_ms);
        assert_true(timers_next_ms(&timers) == earliest(alarms) && earliest(alarms) > now_ms);
    }
    assert_true(last_fired_ms > 0);
    timers_free(&timers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_fire_in_order_whatever_is_set_and_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
