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
    assert_int_equal(outbox.open_bytes, 1);
    expect_release(&outbox, &ada, "ab|");
    expect_release(&outbox, &ada, "");
    outbox_seal(&outbox);
    expect_release(&outbox, &ada, "c|");
    assert_null(ada.held.lines.data);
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
    assert_int_equal(outbox.open_bytes, 1);
    outbox_seal(&outbox);
    expect_release(&outbox, &ada, "a|");
    assert_null(bob.got.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_sealed_batch_is_released),
        cmocka_unit_test(two_sealed_batches_leave_in_one_delivery),
        cmocka_unit_test(discarding_leaves_the_others_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
