#include "net/intake.h"

#include "core/limits.h"
#include "proto/wire.h"

/* A client that is being slowed gets several requests at a time, and not a wake-up for each. */
enum { SHORTEST_PAUSE_MS = 10 };

static bool is_within_rate(struct connection *connection)
{
    int64_t now_ms = connection->all->now_ms;
    if (connection->trusted)
        return true;
    if (now_ms < connection->paced_until_ms)
        return false;
    int64_t wait_ms = bucket_wait_ms(&connection->pace, REQUEST_RATE, now_ms);
    if (wait_ms > 0)
        connection->paced_until_ms = now_ms + MAX(wait_ms, SHORTEST_PAUSE_MS);
    return wait_ms == 0;
}

static void count_against_rate(struct connection *connection)
{
    bucket_take(&connection->pace, REQUEST_RATE, connection->all->now_ms);
}

static bool may_request(struct connection *connection)
{
    struct connections *all = connection->all;
    if (connection->hung_up || connection->overflowed || core_is_waiting(connection->session))
        return false;
    /* The greeting must be gone before a person's interface takes over the output. */
    bool greeting = connection->speaker == SPEAKER_UNKNOWN && connection->held.lines.len > 0;
    if (greeting || connection_is_behind(connection)) {
        connection->awaits_output = true;
        return false;
    }
    if (all->batch_is_full || all->outbox.open_bytes > BATCH_MAX_OUTPUT_BYTES) {
        list_append(&all->stalled, &connection->in_stalled, connection);
        return false;
    }
    return is_within_rate(connection);
}

bool intake_wants_more(struct connection *connection)
{
    if (connection->channel->ended)
        return false;
    if (connection->person)
        return person_wants_input(connection->person) && is_within_rate(connection);
    return connection->unread.len == 0 && may_request(connection);
}

bool intake_is_finished(const struct connection *connection)
{
    bool said_all = connection->person ? person_status(connection->person) == PERSON_DONE
                                       : connection->channel->ended;
    return said_all && connection->unread.len == 0 && !core_is_waiting(connection->session);
}

static void refuse_long_line(struct connection *connection)
{
    struct buf message = {0};
    buf_printf(&message, "That is too long: a line may have up to %d bytes.", REQUEST_MAX_BYTES);
    core_dismiss(connection->session, CODE_TOO_LONG, message.data);
    buf_free(&message);
}

static bool is_blank(struct span line)
{
    for (size_t i = 0; i < line.len; i++) {
        if (line.data[i] != ' ' && line.data[i] != '\t' && line.data[i] != '\r')
            return false;
    }
    return true;
}

static void make_request(struct connection *connection, struct span *input)
{
    struct span line;
    enum frame frame = framer_next(&connection->framer, input, &line);
    count_against_rate(connection);
    if (frame == FRAME_TOO_LONG)
        refuse_long_line(connection);
    else if (frame == FRAME_LINE && !is_blank(line))
        core_request(connection->session, line.data, line.len);
    if (frame == FRAME_LINE)
        framer_free(&connection->framer);
}

/* Returns what is left of the input. */
static struct span make_requests(struct connection *connection, struct span input)
{
    for (size_t made = 0; input.len > 0 && may_request(connection); made++) {
        if (made == REQUESTS_PER_PASS) {
            connection_wake(connection);
            break;
        }
        make_request(connection, &input);
    }
    return input;
}

static void work_off_unread(struct connection *connection)
{
    struct buf *unread = &connection->unread;
    struct span rest = make_requests(connection, (struct span){unread->data, unread->len});
    if (rest.len == 0)
        buf_free(unread);
    else
        buf_consume(unread, unread->len - rest.len);
}

static void hear_program(struct connection *connection, struct span input)
{
    if (input.len == 0) {
        work_off_unread(connection);
        return;
    }
    struct span rest = make_requests(connection, input);
    if (rest.len > 0)
        buf_add(&connection->unread, rest.data, rest.len);
}

static bool may_type(struct connection *connection)
{
    return connection->unread.len == 0 && connection->unsent_bytes == 0 &&
           is_within_rate(connection);
}

static void hear_person(struct connection *connection, struct span input)
{
    struct person *person = connection->person;
    if (input.len > 0) {
        count_against_rate(connection);
        person_input(person, input, connection->all->now_ms);
    }
    if (person_status(person) == PERSON_HTTP) {
        core_dismiss(connection->session, CODE_BAD_REQUEST,
                     "This is a game server, not a web server. Connect with bgclient or telnet.");
        return;
    }
    if (person_status(person) == PERSON_TOO_LONG) {
        refuse_long_line(connection);
        return;
    }
    person_tick(person, connection->all->now_ms);
    if (may_type(connection) && person_type(person)) {
        count_against_rate(connection);
        connection_wake(connection);
    }
    person_take_requests(person, &connection->unread);
    work_off_unread(connection);
}

static void identify(struct connection *connection, struct span *input)
{
    connection->speaker = opening_read(&connection->opening, input);
    if (connection->speaker == SPEAKER_PERSON) {
        connection->person = person_new(connection->channel->encrypted);
        connection->all->terminals++;
        person_input(connection->person, opening_mistaken(&connection->opening),
                     connection->all->now_ms);
    } else if (connection->opening.skipped > REQUEST_MAX_BYTES) {
        refuse_long_line(connection);
    }
}

/* Returns what completes the input. */
static struct span end_input(struct connection *connection)
{
    if (connection->person) {
        person_input_ended(connection->person);
        connection->close_by_ms = connection->all->now_ms + CLOSE_WITHIN_MS;
    }
    return (struct span){"\n", connection->speaker == SPEAKER_PROGRAM ? 1 : 0};
}

void intake_run(struct connection *connection)
{
    struct channel *channel = connection->channel;
    char bytes[READ_BYTES_PER_PASS];
    struct span input = {bytes, 0};
    if (channel->readable && intake_wants_more(connection)) {
        input.len = channel->ops->read(channel, bytes, sizeof bytes);
        if (channel->ended)
            input = end_input(connection);
    }
    if (connection->speaker == SPEAKER_UNKNOWN)
        identify(connection, &input);
    if (connection->speaker == SPEAKER_PROGRAM)
        hear_program(connection, input);
    else if (connection->speaker == SPEAKER_PERSON)
        hear_person(connection, input);
}
