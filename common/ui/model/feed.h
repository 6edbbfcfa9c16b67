/* The latest messages and chat, each one printable line. The oldest are dropped to stay within
 * UI_FEED_BYTES. A zeroed feed is empty. */
#ifndef UI_MODEL_FEED_H
#define UI_MODEL_FEED_H

#include <stdbool.h>

#include "base/buf.h"
#include "ui/base/limits.h"

enum feed_kind {
    FEED_INFO,
    FEED_ERROR,  /* something that the player asked for was refused */
    FEED_NOTICE, /* wants attention: an offer, a challenge, an announcement */
    FEED_RESULT, /* how a round ended; a final score */
    FEED_CHAT,   /* "<ada> hello", in the room or the lobby */
    FEED_TEAM_CHAT,
    FEED_DIRECT_CHAT,
};

struct feed_entry {
    enum feed_kind kind;
    const char *text; /* valid until the feed next changes */
    const char *room; /* where it belongs: a room's id, or empty for the lobby */
    bool stale;       /* an error about a state of things that has passed */
};

struct feed {
    struct buf entries;
    size_t count;
    uint64_t added;          /* ever; a reader tells by this what is new */
    uint64_t stale;          /* what `added` was when its errors last expired */
    char room[UI_ROOM_SIZE]; /* where feed_add puts things: the room in front, or the lobby */
};

PRINTF_LIKE(3, 4) void feed_add(struct feed *feed, enum feed_kind kind, const char *format, ...);
PRINTF_LIKE(4, 5)
void feed_add_in(struct feed *feed, const char *room, enum feed_kind kind, const char *format, ...);
/* Makes the errors so far stale. */
void feed_expire_errors(struct feed *feed);
/* Whether a panel for the room in front should show it. A scrollback shows everything. */
bool feed_shows(const struct feed *feed, struct feed_entry entry);
/* `age` is 0 for the newest, and under `count`. */
struct feed_entry feed_at(const struct feed *feed, size_t age);
void feed_free(struct feed *feed);

#endif
