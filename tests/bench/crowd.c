#include "tests/bench/crowd.h"

#include <poll.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/transport/alarm.h"
#include "tests/support/frames.h"
#include "tests/support/test.h"
#include "tests/support/web.h"

enum { EVENTS_AT_ONCE = 1024, READ_BYTES = 64 * 1024, PATIENCE_US = PATIENCE_MS * 1000 };

struct crowd crowd_new(void)
{
    return (struct crowd){.poller = epoll_create1(EPOLL_CLOEXEC)};
}

void crowd_free(struct crowd *crowd)
{
    close(crowd->poller);
}

void crowd_connect(struct guest *guest, int port)
{
    crowd_connect_from(guest, port, NULL);
}

static void log_in(struct guest *guest, int port)
{
    crowd_say(guest, "{\"type\":\"login\",\"name\":\"p%d-%d\"}\n", port, guest->stream.fd);
}

void crowd_connect_from(struct guest *guest, int port, const char *source)
{
    guest->stream = stream_connect(port, source);
    log_in(guest, port);
}

void crowd_connect_by_websocket(struct guest *guest, int port, const char *source)
{
    guest->stream = stream_connect(port, source);
    web_upgrade(&guest->stream, "");
    log_in(guest, port);
}

void crowd_say(struct guest *guest, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    int len = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    assert_true(len < (int)sizeof line);
    struct buf frames = {0};
    struct span bytes = {line, (size_t)len};
    if (guest->stream.framed) {
        frames_write_lines(&frames, bytes);
        bytes = (struct span){frames.data, frames.len};
    }
    if (send(guest->stream.fd, bytes.data, bytes.len, MSG_NOSIGNAL) != (ssize_t)bytes.len)
        stop_test("cannot send %s", line);
    buf_free(&frames);
}

void crowd_await_room(struct guest *guest, char room[CROWD_ROOM_SIZE])
{
    stream_await(&guest->stream, "{\"type\":\"ok\",\"room\":\"");
    const char *quoted = stream_await(&guest->stream, "\"");
    snprintf(room, CROWD_ROOM_SIZE, "%.*s", (int)strlen(quoted) - 1, quoted);
    stream_await(&guest->stream, "\n");
}

bool crowd_begins_with(struct span line, const char *text)
{
    return line.len >= strlen(text) && memcmp(line.data, text, strlen(text)) == 0;
}

static void hear_lines(struct guest *guest, struct span input)
{
    struct span line;
    while (framer_next(&guest->framer, &input, &line) == FRAME_LINE) {
        crowd_expect(!crowd_begins_with(line, "{\"type\":\"error\"") &&
                         !crowd_begins_with(line, "{\"type\":\"bye\""),
                     "no refusal", line);
        guest->hear(guest, line);
    }
}

void crowd_enter(struct crowd *crowd, struct guest *guest)
{
    struct stream *stream = &guest->stream;
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = guest};
    assert_int_equal(epoll_ctl(crowd->poller, EPOLL_CTL_ADD, stream->fd, &event), 0);
    guest->framer.max_bytes = READ_BYTES;
    crowd->heard_us = clock_us();
    if (!guest->hear_bytes)
        hear_lines(guest, (struct span){buf_text(&stream->received) + stream->seen,
                                        stream->received.len - stream->seen});
    buf_free(&stream->received);
    stream->seen = 0;
}

/* With a reset, so that thousands of ports are not left waiting. */
void crowd_disconnect(struct guest *guest)
{
    struct linger at_once = {.l_onoff = 1};
    setsockopt(guest->stream.fd, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
    stream_close(&guest->stream);
    framer_free(&guest->framer);
}

static void hear_frames(struct guest *guest, struct span input)
{
    struct buf lines = {0};
    buf_add(&guest->stream.frames, input.data, input.len);
    frames_read(&guest->stream.frames, &lines);
    hear_lines(guest, (struct span){lines.data, lines.len});
    buf_free(&lines);
}

static void read_input(struct guest *guest)
{
    char bytes[READ_BYTES];
    ssize_t len = recv(guest->stream.fd, bytes, sizeof bytes, 0);
    if (guest->hear_bytes)
        guest->hear_bytes(guest, (struct span){bytes, (size_t)MAX(len, 0)});
    else if (len > 0)
        (guest->stream.framed ? hear_frames : hear_lines)(guest, (struct span){bytes, (size_t)len});
    else
        stop_test("the server closed a connection");
}

/* epoll_wait counts in milliseconds, and moves fall due more often than that. */
static void wait_until(const struct crowd *crowd, int64_t until_us)
{
    int64_t left_us = until_us - clock_us();
    struct timespec left = {.tv_sec = left_us / 1000000, .tv_nsec = left_us % 1000000 * 1000};
    if (left_us > 0)
        ppoll(&(struct pollfd){.fd = crowd->poller, .events = POLLIN}, 1, &left, NULL);
}

void crowd_listen(struct crowd *crowd, int64_t until_us)
{
    struct epoll_event events[EVENTS_AT_ONCE];
    if (until_us != NEVER)
        wait_until(crowd, until_us);
    int count =
        epoll_wait(crowd->poller, events, COUNT_OF(events), until_us == NEVER ? PATIENCE_MS : 0);
    for (int i = 0; i < count; i++)
        read_input(events[i].data.ptr);
    if (count > 0)
        crowd->heard_us = clock_us();
    else if (clock_us() - crowd->heard_us >= PATIENCE_US)
        stop_test("the server has fallen silent");
}

const char *crowd_find(struct span line, const char *text)
{
    const char *found = memmem(line.data, line.len, text, strlen(text));
    return found ? found + strlen(text) : NULL;
}

bool crowd_is_state(struct span line)
{
    return crowd_begins_with(line, "{\"type\":\"state\"");
}

bool crowd_is_ok(struct span line)
{
    return crowd_begins_with(line, "{\"type\":\"ok\"");
}

void crowd_expect(bool holds, const char *what, struct span line)
{
    if (!holds)
        stop_test("expected %s in %.*s", what, (int)line.len, line.data);
}
