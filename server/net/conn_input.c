#include "net/conn_input.h"

#include "base/text.h"
#include "net/transport/limits.h"
#include "net/transport/listener.h"
#include "proto/wire.h"

static bool may_request(struct conn *conn)
{
    if (conn->hung_up || conn->overflowed || conn->all->upstream.is_waiting(conn->session))
        return false;
    /* The greeting must be gone before a person's interface takes over the output. */
    bool greeting = conn->speaker == SPEAKER_UNKNOWN && conn->held.bytes > 0;
    if (greeting || conn_is_behind(conn)) {
        conn->awaits_output = true;
        return false;
    }
    return true;
}

bool conn_input_wants_more(struct conn *conn)
{
    if (conn->channel->ended)
        return false;
    if (conn->hosted)
        return hosted_ui_wants_input(conn->hosted);
    return conn->unread.len == 0 && may_request(conn);
}

/* A request arrived no later than the connection's latest bytes did, nor than it was read. */
int64_t conn_input_age_ms(struct conn *conn)
{
    bool has_read = conn->unread.len > 0 || (conn->hosted && hosted_ui_has_typed(conn->hosted));
    int64_t age_ms = channel_silence_ms(conn->channel);
    if (conn->in_request || (has_read && conn->turn.link.item))
        return MAX(age_ms, clock_ms() - conn->read_ms);
    return conn_input_wants_more(conn) && channel_has_input(conn->channel) ? age_ms : -1;
}

bool conn_input_is_finished(const struct conn *conn)
{
    bool said_all =
        conn->hosted ? hosted_ui_status(conn->hosted) == HOSTED_UI_DONE : conn->channel->ended;
    return said_all && conn->unread.len == 0 && !conn->all->upstream.is_waiting(conn->session);
}

static void refuse_long_line(struct conn *conn)
{
    struct buf message = {0};
    buf_printf(&message, "That is too long: a line may have up to %d bytes.", REQUEST_MAX_BYTES);
    conn->all->upstream.dismiss(conn->session, CODE_TOO_LONG, message.data);
    buf_free(&message);
}

static void make_request(struct conn *conn, struct span *input)
{
    struct span line;
    enum frame frame = framer_next(&conn->framer, input, &line);
    if (frame == FRAME_TOO_LONG)
        refuse_long_line(conn);
    if (frame != FRAME_LINE)
        return;
    conn->in_request = true;
    conn->all->upstream.request(conn->session, line.data, line.len);
    conn->in_request = false;
    framer_free(&conn->framer);
}

/* A redraw is no turn, and makes no request. */
static bool turn_allows(const struct conn *conn, size_t made)
{
    struct shares *shares = conn->all->shares;
    return shares->payer && (made == 0 || (made < REQUESTS_PER_TURN && shares_may_go_on(shares)));
}

/* Returns what is left of the input. */
static struct span make_requests(struct conn *conn, struct span input)
{
    for (size_t made = 0; input.len > 0 && may_request(conn); made++) {
        if (!turn_allows(conn, made)) {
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
    return conn->unread.len == 0 && conn->unsent_bytes == 0;
}

/* A script that has ended its input looks the same as a person who has gone, so it may stay only
 * while its lines are being used. */
static void renew_stay(struct conn *conn)
{
    if (conn->channel->ended)
        conn->close_by_ms = conn->all->now_ms + CLOSE_WITHIN_MS;
}

/* Where this person's friends can connect. */
static struct endpoint address_to_share(const struct conn *conn)
{
    struct ip_address reached = listener_address(conn->channel->fd);
    struct endpoint address =
        conn->all->share ? *conn->all->share : (struct endpoint){.port = reached.port};
    if (!address.host[0])
        text_copy(address.host, sizeof address.host, reached.text);
    return address;
}

static void refuse_browser(struct conn *conn)
{
    struct buf message = {0};
    buf_add_text(&message,
                 "This is a game server, not a web server. Connect with bgclient or telnet");
    if (conn->all->page.port) {
        buf_add_text(&message, ", or open its page at ");
        page_link_write(conn->all->page, address_to_share(conn).host, &message);
    } else {
        buf_add_char(&message, '.');
    }
    conn->all->upstream.dismiss(conn->session, CODE_BAD_REQUEST, message.data);
    buf_free(&message);
}

static void hear_person(struct conn *conn, struct span input)
{
    struct hosted_ui *hosted = conn->hosted;
    if (input.len > 0)
        hosted_ui_input(hosted, input, conn->all->now_ms);
    if (hosted_ui_status(hosted) == HOSTED_UI_HTTP) {
        refuse_browser(conn);
        return;
    }
    if (hosted_ui_status(hosted) == HOSTED_UI_TOO_LONG) {
        refuse_long_line(conn);
        return;
    }
    hosted_ui_tick(hosted, conn->all->now_ms);
    if (may_type(conn) && hosted_ui_type(hosted)) {
        renew_stay(conn);
        conn_wake(conn);
    }
    hosted_ui_take_requests(hosted, &conn->unread);
    work_off_unread(conn);
}

static void admit_person(struct conn *conn)
{
    struct conns *all = conn->all;
    size_t others = share_is_trusted(conn->turn.share) ? 0 : all->terminals;
    bool crowded =
        others >= CROWDED_TERMINALS && others >= all->max_terminals / CROWDED_TERMINALS_SHARE;
    struct endpoint share = address_to_share(conn);
    conn->hosted = hosted_ui_new(&share, conn->channel->encrypted, crowded);
    all->terminals++;
    if (others >= all->max_terminals)
        conn->all->upstream.dismiss(
            conn->session, CODE_TOO_MANY,
            "There is no room for another terminal. Try later, or connect with bgclient.");
}

static void identify(struct conn *conn, struct span *input)
{
    conn->speaker = detect_speaker(&conn->preamble, input);
    if (conn->speaker == SPEAKER_PERSON) {
        admit_person(conn);
        hosted_ui_input(conn->hosted, detect_mistaken_mark(&conn->preamble), conn->all->now_ms);
    } else if (conn->preamble.skipped > REQUEST_MAX_BYTES) {
        refuse_long_line(conn);
    }
}

/* Returns what completes the input. */
static struct span end_input(struct conn *conn)
{
    if (conn->hosted) {
        hosted_ui_input_ended(conn->hosted);
        renew_stay(conn);
    }
    return (struct span){"\n", conn->speaker == SPEAKER_PROGRAM ? 1 : 0};
}

void conn_input_run(struct conn *conn)
{
    struct channel *channel = conn->channel;
    char bytes[READ_BYTES_PER_TURN];
    struct span input = {bytes, 0};
    if (channel->readable && conn_input_wants_more(conn)) {
        input.len = channel->ops->read(channel, bytes, sizeof bytes);
        conn->read_ms = clock_ms();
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
