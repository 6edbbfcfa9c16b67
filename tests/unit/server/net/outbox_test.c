#include "base/rng.h"
#include "net/outbox.h"
#include "tests/support/test.h"

struct reader {
    struct held held;
    size_t hurried;
    const struct held *next;
};

static void hurry(struct held *held, struct held *next)
{
    struct reader *reader = CONTAINER_OF(held, struct reader, held);
    reader->hurried++;
    reader->next = next;
}

static size_t add(struct outbox *outbox, struct reader *reader, const char *text,
                  enum urgency urgency)
{
    return outbox_add(outbox, &reader->held, (struct span){text, strlen(text)}, urgency);
}

static void commit(struct outbox *outbox)
{
    outbox_seal(outbox);
    outbox_release(outbox, hurry);
}

static void expect_taken(struct outbox *outbox, struct reader *reader, const char *wanted)
{
    assert_string_equal(outbox_take(outbox, &reader->held).data, wanted);
}

TEST(whoever_is_hurried_is_told_who_comes_next)
{
    struct outbox outbox = {0};
    struct reader ada = {0}, bob = {0};
    add(&outbox, &ada, "a", SEND_PROMPTLY);
    add(&outbox, &bob, "b", SEND_PROMPTLY);
    commit(&outbox);
    assert_ptr_equal(ada.next, &bob.held);
    assert_int_equal(bob.hurried, 1);
    assert_null(bob.next);
    expect_taken(&outbox, &ada, "a");
    expect_taken(&outbox, &bob, "b");
    outbox_free(&outbox);
}

TEST(only_the_sealed_batch_is_released)
{
    struct outbox outbox = {0};
    struct reader ada = {0};
    add(&outbox, &ada, "a", SEND_PROMPTLY);
    add(&outbox, &ada, "b", SEND_PROMPTLY);
    outbox_release(&outbox, hurry);
    expect_taken(&outbox, &ada, "");
    outbox_seal(&outbox);
    add(&outbox, &ada, "c", SEND_PROMPTLY);
    expect_taken(&outbox, &ada, "");
    outbox_release(&outbox, hurry);
    expect_taken(&outbox, &ada, "ab");
    expect_taken(&outbox, &ada, "");
    commit(&outbox);
    expect_taken(&outbox, &ada, "c");
    assert_int_equal(ada.hurried, 2);
    assert_int_equal(ada.held.bytes, 0);
    outbox_free(&outbox);
}

TEST(two_sealed_batches_leave_in_one_delivery)
{
    struct outbox outbox = {0};
    struct reader ada = {0};
    add(&outbox, &ada, "a", SEND_PROMPTLY);
    outbox_seal(&outbox);
    add(&outbox, &ada, "b", SEND_PROMPTLY);
    commit(&outbox);
    assert_int_equal(ada.hurried, 1);
    expect_taken(&outbox, &ada, "ab");
    outbox_free(&outbox);
}

TEST(a_broadcast_is_kept_once_and_waits_until_it_is_taken)
{
    static const char text[] = "a message that is a good deal longer than the pointers to it";
    struct outbox outbox = {0};
    struct reader ada = {0}, bob = {0};
    size_t first_bytes = add(&outbox, &ada, text, SEND_BROADCAST);
    assert_int_equal(add(&outbox, &bob, text, SEND_BROADCAST), first_bytes - strlen(text));
    commit(&outbox);
    assert_int_equal(ada.hurried + bob.hurried, 0);
    assert_ptr_equal(outbox_next_ready(&outbox), &ada.held);
    outbox_discard(&ada.held);
    assert_int_equal(outbox_delivered(&outbox), 0);
    expect_taken(&outbox, &bob, text);
    assert_int_equal(outbox_delivered(&outbox), 1);
    outbox_free(&outbox);
}

/* What one reader should get from each stage of the outbox. */
struct expected {
    struct buf open, sealed, released;
    bool open_is_prompt, sealed_is_prompt;
};

static void move_on(struct buf *from, struct buf *to)
{
    buf_add_text(to, buf_text(from));
    buf_free(from);
}

static void take_released(struct outbox *outbox, struct reader *reader, struct expected *expected)
{
    expect_taken(outbox, reader, buf_text(&expected->released));
    buf_free(&expected->released);
    assert_int_equal(reader->held.bytes, expected->open.len + expected->sealed.len);
}

TEST(interleaved_messages_reach_their_own_readers_in_order_and_replies_at_once)
{
    enum { READERS = 5, BATCHES = 2000 };
    struct outbox outbox = {0};
    struct reader readers[READERS] = {0};
    struct expected all[READERS] = {0};
    struct rng rng = {1};
    for (int batch = 0; batch < BATCHES + 2; batch++) {
        for (size_t count = batch < BATCHES ? rng_below(&rng, 12) : 0; count > 0; count--) {
            size_t to = rng_below(&rng, READERS), start = all[to].open.len;
            bool prompt = rng_below(&rng, 4) == 0;
            buf_printf(&all[to].open, "%0*d,", (int)rng_below(&rng, 6), batch);
            add(&outbox, &readers[to], all[to].open.data + start,
                prompt ? SEND_PROMPTLY : SEND_BROADCAST);
            all[to].open_is_prompt |= prompt;
        }
        outbox_release(&outbox, hurry);
        for (size_t i = 0; i < READERS; i++) {
            move_on(&all[i].sealed, &all[i].released);
            assert_true(readers[i].hurried > 0 || !all[i].sealed_is_prompt);
            if (readers[i].hurried > 0 || batch > BATCHES || rng_below(&rng, 3) == 0)
                take_released(&outbox, &readers[i], &all[i]);
            move_on(&all[i].open, &all[i].sealed);
            all[i].sealed_is_prompt = all[i].open_is_prompt;
            all[i].open_is_prompt = false;
            readers[i].hurried = 0;
        }
        outbox_seal(&outbox);
    }
    for (size_t i = 0; i < READERS; i++) {
        assert_int_equal(readers[i].held.bytes, 0);
        buf_free(&all[i].sealed);
    }
    outbox_free(&outbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_is_hurried_is_told_who_comes_next),
        cmocka_unit_test(only_the_sealed_batch_is_released),
        cmocka_unit_test(two_sealed_batches_leave_in_one_delivery),
        cmocka_unit_test(a_broadcast_is_kept_once_and_waits_until_it_is_taken),
        cmocka_unit_test(interleaved_messages_reach_their_own_readers_in_order_and_replies_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
