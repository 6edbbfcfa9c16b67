#include "net/conn.h"

#include "base/alloc.h"
#include "base/prefetch.h"
#include "net/conn_input.h"
#include "net/transport/limits.h"
#include "proto/wire.h"

/* At shutdown, a peer that neither sends nor closes is given this long. */
enum { LAST_LINGER_MS = 50 };

void conn_wake(struct conn *conn)
{
    shares_add_turn(conn->all->shares, &conn->turn);
}

/* A screen that changes with no word from its person, as a watcher's does, can wait. */
static void wake_at_leisure(struct conn *conn)
{
    if (conn->hosted && conn->stage == STAGE_TALKING)
        list_append(&conn->all->redraws, &conn->in_redraws, conn);
    else
        conn_wake(conn);
}

static void on_alarm(void *conn)
{
    wake_at_leisure(conn);
}

static void take_turn(struct turn *turn);

/* Input that must wait for a turn would otherwise wake the loop again at once, until then. */
static void on_event(void *context)
{
    struct conn *conn = context;
    conn->all->events++;
    if (conn->channel->readable && shares_hold_back(conn->all->shares, conn->turn.share))
        conn->channel->ops->pause(conn->channel, true);
    conn_wake(conn);
}

void conn_open(struct conns *all, struct channel *channel, const char *address, bool trusted)
{
    struct conn *conn = alloc_zeroed(1, sizeof *conn);
    *conn = (struct conn){
        .all = all,
        .channel = channel,
        .speaker = channel->framed ? SPEAKER_PROGRAM : SPEAKER_UNKNOWN,
        .alarm = {.ring = on_alarm, .context = conn},
        .turn.take = take_turn,
        .close_by_ms = NEVER,
        .framer.max_bytes = REQUEST_MAX_BYTES,
    };
    channel->notify = on_event;
    channel->owner = conn;
    list_append(&all->talking, &conn->in_stage, conn);
    char payer[ADDRESS_SIZE];
    core_name_payer(address, trusted, payer);
    conn->turn.share = shares_hold(all->shares, payer);
    conn->turn.share->conns++;
    conn->session = all->upstream.connect(all->upstream.context, conn, address, trusted);
    /* A core turns an address away sooner, but a node may be waiting for one. */
    if (!trusted && conn->turn.share->conns > MAX_CONNECTIONS_BY_ADDRESS + MAX_CLOSING)
        all->upstream.dismiss(conn->session, CODE_TOO_MANY,
                              "Your address has too many connections open.");
    if (channel->readable)
        conn_wake(conn);
}

static void end_session(struct conn *conn)
{
    struct conns *all = conn->all;
    conn->all->upstream.disconnect(conn->session);
    conn->session = NULL;
    conn->stage = STAGE_DRAINING;
    conn->close_by_ms = all->now_ms + CLOSE_WITHIN_MS;
    list_remove(&all->talking, &conn->in_stage);
    list_append(&all->closing, &conn->in_stage, conn);
    buf_free(&conn->unread);
    framer_free(&conn->framer);
}

static void drop_person(struct conn *conn)
{
    hosted_ui_free(conn->hosted);
    conn->hosted = NULL;
    conn->all->terminals--;
}

void conn_free(struct conn *conn)
{
    struct conns *all = conn->all;
    if (conn->stage == STAGE_TALKING)
        end_session(conn);
    if (conn->hosted)
        drop_person(conn);
    all->unsent_bytes -= conn->unsent_bytes;
    conn->turn.share->unread_bytes -= conn->unsent_bytes;
    conn->turn.share->conns--;
    outbox_discard(&conn->held);
    list_remove(&all->closing, &conn->in_stage);
    list_remove(&all->redraws, &conn->in_redraws);
    shares_cancel_turn(all->shares, &conn->turn);
    shares_release(all->shares, conn->turn.share);
    alarm_set(&conn->alarm, all->base, NEVER);
    conn->channel->ops->free(conn->channel);
    free(conn);
}

static void count_unsent(struct conn *conn)
{
    size_t bytes = conn->channel->ops->backlog(conn->channel);
    if (conn->hosted)
        bytes += hosted_ui_backlog(conn->hosted);
    conn->all->unsent_bytes += bytes - conn->unsent_bytes;
    conn->turn.share->unread_bytes += bytes - conn->unsent_bytes;
    conn->unsent_bytes = bytes;
}

static size_t queued_bytes(const struct conn *conn)
{
    return conn->held.bytes + conn->unsent_bytes;
}

static size_t unread_by_address(const struct conn *conn)
{
    return share_is_trusted(conn->turn.share) ? 0 : conn->turn.share->unread_bytes;
}

bool conn_is_behind(const struct conn *conn)
{
    return queued_bytes(conn) > OUTPUT_BEHIND_BYTES ||
           (conn->unsent_bytes > 0 && unread_by_address(conn) > SHARE_UNREAD_BEHIND_BYTES);
}

/* Whether a group of connections has more unread than its limit, and this one more than its part.
 */
static bool is_over_part(const struct conn *conn, size_t unread, size_t limit, size_t conns)
{
    return unread > limit && conn->unsent_bytes > limit / conns;
}

static bool has_room_for(const struct conn *conn, size_t len)
{
    const struct conns *all = conn->all;
    return queued_bytes(conn) + len <= OUTPUT_MAX_BYTES &&
           !is_over_part(conn, unread_by_address(conn), SHARE_UNREAD_MAX_BYTES,
                         conn->turn.share->conns) &&
           !is_over_part(conn, all->unsent_bytes, OUTPUT_TOTAL_BYTES,
                         all->talking.count + all->closing.count);
}

void conn_send(struct conn *conn, struct span lines, enum urgency urgency)
{
    struct conns *all = conn->all;
    if (all->abandoned || conn->hung_up)
        return;
    if (conn->overflowed || (!conn->dismissing && !has_room_for(conn, lines.len))) {
        conn->overflowed = true;
        conn_wake(conn);
        return;
    }
    size_t bytes = outbox_add(&all->outbox, &conn->held, lines, urgency);
    shares_owe(all->shares, urgency == SEND_PROMPTLY ? DEBT_REPLIES : DEBT_BROADCASTS,
               (int64_t)bytes, all->outbox.sealed + 1);
    if (all->outbox.open_bytes > BATCH_MAX_OUTPUT_BYTES)
        all->shares->halted = true;
}

/* Someone who has hung up may be back at another node, and resuming here would replace them. */
static bool may_reconnect(const struct conn *conn)
{
    return conn->all->upstream.reconnect && !conn->all->shutting_down && !conn->channel->ended;
}

static void pass_on(struct conn *conn, struct span lines)
{
    if (lines.len == 0)
        return;
    if (conn->hosted)
        hosted_ui_hear(conn->hosted, lines, may_reconnect(conn), conn->all->now_ms);
    else
        conn->channel->ops->write(conn->channel, lines);
}

void conn_write(struct conn *conn, struct span lines)
{
    pass_on(conn, lines);
    count_unsent(conn);
    if (conn->awaits_output || conn->channel->broken)
        conn_wake(conn);
    else if (conn->hosted || conn->core_saw_lag || conn->stage != STAGE_TALKING)
        wake_at_leisure(conn);
}

void conn_deliver(struct conn *conn)
{
    conn_write(conn, outbox_take(&conn->all->outbox, &conn->held));
}

/* While one connection is in its system call, the next one's channel and messages have time to
 * arrive, and so has the connection after that. */
static void prefetch_from(struct held *next)
{
    enum { USUAL_MESSAGES_BYTES = 640 };
    prefetch(next->first, USUAL_MESSAGES_BYTES);
    prefetch(CONTAINER_OF(next, struct conn, held)->channel, 2 * CACHE_LINE_BYTES);
    if (next->link.next)
        prefetch(CONTAINER_OF(next->link.next, struct conn, held.link), sizeof(struct conn));
}

/* A person's interface has to read its messages, which is work for a turn. */
void conn_hurry(struct held *held, struct held *next)
{
    struct conn *conn = CONTAINER_OF(held, struct conn, held);
    if (next)
        prefetch_from(next);
    if (conn->hosted)
        conn_wake(conn);
    else
        conn_deliver(conn);
}

static void draw(struct conn *conn, void (*render)(struct hosted_ui *, struct buf *))
{
    struct buf frame = {0};
    render(conn->hosted, &frame);
    if (frame.len > 0)
        conn->channel->ops->write(conn->channel, (struct span){frame.data, frame.len});
    buf_free(&frame);
    count_unsent(conn);
}

static void dismiss_as_slow(struct conn *conn)
{
    conn->overflowed = false;
    conn->dismissing = true;
    conn->all->upstream.dismiss(
        conn->session, CODE_TOO_SLOW,
        "You are not reading what the server sends. Connect again and resume.");
}

/* A person with no client has nothing to connect again for them. */
static void reconnect(struct conn *conn)
{
    buf_free(&conn->unread);
    framer_free(&conn->framer);
    conn->hung_up = conn->core_saw_lag = false;
    conn->session = conn->all->upstream.reconnect(conn->session);
}

static void talk(struct conn *conn)
{
    struct channel *channel = conn->channel;
    conn->awaits_output = false;
    if (conn->hung_up && conn->hosted && hosted_ui_resume(conn->hosted))
        reconnect(conn);
    if (conn->overflowed && !conn->hung_up)
        dismiss_as_slow(conn);
    if (conn->core_saw_lag && !conn->hung_up && !conn_is_behind(conn)) {
        conn->core_saw_lag = false;
        conn->all->upstream.caught_up(conn->session);
    }
    if (!conn->hung_up)
        conn_input_run(conn);

    if (conn->hung_up || conn_input_is_finished(conn))
        end_session(conn);
    else if (conn->hosted && channel->ops->backlog(channel) == 0)
        draw(conn, hosted_ui_render);
}

static void discard_input(struct conn *conn)
{
    struct channel *channel = conn->channel;
    char bytes[16 * READ_BYTES_PER_TURN];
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
        if (conn->hosted) {
            draw(conn, hosted_ui_leave);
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
    else if (conn->stage != STAGE_TALKING || conn_input_wants_more(conn))
        conn_wake(conn);
    else if (!conn->turn.link.item)
        hold_input(channel);
}

static int64_t next_deadline_ms(const struct conn *conn)
{
    int64_t at_ms = conn->close_by_ms;
    if (conn->stage != STAGE_TALKING)
        return at_ms;
    if (conn->channel->readable)
        at_ms = MIN(at_ms, conn->all->now_ms + HELD_INPUT_CHECK_MS);
    int64_t hosted_ui_ms = conn->hosted ? hosted_ui_deadline_ms(conn->hosted) : NEVER;
    return MIN(at_ms, hosted_ui_ms);
}

static void serve(struct conn *conn)
{
    list_remove(&conn->all->redraws, &conn->in_redraws);
    pass_on(conn, outbox_take(&conn->all->outbox, &conn->held));
    count_unsent(conn);
    if (conn->stage == STAGE_TALKING && !conn->channel->broken)
        talk(conn);
    if (conn->stage != STAGE_TALKING)
        wind_down(conn);
    watch_input(conn);
    if (is_over(conn))
        conn_free(conn);
    else
        alarm_set(&conn->alarm, conn->all->base, next_deadline_ms(conn));
}

static void take_turn(struct turn *turn)
{
    serve(CONTAINER_OF(turn, struct conn, turn));
}

void conn_redraw(struct conn *conn)
{
    if (conn->turn.link.item)
        list_remove(&conn->all->redraws, &conn->in_redraws); /* its turn will do it */
    else
        serve(conn);
}
