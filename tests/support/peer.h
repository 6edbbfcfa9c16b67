/* A program that speaks JSON lines to a server. Requests and patterns are printf formats in which
 * ' stands for ", so that they can be read:
 *
 *     const cJSON *ok = peer_ok(ada, "{'type':'create','game':'%s'}", game);
 *     peer_await(bob, "{'type':'state','seq':%d,'turn':{'player':'bob'}}", seq);
 *
 * A message that is returned stays valid until peer_close. */
#ifndef TESTS_SUPPORT_PEER_H
#define TESTS_SUPPORT_PEER_H

#include "base/vec.h"
#include "proto/json_read.h"
#include "proto/wire.h"
#include "tests/support/stream.h"

struct peer {
    struct stream stream;          /* stream_send writes bytes as they are */
    char token[TOKEN_MAX_LEN + 1]; /* from peer_login */
    struct vec messages;           /* every cJSON so far */
    size_t next_reply, next_message;
    /* In place of the stream, for a core in this process, which adds to `messages` at once. */
    void (*deliver)(struct peer *peer, const struct buf *line);
};

/* Connects as stream_connect does, and reads nothing. */
struct peer *peer_connect_from(int port, const char *source);
/* Connects, and takes the `hello`. */
struct peer *peer_connect(int port);
/* The same, and logs in as a guest. */
struct peer *peer_login(int port, const char *name);
void peer_close(struct peer *peer);

/* Sends one line, and does not wait. */
PRINTF_LIKE(2, 3) void peer_send(struct peer *peer, const char *format, ...);
/* The next `ok` or `error`. The events before it are still there for peer_await. */
const cJSON *peer_reply(struct peer *peer);
/* These three send a request and return peer_reply; the last two assert what it is. */
PRINTF_LIKE(2, 3) const cJSON *peer_request(struct peer *peer, const char *format, ...);
PRINTF_LIKE(2, 3) const cJSON *peer_ok(struct peer *peer, const char *format, ...);
PRINTF_LIKE(3, 4)
const cJSON *peer_refused(struct peer *peer, const char *code, const char *format, ...);

/* The next message of any kind, or NULL once the connection has ended. */
const cJSON *peer_next(struct peer *peer);
/* Calls peer_next until a message matches the pattern. */
PRINTF_LIKE(2, 3) const cJSON *peer_await(struct peer *peer, const char *format, ...);
/* Awaits `bye` with that code, and then a clean end with nothing in between. */
void peer_await_bye(struct peer *peer, const char *code);

/* Among all the messages so far: the last of that type, or NULL; and how many match. */
const cJSON *peer_latest(const struct peer *peer, const char *type);
PRINTF_LIKE(2, 3) size_t peer_count(const struct peer *peer, const char *format, ...);

/* An object matches if it has the pattern's members, and they match; an array if it has the same
 * length, and its elements match; anything else if it is equal. */
bool peer_matches(const cJSON *value, const cJSON *pattern);
PRINTF_LIKE(2, 3) void assert_message(const cJSON *message, const char *format, ...);

#endif
