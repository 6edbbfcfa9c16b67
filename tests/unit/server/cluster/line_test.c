/* Envelopes, and the line that carries them. */
#include "cluster/limits.h"
#include "cluster/line.h"
#include "tests/support/test.h"

#define SPAN(text) ((struct span){text, sizeof(text) - 1})

/* As version 1 writes it: a later build must read these bytes alike. */
static const char version_1[] = "\x01\x04\x02"
                                "n1\x07\x02\xac\x02\x03\x15"
                                "\x05\x81\x80\x40\x00\x01\x03{}\n"
                                "\x63\x00\x00\x00\x01?"
                                "\x08\x02\x00\x00\x00";

TEST(an_envelope_of_version_1_is_read_past_an_item_of_an_unknown_kind)
{
    struct envelope envelope;
    struct item item;
    assert_int_equal(envelope_read(&envelope, SPAN(version_1)), ENVELOPE_SOUND);
    assert_string_equal(envelope.sender, "n1");
    assert_true(envelope.kind == ENVELOPE_DOWN && envelope.epoch == 7 && envelope.line == 2);
    assert_true(envelope.sent == 300 && envelope.heard == 3);

    struct buf written = {0};
    envelope_write(&envelope, &written);
    assert_int_equal(written.len, sizeof version_1 - 1);
    assert_memory_equal(written.data, version_1, written.len);
    buf_free(&written);

    assert_true(item_read(&item, &envelope.items));
    assert_true(item.kind == ITEM_SEND && item.conn == CONN_SLOTS + 1 && item.extra == 1);
    assert_memory_equal(item.bytes.data, "{}\n", item.bytes.len);
    assert_true(item_read(&item, &envelope.items) && item.kind == ITEM_ANSWERED && item.conn == 2);
    assert_false(item_read(&item, &envelope.items));
}

TEST(an_envelope_that_is_cut_short_or_of_another_version_is_refused)
{
    struct envelope envelope;
    for (size_t len = 0; len < sizeof version_1 - 1; len++)
        assert_int_equal(envelope_read(&envelope, (struct span){version_1, len}), ENVELOPE_DAMAGED);
    assert_int_equal(envelope_read(&envelope, SPAN("\x02\x04")), ENVELOPE_OTHER_VERSION);
}

struct sent {
    size_t with_items, bytes;
};

static void count(void *context, const char *node, struct span bytes)
{
    struct sent *sent = context;
    struct envelope envelope;
    assert_string_equal(node, "peer");
    assert_int_equal(envelope_read(&envelope, bytes), ENVELOPE_SOUND);
    sent->with_items += envelope.items.len > 0;
    sent->bytes += bytes.len;
}

static void open_line(struct line *line, struct sent *sent)
{
    line_open(line, (struct post){sent, count, PARCEL_BYTES}, "peer",
              (struct envelope){.kind = ENVELOPE_DOWN, .sender = "own"});
}

TEST(a_room_and_a_state_go_to_a_node_once_however_many_watch_there)
{
    enum { WATCHERS = 1000, MESSAGE_BYTES = 2000, BYTES_BY_REPEAT = 6 };
    static const char room[MESSAGE_BYTES] = "room", state[MESSAGE_BYTES] = "state";
    struct sent sent = {0};
    struct line line;
    open_line(&line, &sent);
    for (uint64_t conn = 0; conn < WATCHERS; conn++) {
        line_add_send(&line, (struct item){ITEM_SEND, conn, .bytes = {room, sizeof room}});
        line_add_send(&line, (struct item){ITEM_SEND, conn, .bytes = {state, sizeof state}});
    }
    line.released = line_pack(&line);
    line_flush(&line, 0);
    assert_in_range(sent.bytes, 2 * MESSAGE_BYTES,
                    2 * (MESSAGE_BYTES + WATCHERS * BYTES_BY_REPEAT));
    line_close(&line);
}

TEST(nothing_leaves_before_it_is_released_nor_past_the_window)
{
    struct sent sent = {0};
    struct line line;
    open_line(&line, &sent);
    for (size_t i = 0; i < WINDOW_ENVELOPES + 2; i++) {
        line_add(&line, &(struct item){.kind = ITEM_ANSWERED});
        line_pack(&line);
    }
    line_flush(&line, HEARTBEAT_MS);
    assert_true(sent.with_items == 0 && sent.bytes > 0);
    line.released = line.packed;
    line_flush(&line, HEARTBEAT_MS);
    assert_int_equal(sent.with_items, WINDOW_ENVELOPES);
    assert_true(line_receive(&line, &(struct envelope){.heard = 1}));
    line_flush(&line, HEARTBEAT_MS);
    assert_int_equal(sent.with_items, WINDOW_ENVELOPES + 1);
    line_close(&line);
}

TEST(a_lost_envelope_shows_in_the_next_one_even_if_that_is_empty)
{
    struct line line;
    open_line(&line, NULL);
    assert_true(line_receive(&line, &(struct envelope){.sent = 1, .items = SPAN("x")}));
    assert_true(line_receive(&line, &(struct envelope){.sent = 1}));
    assert_false(line_receive(&line, &(struct envelope){.sent = 2}));
    assert_false(line_receive(&line, &(struct envelope){.sent = 3, .items = SPAN("x")}));
    assert_false(line_receive(&line, &(struct envelope){.sent = 1, .heard = 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_envelope_of_version_1_is_read_past_an_item_of_an_unknown_kind),
        cmocka_unit_test(an_envelope_that_is_cut_short_or_of_another_version_is_refused),
        cmocka_unit_test(a_room_and_a_state_go_to_a_node_once_however_many_watch_there),
        cmocka_unit_test(nothing_leaves_before_it_is_released_nor_past_the_window),
        cmocka_unit_test(a_lost_envelope_shows_in_the_next_one_even_if_that_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
