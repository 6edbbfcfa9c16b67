/* The real bgengine, named `fish`, on a real server where `ada` plays against it. */
#ifndef TESTS_SUPPORT_BGENGINE_H
#define TESTS_SUPPORT_BGENGINE_H

#include "tests/support/peer.h"
#include "tests/support/server.h"

struct bout {
    struct server *server;
    struct peer *ada;
    struct child *fish;
    const char *const *env;         /* optional: bgengine's, as in child_options */
    char room[ROOM_ID_MAX_LEN + 1]; /* the one that the functions below play in */
};

struct bout bout_begin(void);
/* Ends bgengine if it still runs, asserts that none of a scripted engine's processes is left, and
 * frees all. */
void bout_finish(struct bout *bout);

/* Starts bgengine with these flags, on that command; or on tests/support/scripted-engine. */
void bout_run(struct bout *bout, const char *const *flags, const char *const *command);
void bout_run_scripted(struct bout *bout, const char *const *flags, const char *const *acts);
/* Waits until it takes challenges. */
void bout_await_login(struct bout *bout);

/* Ada opens a room, in which she moves first. `fields` are the request's, quoted as for a peer. */
void bout_create(struct bout *bout, const char *fields);
void bout_challenge(struct bout *bout, const char *fields);

/* Ada waits for her turn, and moves. */
void bout_move(struct bout *bout, const char *move);
/* Waits for the state after a move. */
void bout_await_move(struct bout *bout, const char *move);

#endif
