#include "net/conn.h"

#include "base/alloc.h"
#include "core/limits.h"
#include "net/inflow.h"
#include "proto/wire.h"

/* At shutdown, a peer that neither sends nor closes is given this long. */
enum { LAST_LINGER_MS = 50 };

void conn_wake(struct conn *conn)
{
    list_append(&conn->all->ready, &conn->in_ready, conn);
}

static void on_event(void *conn)
{
    conn_wake(conn);
}

void conn_open(struct conns *all, struct channel *channel, const char *address, bool trusted)
{
    struct conn *conn = alloc_zeroed(1, sizeof *conn);
    *conn = (struct conn){
        .all = all,
        .channel = channel,
        .alarm = {.ring = on_event, .context = conn},
        .close_by_ms = NEVER,
        .framer.max_bytes = REQUEST_MAX_BYTES,
        .trusted = trusted,
    };
    channel->notify = on_event;
    channel->owner = conn;
    list_append(&all->talking, &conn->in_stage, conn);
    conn->session = core_connect(all->core, conn, address, trusted);
}

static void end_session(struct conn *conn)
{
    struct conns *all = conn->all;
    core_disconnect(conn->session);
    conn->session = NULL;
    conn->stage = STAGE_DRAINING;
    conn->close_by_ms = all->now_ms + CLOSE_WITHIN_MS;
    list_remove(&all->stalled, &conn->in_stalled);
    list_remove(&all->talking, &conn->in_stage);
    list_append(&all->closing, &conn->in_stage, conn);
    buf_free(&conn->unread);
    framer_free(&conn->framer);
}

static void drop_person(struct conn *conn)
{
    person_free(conn->person);
    conn->person = NULL;
    conn->all->terminals--;
}

void conn_free(struct conn *conn)
{
    struct conns *all = conn->all;
    if (conn->stage == STAGE_TALKING)
        end_session(conn);
    if (conn->person)
        drop_person(conn);
    all->unsent_bytes -= conn->unsent_bytes;
    outbox_discard(&all->outbox, &conn->held);
    list_remove(&all->closing, &conn->in_stage);
    list_remove(&all->ready, &conn->in_ready);
    clock_set_alarm(&conn->alarm, all->base, NEVER);
    conn->channel->ops->free(conn->channel);
    free(conn);
}

static void count_unsent(struct conn *conn)
{
    size_t bytes = conn->channel->ops->backlog(conn->channel);
    if (conn->person)
        bytes += person_backlog(conn->person);
    conn->all->unsent_bytes += bytes - conn->unsent_bytes;
    conn->unsent_bytes = bytes;
}

static size_t queued_bytes(const struct conn *conn)
{
    return conn->held.bytes + conn->unsent_bytes;
}

bool conn_is_behind(const struct conn *conn)
{
    return queued_bytes(conn) > OUTPUT_BEHIND_BYTES;
}

static bool has_room_for(const struct conn *conn, size_t len)
{
    const struct conns *all = conn->all;
    if (all->unsent_bytes > OUTPUT_TOTAL_BYTES &&
        conn->unsent_bytes > OUTPUT_TOTAL_BYTES / (all->talking.count + all->closing.count))
        return false;
    return queued_bytes(conn) + len <= OUTPUT_MAX_BYTES;
}

void conn_send(struct conn *conn, const char *lines, size_t len)
{
    if (conn->all->abandoned || conn->hung_up)
        return;
    if (conn->overflowed || (!conn->dismissing && !has_room_for(conn, len))) {
        conn->overflowed = true;
        conn_wake(conn);
        return;
    }
    outbox_add(&conn->all->outbox, &conn->held, lines, len);
}

void conn_deliver(struct held *held, struct span lines)
{
    struct conn *conn = CONTAINER_OF(held, struct conn, held);
    struct channel *channel = conn->channel;
    if (conn->person)
        person_hear(conn->person, lines, conn->all->now_ms);
    else
        channel->ops->write(channel, lines);
    count_unsent(conn);
    if (conn->person || conn->awaits_output || conn->core_saw_lag || conn->stage != STAGE_TALKING ||
        channel->broken)
        conn_wake(conn);
}

static void draw(struct conn *conn, void (*render)(struct person *, struct buf *))
{
    struct buf frame = {0};
    render(conn->person, &frame);
    if (frame.len > 0)
        conn->channel->ops->write(conn->channel, (struct span){frame.data, frame.len});
    buf_free(&frame);
    count_unsent(conn);
}

static void dismiss_as_slow(struct conn *conn)
{
    conn->overflowed = false;
    conn->dismissing = true;
    core_dismiss(conn->session, CODE_TOO_SLOW,
                 "You are not reading what the server sends. Connect again and resume.");
}

static void talk(struct conn *conn)
{
    struct channel *channel = conn->channel;
    conn->awaits_output = false;
    if (conn->overflowed && !conn->hung_up)
        dismiss_as_slow(conn);
    if (conn->core_saw_lag && !conn->hung_up && !conn_is_behind(conn)) {
        conn->core_saw_lag = false;
        core_caught_up(conn->session);
    }
    if (!conn->hung_up)
        inflow_run(conn);

    if (conn->hung_up || inflow_is_finished(conn))
        end_session(conn);
    else if (conn->person && channel->ops->backlog(channel) == 0)
        draw(conn, person_render);
}

static void discard_input(struct conn *conn)
{
    struct channel *channel = conn->channel;
    char bytes[16 * READ_BYTES_PER_PASS];
    size_t len = channel->readable ? channel->ops->read(channel, bytes, sizeof bytes) : 0;
    if (len > 0 && conn->all->shutting_down && conn->stage == STAGE_LINGERING)
        conn->close_by_ms = conn->all->now_ms + LAST_LINGER_MS;
}

static void wind_down(struct conn *conn)
{
    struct channel *channel = conn->channel;
    discard_input(conn);
    if (conn->stage == STAGE_DRAINING && conn->held.bytes == 0) {
        conn->stage = STAGE_FLUSHING;
        if (conn->person) {
            draw(conn, person_leave);
            drop_person(conn);
        }
    }
    if (conn->stage == STAGE_FLUSHING && channel->ops->backlog(channel) == 0) {
        conn->stage = STAGE_LINGERING;
        channel->ops->end_output(channel);
    }
    if (conn->stage == STAGE_LINGERING && conn->all->shutting_down)
        conn->close_by_ms = MIN(conn->close_by_ms, conn->all->now_ms + LAST_LINGER_MS);
}

static bool is_over(const struct conn *conn)
{
    return conn->channel->broken || conn->all->now_ms >= conn->close_by_ms ||
           (conn->stage == STAGE_LINGERING && conn->channel->ended);
}

/* A socket that is not watched says nothing when it dies, but then even an empty write fails. */
static void hold_input(struct channel *channel)
{
    channel->ops->pause(channel, true);
    channel->ops->write(channel, (struct span){"", 0});
}

/* A socket stays watched until input really arrives that cannot be taken, so that a client which
 * waits for its replies never costs a change to the epoll set. */
static void watch_input(struct conn *conn)
{
    struct channel *channel = conn->channel;
    if (!channel->readable)
        channel->ops->pause(channel, channel->ended);
    else if (conn->stage != STAGE_TALKING || inflow_wants_more(conn))
        conn_wake(conn);
    else if (!conn->in_ready.item)
        hold_input(channel);
}

static int64_t next_deadline_ms(const struct conn *conn)
{
    int64_t at_ms = conn->close_by_ms;
    if (conn->stage != STAGE_TALKING)
        return at_ms;
    if (conn->channel->readable)
        at_ms = MIN(at_ms, conn->all->now_ms + HELD_INPUT_CHECK_MS);
    if (conn->paced_until_ms > conn->all->now_ms)
        at_ms = MIN(at_ms, conn->paced_until_ms);
    int64_t person_ms = conn->person ? person_deadline_ms(conn->person) : NEVER;
    return MIN(at_ms, person_ms);
}

void conn_serve(struct conn *conn)
{
    count_unsent(conn);
    if (conn->stage == STAGE_TALKING && !conn->channel->broken)
        talk(conn);
    if (conn->stage != STAGE_TALKING)
        wind_down(conn);
    watch_input(conn);
    if (is_over(conn))
        conn_free(conn);
    else
        clock_set_alarm(&conn->alarm, conn->all->base, next_deadline_ms(conn));
}
