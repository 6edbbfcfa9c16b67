#include "tests/support/stream.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/frames.h"
#include "tests/support/test.h"

/* cmocka cuts a longer message short. */
enum { SHOWN_BYTES = 800 };

static struct sockaddr_in loopback(const char *host, int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    assert_int_equal(inet_pton(AF_INET, host, &address.sin_addr), 1);
    assert_int_equal(ntohl(address.sin_addr.s_addr) >> 24, 127);
    return address;
}

struct stream stream_connect(int port, const char *source)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0)
        stop_test("no socket: %s", strerror(errno));
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (source) {
        struct sockaddr_in from = loopback(source, 0);
        assert_int_equal(bind(fd, (struct sockaddr *)&from, sizeof from), 0);
    }
    struct sockaddr_in to = loopback("127.0.0.1", port);
    if (connect(fd, (struct sockaddr *)&to, sizeof to) != 0)
        stop_test("cannot connect to port %d: %s", port, strerror(errno));
    return (struct stream){.fd = fd};
}

void stream_close(struct stream *stream)
{
    if (stream->fd >= 0)
        close(stream->fd);
    buf_free(&stream->received);
    buf_free(&stream->passage);
    buf_free(&stream->frames);
    *stream = (struct stream){.fd = -1, .ended = true};
}

/* Which of `events` are ready by the deadline. */
static int poll_until(int fd, int events, int64_t deadline_ms)
{
    struct pollfd watched = {.fd = fd, .events = (short)events};
    int ready;
    do {
        int64_t left_ms = deadline_ms - clock_ms();
        ready = poll(&watched, 1, (int)MAX(left_ms, 0));
    } while (ready < 0 && errno == EINTR);
    return ready > 0 ? watched.revents : 0;
}

bool stream_read(struct stream *stream, int64_t deadline_ms)
{
    if (stream->ended || !poll_until(stream->fd, POLLIN, deadline_ms))
        return false;
    char bytes[64 * 1024];
    ssize_t len = read(stream->fd, bytes, sizeof bytes);
    if (len > 0) {
        buf_add(stream->framed ? &stream->frames : &stream->received, bytes, (size_t)len);
        frames_read(&stream->frames, &stream->received);
    } else if (len == 0 || errno != EAGAIN) {
        stream->ended = true;
        stream->reset = len < 0 && errno == ECONNRESET;
    }
    return !stream->ended;
}

void stream_send_bytes(struct stream *stream, const void *bytes, size_t len)
{
    signal(SIGPIPE, SIG_IGN);
    fcntl(stream->fd, F_SETFL, fcntl(stream->fd, F_GETFL) | O_NONBLOCK);
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    for (size_t sent = 0; sent < len;) {
        ssize_t written = write(stream->fd, (const char *)bytes + sent, len - sent);
        if (written >= 0)
            sent += (size_t)written;
        else if (errno != EAGAIN || clock_ms() > deadline_ms)
            stop_test("cannot send: %s", strerror(errno));
        else if (poll_until(stream->fd, stream->ended ? POLLOUT : POLLIN | POLLOUT, deadline_ms))
            stream_read(stream, 0);
    }
}

void stream_send(struct stream *stream, const char *text)
{
    struct buf bytes = {0};
    if (stream->framed)
        frames_write_lines(&bytes, (struct span){text, strlen(text)});
    else
        buf_add_text(&bytes, text);
    stream_send_bytes(stream, bytes.data, bytes.len);
    buf_free(&bytes);
}

static _Noreturn void give_up(const struct stream *stream, const char *wanted)
{
    size_t len = stream->received.len;
    struct buf shown = {0};
    for (size_t i = len - MIN(len, (size_t)SHOWN_BYTES); i < len; i++) {
        unsigned char byte = (unsigned char)stream->received.data[i];
        if (byte == '\n' || (byte >= ' ' && byte <= '~'))
            buf_add_char(&shown, (char)byte);
        else if (byte != '\r')
            buf_printf(&shown, "\\x%02x", byte);
    }
    print_error("%s\n", buf_text(&shown));
    buf_free(&shown);
    stop_test("%s before \"%s\", after the above", stream->ended ? "it ended" : "time ran out",
              wanted);
}

static const char *pass_to(struct stream *stream, size_t end)
{
    buf_clear(&stream->passage);
    buf_add(&stream->passage, buf_text(&stream->received) + stream->seen, end - stream->seen);
    stream->seen = end;
    return stream->passage.data;
}

const char *stream_await(struct stream *stream, const char *text)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    size_t len = strlen(text);
    do {
        const char *all = buf_text(&stream->received);
        const char *found =
            memmem(all + stream->seen, stream->received.len - stream->seen, text, len);
        if (found)
            return pass_to(stream, (size_t)(found - all) + len);
    } while (clock_ms() < deadline_ms && stream_read(stream, deadline_ms));
    give_up(stream, text);
}

const char *stream_await_end(struct stream *stream)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (clock_ms() < deadline_ms && stream_read(stream, deadline_ms))
        continue;
    if (!stream->ended)
        give_up(stream, "the end");
    return pass_to(stream, stream->received.len);
}
