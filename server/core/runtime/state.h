/* What the parts of the core share. Each field is looked after by the file named beside it. */
#ifndef CORE_RUNTIME_STATE_H
#define CORE_RUNTIME_STATE_H

#include "base/map.h"
#include "core/api/core.h"
#include "core/runtime/timer.h"

/* Buffers that are reused from one message to the next, so that a move allocates nothing. */
struct scratch {
    struct buf event;  /* session.c: see session_event */
    struct buf record; /* world.c: see world_begin_record */
    struct buf reply;  /* call.c */
    struct buf room;   /* publish.c, as are the next two */
    struct buf mover;
    struct buf states[GAME_MAX_SIDES + 1];
};

/* A walk through those who are online, once in a while, that renews their tokens. */
struct renewal {
    struct timer timer;
    size_t next;   /* in `online` */
    int64_t due_s; /* by the calendar, which can jump */
};

struct core {
    struct core_config config;
    struct core_host host;
    struct moment now;
    struct core_counters counters;
    bool stopping;
    /* What core_new hands down, so that the lower layers need not include the higher. */
    const struct request *const *requests;
    const struct room_observer *const *observers; /* ends with NULL */
    struct scratch scratch;

    struct timers timers;
    struct list tasks; /* task.c: those with the host, oldest first */
    uint64_t tasks_started;

    struct list sessions;    /* session.c */
    struct session *serving; /* whose reply is being made; its events wait in `held` */
    struct buf held;
    struct vec online; /* presence.c: logged-in sessions, paged */
    int64_t logins;
    struct renewal renewal; /* renewal.c */
    struct map origins;     /* origin.c */
    struct map throttles;   /* throttle.c */
    struct list throttle_ages;
    struct map sanctions; /* sanction.c */

    struct map players; /* player.c: those in memory, by key */
    struct list idle_players;
    struct map tokens;   /* token.c: theirs, by hash */
    struct map names;    /* name.c: theirs */
    struct map accounts; /* name.c: all, whether in memory or not */

    struct map rooms;       /* room.c */
    struct list unattended; /* unattended.c: rooms with nobody connected, longest first */
    int64_t room_serial;    /* opening.c */
    struct vec listed;      /* lobby.c: public rooms, paged */
    struct list lobby;      /* sessions that hear its chat */
    struct list looking;    /* sessions that follow its changes */
    struct list seeks;      /* pairing.c */
};

uint64_t world_random(struct core *core);

/* Fills `text` with `len` random letters and digits that are hard to mistake, and a NUL. */
void world_random_text(struct core *core, char *text, size_t len);
#define READABLE_ALPHABET "23456789abcdefghjkmnpqrstuvwxyz"

/* An empty buffer in which to write a record's body; ending it hands it to the host. */
struct buf *world_begin_record(struct core *core);
void world_end_record(struct core *core, enum record_kind kind, const char *key);
void world_delete(struct core *core, enum record_kind kind, const char *key);

/* Takes names and values by turns. */
#define WORLD_LOG(core, level, event, ...)                                                         \
    (core)->host.log((core)->host.context, level, event, (const char *const[]){__VA_ARGS__, NULL})

#endif
