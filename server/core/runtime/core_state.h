/* What the parts of the core share. Each field is looked after by the file named beside it. */
#ifndef CORE_RUNTIME_CORE_STATE_H
#define CORE_RUNTIME_CORE_STATE_H

#include "base/map.h"
#include "core/api/core.h"
#include "core/runtime/timer.h"

/* Buffers that are reused from one message to the next, so that a move allocates nothing. */
struct scratch {
    struct buf event;  /* session.c: see session_event */
    struct buf record; /* driver.c: see driver_begin_record */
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

struct runtime_state {
    struct timers timers;
    struct list tasks; /* task.c: those with the driver, oldest first */
    uint64_t tasks_started;
    struct list sessions;    /* session.c, as are the next two */
    struct session *serving; /* whose reply is being made; its events wait in `held` */
    struct buf held;
    struct map addresses; /* address.c */
    struct map throttles; /* throttle.c, as is the next */
    struct list throttle_ages;
};

struct players_state {
    struct map by_key;      /* player.c: those in memory */
    struct list idle;       /* of those, the ones that nothing holds */
    struct map tokens;      /* token.c: theirs, by hash */
    struct map names;       /* name.c: theirs */
    struct map accounts;    /* name.c: all, whether in memory or not */
    struct map withheld;    /* core.c: names that cannot be registered */
    struct map sanctions;   /* sanction.c */
    struct renewal renewal; /* renewal.c */
};

struct rooms_state {
    struct map by_id; /* room.c, as is the next */
    size_t slow_count;
    struct list unattended; /* unattended.c: rooms with nobody connected, longest first */
    int64_t serial;         /* room_id.c */
};

struct lobby_state {
    struct vec online; /* presence.c: logged-in sessions, paged */
    int64_t logins;
    struct vec listed;     /* room_list.c: public rooms, paged */
    struct list looking;   /* room_list.c: sessions that follow its changes */
    struct list listening; /* lobby_chat.c: sessions that hear it */
    struct vec seeks;      /* seek_list.c: paged */
    int64_t seeks_made;
};

struct core {
    struct core_config config;
    struct core_driver driver;
    struct moment now;
    int64_t calendar_s; /* the date when `now.ms` was 0 */
    struct core_counters counters;
    bool stopping;
    /* What core_new hands down, so that the lower layers need not include the higher. */
    const struct request *const *requests;
    const struct room_observer *const *observers; /* ends with NULL */
    struct scratch scratch;

    /* One for each folder that keeps anything. */
    struct runtime_state runtime;
    struct players_state players;
    struct rooms_state rooms;
    struct lobby_state lobby;
    struct map tournaments; /* tournament.c: those that are not over, by id */
};

#endif
