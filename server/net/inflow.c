#include "net/inflow.h"

#include "core/limits.h"
#include "proto/wire.h"

/* A client that is being slowed gets several requests at a time, and not a wake-up for each. */
enum { SHORTEST_PAUSE_MS = 10 };

static bool is_within_rate(struct conn *conn)
{
    int64_t now_ms = conn->all->now_ms;
    if (conn->trusted)
        return true;
    if (now_ms < conn->paced_until_ms)
        return false;
    int64_t wait_ms = bucket_wait_ms(&conn->pace, REQUEST_RATE, now_ms);
    if (wait_ms > 0)
        conn->paced_until_ms = now_ms + MAX(wait_ms, SHORTEST_PAUSE_MS);
    return wait_ms == 0;
}

/* What has been done is counted in full, with no bound on the debt. */
static void count_against_rate(struct conn *conn, size_t requests)
{
    struct rate cost = {.burst = INT32_MAX, .every_us = (int64_t)requests * REQUEST_RATE.every_us};
    if (!conn->trusted)
        bucket_take(&conn->pace, cost, conn->all->now_ms);
}

static bool may_request(struct conn *conn)
{
    struct conns *all = conn->all;
    if (conn->hung_up || conn->overflowed || core_is_waiting(conn->session))
        return false;
    /* The greeting must be gone before a person's interface takes over the output. */
    bool greeting = conn->speaker == SPEAKER_UNKNOWN && conn->held.bytes > 0;
    if (greeting || conn_is_behind(conn)) {
        conn->awaits_output = true;
        return false;
    }
    if (all->batch_is_full || outbox_open_bytes(&all->outbox) > BATCH_MAX_OUTPUT_BYTES) {
        list_append(&all->stalled, &conn->in_stalled, conn);
        return false;
    }
    return is_within_rate(conn);
}

bool inflow_wants_more(struct conn *conn)
{
    if (conn->channel->ended)
        return false;
    if (conn->person)
        return person_wants_input(conn->person) && is_within_rate(conn);
    return conn->unread.len == 0 && may_request(conn);
}

bool inflow_is_finished(const struct conn *conn)
{
    bool said_all =
        conn->person ? person_status(conn->person) == PERSON_DONE : conn->channel->ended;
    return said_all && conn->unread.len == 0 && !core_is_waiting(conn->session);
}

static void refuse_long_line(struct conn *conn)
{
    struct buf message = {0};
    buf_printf(&message, "That is too long: a line may have up to %d bytes.", REQUEST_MAX_BYTES);
    core_dismiss(conn->session, CODE_TOO_LONG, message.data);
    buf_free(&message);
}

static void make_request(struct conn *conn, struct span *input)
{
    struct span line;
    enum frame frame = framer_next(&conn->framer, input, &line);
    count_against_rate(conn, 1);
    if (frame == FRAME_TOO_LONG)
        refuse_long_line(conn);
    else if (frame == FRAME_LINE)
        core_request(conn->session, line.data, line.len);
    if (frame == FRAME_LINE)
        framer_free(&conn->framer);
}

/* Returns what is left of the input. */
static struct span make_requests(struct conn *conn, struct span input)
{
    for (size_t made = 0; input.len > 0 && may_request(conn); made++) {
        if (made == REQUESTS_PER_PASS) {
            conn_wake(conn);
            break;
        }
        make_request(conn, &input);
    }
    return input;
}

static void work_off_unread(struct conn *conn)
{
    struct buf *unread = &conn->unread;
    struct span rest = make_requests(conn, (struct span){unread->data, unread->len});
    if (rest.len == 0)
        buf_free(unread);
    else
        buf_consume(unread, unread->len - rest.len);
}

static void hear_program(struct conn *conn, struct span input)
{
    if (input.len == 0) {
        work_off_unread(conn);
        return;
    }
    struct span rest = make_requests(conn, input);
    if (rest.len > 0)
        buf_add(&conn->unread, rest.data, rest.len);
}

static bool may_type(struct conn *conn)
{
    return conn->unread.len == 0 && conn->unsent_bytes == 0 && is_within_rate(conn);
}

/* A script that has ended its input looks the same as a person who has gone, so it may stay only
 * while its lines are being used. */
static void renew_stay(struct conn *conn)
{
    if (conn->channel->ended)
        conn->close_by_ms = conn->all->now_ms + CLOSE_WITHIN_MS;
}

static void hear_person(struct conn *conn, struct span input)
{
    struct person *person = conn->person;
    if (input.len > 0) {
        count_against_rate(conn, 1 + input.len / KEYS_PER_REQUEST);
        person_input(person, input, conn->all->now_ms);
    }
    if (person_status(person) == PERSON_HTTP) {
        core_dismiss(conn->session, CODE_BAD_REQUEST,
                     "This is a game server, not a web server. Connect with bgclient or telnet.");
        return;
    }
    if (person_status(person) == PERSON_TOO_LONG) {
        refuse_long_line(conn);
        return;
    }
    person_tick(person, conn->all->now_ms);
    if (may_type(conn) && person_type(person)) {
        count_against_rate(conn, REQUESTS_PER_FRAME);
        renew_stay(conn);
        conn_wake(conn);
    }
    person_take_requests(person, &conn->unread);
    work_off_unread(conn);
}

static void admit_person(struct conn *conn)
{
    struct conns *all = conn->all;
    size_t others = conn->trusted ? 0 : all->terminals;
    bool crowded =
        others >= CROWDED_TERMINALS && others >= all->max_terminals / CROWDED_TERMINALS_SHARE;
    conn->person = person_new(conn->channel->encrypted, crowded);
    all->terminals++;
    if (others >= all->max_terminals)
        core_dismiss(conn->session, CODE_TOO_MANY,
                     "There is no room for another terminal. Try later, or connect with bgclient.");
}

static void identify(struct conn *conn, struct span *input)
{
    conn->speaker = speaker_identify(&conn->preamble, input);
    if (conn->speaker == SPEAKER_PERSON) {
        admit_person(conn);
        person_input(conn->person, speaker_mistaken(&conn->preamble), conn->all->now_ms);
    } else if (conn->preamble.skipped > REQUEST_MAX_BYTES) {
        refuse_long_line(conn);
    }
}

/* Returns what completes the input. */
static struct span end_input(struct conn *conn)
{
    if (conn->person) {
        person_input_ended(conn->person);
        renew_stay(conn);
    }
    return (struct span){"\n", conn->speaker == SPEAKER_PROGRAM ? 1 : 0};
}

void inflow_run(struct conn *conn)
{
    struct channel *channel = conn->channel;
    char bytes[READ_BYTES_PER_PASS];
    struct span input = {bytes, 0};
    if (channel->readable && inflow_wants_more(conn)) {
        input.len = channel->ops->read(channel, bytes, sizeof bytes);
        if (channel->ended)
            input = end_input(conn);
    }
    if (conn->speaker == SPEAKER_UNKNOWN)
        identify(conn, &input);
    if (conn->speaker == SPEAKER_PROGRAM)
        hear_program(conn, input);
    else if (conn->speaker == SPEAKER_PERSON)
        hear_person(conn, input);
}
