#include "net/connection.h"

#include "base/alloc.h"
#include "core/limits.h"
#include "net/intake.h"
#include "proto/wire.h"

/* At shutdown, a peer that neither sends nor closes is given this long. */
enum { LAST_LINGER_MS = 50 };

void connection_wake(struct connection *connection)
{
    list_append(&connection->all->ready, &connection->in_ready, connection);
}

static void on_event(void *connection)
{
    connection_wake(connection);
}

void connection_open(struct connections *all, struct channel *channel, const char *address,
                     bool trusted)
{
    struct connection *connection = alloc_zeroed(1, sizeof *connection);
    *connection = (struct connection){
        .all = all,
        .channel = channel,
        .alarm = {.ring = on_event, .context = connection},
        .close_by_ms = NEVER,
        .framer.max_bytes = REQUEST_MAX_BYTES,
        .trusted = trusted,
    };
    channel->notify = on_event;
    channel->owner = connection;
    list_append(&all->talking, &connection->in_stage, connection);
    connection->session = core_connect(all->core, connection, address, trusted);
}

static void end_session(struct connection *connection)
{
    struct connections *all = connection->all;
    core_disconnect(connection->session);
    connection->session = NULL;
    connection->stage = STAGE_DRAINING;
    connection->close_by_ms = all->now_ms + CLOSE_WITHIN_MS;
    list_remove(&all->stalled, &connection->in_stalled);
    list_remove(&all->talking, &connection->in_stage);
    list_append(&all->closing, &connection->in_stage, connection);
    buf_free(&connection->unread);
    framer_free(&connection->framer);
}

static void drop_person(struct connection *connection)
{
    person_free(connection->person);
    connection->person = NULL;
    connection->all->terminals--;
}

void connection_free(struct connection *connection)
{
    struct connections *all = connection->all;
    if (connection->stage == STAGE_TALKING)
        end_session(connection);
    if (connection->person)
        drop_person(connection);
    all->unsent_bytes -= connection->unsent_bytes;
    outbox_discard(&all->outbox, &connection->held);
    list_remove(&all->closing, &connection->in_stage);
    list_remove(&all->ready, &connection->in_ready);
    clock_set_alarm(&connection->alarm, all->base, NEVER);
    connection->channel->ops->free(connection->channel);
    free(connection);
}

static void count_unsent(struct connection *connection)
{
    size_t bytes = connection->channel->ops->backlog(connection->channel);
    if (connection->person)
        bytes += person_backlog(connection->person);
    connection->all->unsent_bytes += bytes - connection->unsent_bytes;
    connection->unsent_bytes = bytes;
}

static size_t queued_bytes(const struct connection *connection)
{
    return connection->held.lines.len + connection->unsent_bytes;
}

bool connection_is_behind(const struct connection *connection)
{
    return queued_bytes(connection) > OUTPUT_BEHIND_BYTES;
}

static bool has_room_for(const struct connection *connection, size_t len)
{
    if (connection->all->unsent_bytes > OUTPUT_TOTAL_BYTES && connection->unsent_bytes > 0)
        return false;
    return queued_bytes(connection) + len <= OUTPUT_MAX_BYTES;
}

void connection_send(struct connection *connection, const char *lines, size_t len)
{
    if (connection->all->abandoned || connection->hung_up)
        return;
    if (connection->overflowed || (!connection->dismissing && !has_room_for(connection, len))) {
        connection->overflowed = true;
        connection_wake(connection);
        return;
    }
    outbox_add(&connection->all->outbox, &connection->held, lines, len);
}

void connection_deliver(struct held *held, struct span lines)
{
    struct connection *connection = CONTAINER_OF(held, struct connection, held);
    struct channel *channel = connection->channel;
    if (connection->person)
        person_hear(connection->person, lines, connection->all->now_ms);
    else
        channel->ops->write(channel, lines);
    count_unsent(connection);
    if (connection->person || connection->awaits_output || connection->core_saw_lag ||
        connection->stage != STAGE_TALKING || channel->broken)
        connection_wake(connection);
}

static void draw(struct connection *connection, void (*render)(struct person *, struct buf *))
{
    struct buf frame = {0};
    render(connection->person, &frame);
    if (frame.len > 0)
        connection->channel->ops->write(connection->channel, (struct span){frame.data, frame.len});
    buf_free(&frame);
    count_unsent(connection);
}

static void dismiss_as_slow(struct connection *connection)
{
    connection->overflowed = false;
    connection->dismissing = true;
    core_dismiss(connection->session, CODE_TOO_SLOW,
                 "You are not reading what the server sends. Connect again and resume.");
}

static void talk(struct connection *connection)
{
    struct channel *channel = connection->channel;
    connection->awaits_output = false;
    if (connection->overflowed && !connection->hung_up)
        dismiss_as_slow(connection);
    if (connection->core_saw_lag && !connection->hung_up && !connection_is_behind(connection)) {
        connection->core_saw_lag = false;
        core_caught_up(connection->session);
    }
    if (!connection->hung_up)
        intake_run(connection);

    if (connection->hung_up || intake_is_finished(connection))
        end_session(connection);
    else if (connection->person && channel->ops->backlog(channel) == 0)
        draw(connection, person_render);
}

static void discard_input(struct connection *connection)
{
    struct channel *channel = connection->channel;
    char bytes[16 * READ_BYTES_PER_PASS];
    size_t len = channel->readable ? channel->ops->read(channel, bytes, sizeof bytes) : 0;
    if (len > 0 && connection->all->shutting_down && connection->stage == STAGE_LINGERING)
        connection->close_by_ms = connection->all->now_ms + LAST_LINGER_MS;
}

static void wind_down(struct connection *connection)
{
    struct channel *channel = connection->channel;
    discard_input(connection);
    if (connection->stage == STAGE_DRAINING && connection->held.lines.len == 0) {
        connection->stage = STAGE_FLUSHING;
        if (connection->person) {
            draw(connection, person_leave);
            drop_person(connection);
        }
    }
    if (connection->stage == STAGE_FLUSHING && channel->ops->backlog(channel) == 0) {
        connection->stage = STAGE_LINGERING;
        channel->ops->end_output(channel);
    }
    if (connection->stage == STAGE_LINGERING && connection->all->shutting_down)
        connection->close_by_ms =
            MIN(connection->close_by_ms, connection->all->now_ms + LAST_LINGER_MS);
}

static bool is_over(const struct connection *connection)
{
    return connection->channel->broken || connection->all->now_ms >= connection->close_by_ms ||
           (connection->stage == STAGE_LINGERING && connection->channel->ended);
}

/* A socket stays watched until input really arrives that cannot be taken, so that a client which
 * waits for its replies never costs a change to the epoll set. */
static void watch_input(struct connection *connection)
{
    struct channel *channel = connection->channel;
    if (!channel->readable)
        channel->ops->pause(channel, channel->ended);
    else if (connection->stage != STAGE_TALKING || intake_wants_more(connection))
        connection_wake(connection);
    else if (!connection->in_ready.item)
        channel->ops->pause(channel, true);
}

static int64_t next_deadline_ms(const struct connection *connection)
{
    int64_t at_ms = connection->close_by_ms;
    if (connection->stage != STAGE_TALKING)
        return at_ms;
    if (connection->paced_until_ms > connection->all->now_ms)
        at_ms = MIN(at_ms, connection->paced_until_ms);
    int64_t person_ms = connection->person ? person_deadline_ms(connection->person) : NEVER;
    return MIN(at_ms, person_ms);
}

void connection_serve(struct connection *connection)
{
    count_unsent(connection);
    if (connection->stage == STAGE_TALKING && !connection->channel->broken)
        talk(connection);
    if (connection->stage != STAGE_TALKING)
        wind_down(connection);
    watch_input(connection);
    if (is_over(connection))
        connection_free(connection);
    else
        clock_set_alarm(&connection->alarm, connection->all->base, next_deadline_ms(connection));
}
