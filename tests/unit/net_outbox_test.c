#include "base/rng.h"
#include "net/outbox.h"
#include "tests/support/test.h"

struct reader {
    struct held held;
    struct buf got; /* with a bar after each delivery */
};

static void deliver(struct held *held, struct span lines)
{
    struct reader *reader = CONTAINER_OF(held, struct reader, held);
    buf_add(&reader->got, lines.data, lines.len);
    buf_add_char(&reader->got, '|');
}

static void add(struct outbox *outbox, struct reader *reader, const char *text)
{
    outbox_add(outbox, &reader->held, text, strlen(text));
}

static void expect_release(struct outbox *outbox, struct reader *reader, const char *wanted)
{
    outbox_release(outbox, deliver);
    assert_string_equal(buf_text(&reader->got), wanted);
    buf_free(&reader->got);
}

TEST(only_the_sealed_batch_is_released)
{
    struct outbox outbox = {0};
    struct reader ada = {0};
    add(&outbox, &ada, "a");
    add(&outbox, &ada, "b");
    expect_release(&outbox, &ada, "");
    outbox_seal(&outbox);
    add(&outbox, &ada, "c");
    expect_release(&outbox, &ada, "ab|");
    expect_release(&outbox, &ada, "");
    outbox_seal(&outbox);
    expect_release(&outbox, &ada, "c|");
    assert_int_equal(ada.held.bytes, 0);
    outbox_free(&outbox);
}

TEST(two_sealed_batches_leave_in_one_delivery)
{
    struct outbox outbox = {0};
    struct reader ada = {0};
    add(&outbox, &ada, "a");
    outbox_seal(&outbox);
    add(&outbox, &ada, "b");
    outbox_seal(&outbox);
    expect_release(&outbox, &ada, "ab|");
    outbox_free(&outbox);
}

TEST(discarding_leaves_the_others_alone)
{
    struct outbox outbox = {0};
    struct reader ada = {0}, bob = {0};
    add(&outbox, &bob, "sealed");
    outbox_seal(&outbox);
    add(&outbox, &bob, "open");
    add(&outbox, &ada, "a");
    outbox_discard(&outbox, &bob.held);
    outbox_seal(&outbox);
    expect_release(&outbox, &ada, "a|");
    assert_null(bob.got.data);
    outbox_free(&outbox);
}

TEST(interleaved_messages_reach_their_own_readers_in_order)
{
    enum { READERS = 5 };
    struct outbox outbox = {0};
    struct reader readers[READERS] = {0};
    struct buf open[READERS] = {0}, sealed[READERS] = {0};
    struct rng rng = {1};
    for (int batch = 0; batch < 2000; batch++) {
        for (size_t count = rng_below(&rng, 12); count > 0; count--) {
            size_t to = rng_below(&rng, READERS), start = open[to].len;
            buf_printf(&open[to], "%0*d,", (int)rng_below(&rng, 40), batch);
            add(&outbox, &readers[to], open[to].data + start);
        }
        for (size_t i = 0; i < READERS; i++) {
            expect_release(&outbox, &readers[i], buf_text(&sealed[i]));
            assert_int_equal(readers[i].held.bytes, open[i].len);
            buf_clear(&sealed[i]);
            buf_printf(&sealed[i], "%s%s", buf_text(&open[i]), open[i].len > 0 ? "|" : "");
            buf_free(&open[i]);
        }
        outbox_seal(&outbox);
        assert_int_equal(outbox_open_bytes(&outbox), 0);
    }
    for (size_t i = 0; i < READERS; i++)
        buf_free(&sealed[i]);
    outbox_free(&outbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_sealed_batch_is_released),
        cmocka_unit_test(two_sealed_batches_leave_in_one_delivery),
        cmocka_unit_test(discarding_leaves_the_others_alone),
        cmocka_unit_test(interleaved_messages_reach_their_own_readers_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
