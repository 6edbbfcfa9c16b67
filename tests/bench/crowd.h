/* Many connections on one thread. Each is set up by plain waits on its stream, and then enters the
 * crowd, which hands it every line that arrives. Lines are searched and not parsed, so that the
 * generator takes little of the machine from the server. */
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include "proto/framer.h"
#include "proto/wire.h"
#include "tests/support/stream.h"

enum { CROWD_ROOM_SIZE = ROOM_ID_MAX_LEN + 1 };

struct guest {
    struct stream stream;
    struct framer framer;
    void (*hear)(struct guest *guest, struct span line);
    /* In place of `hear`, for bytes as they come and unchecked. None means that the server has hung
     * up, and the guest must then be disconnected. */
    void (*hear_bytes)(struct guest *guest, struct span bytes);
    void *context; /* for those two, where the guest is not part of something larger */
};

struct crowd {
    int poller;
    const char *source; /* where its tables connect from; NULL for 127.0.0.1 */
    bool by_websocket;  /* how they do */
    int64_t heard_us;   /* when a line last came */
};

struct crowd crowd_new(void);
void crowd_free(struct crowd *crowd);

/* Connects, and asks to log in under a name that no other guest has. */
void crowd_connect(struct guest *guest, int port);
void crowd_connect_from(struct guest *guest, int port, const char *source);
void crowd_connect_by_websocket(struct guest *guest, int port, const char *source);
PRINTF_LIKE(2, 3) void crowd_say(struct guest *guest, const char *format, ...);
/* Waits for the reply to `create`, `join` or `watch`. */
void crowd_await_room(struct guest *guest, char room[CROWD_ROOM_SIZE]);
/* Lines that the stream has read and not passed over go to `hear` first. */
void crowd_enter(struct crowd *crowd, struct guest *guest);
void crowd_disconnect(struct guest *guest);

/* Hears what has arrived, waiting for something until `until_us` at most. Fails on any `error` or
 * `bye`, and after a long silence. */
void crowd_listen(struct crowd *crowd, int64_t until_us);

/* What follows `text` in a line; NULL if it is not there. */
const char *crowd_find(struct span line, const char *text);
bool crowd_begins_with(struct span line, const char *text);
bool crowd_is_state(struct span line);
bool crowd_is_ok(struct span line);
/* Fails unless `holds`, showing the line. */
void crowd_expect(bool holds, const char *what, struct span line);

#endif
