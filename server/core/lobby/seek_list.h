/* The seeks that are open, which the lobby lists. */
#ifndef CORE_LOBBY_SEEK_LIST_H
#define CORE_LOBBY_SEEK_LIST_H

#include "core/rooms/settings.h"
#include "core/runtime/session.h"

struct seek {
    struct session *session;
    struct variant variant;
    struct settings settings;
    bool is_exclusive; /* it ends when its maker begins another round with a clock */
    double rating;     /* near which it looks */
    int64_t since_ms;
    bool offered_bot;
    struct listing listing; /* its serial is its id, and 0 until it is listed */
    struct timer retry;     /* once a second, as its window widens */
    struct task *turn;
};

/* These tell those who follow the lobby. Removing one that is not listed does nothing. */
void seek_list_add(struct seek *seek);
void seek_list_remove(struct seek *seek);

/* Oldest first; NULL past the last. */
struct seek *seek_list_at(const struct core *core, size_t index);
/* NULL if it is not open. */
struct seek *seek_list_find(const struct core *core, const char *id);
/* Adds the page of entries that follows serial `after`. */
void seek_list_write_page(const struct core *core, int64_t after, struct buf *out);

#endif
