/* People and rooms set up on a stage, in a line each. */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "tests/support/stage.h"

#define SCENE_PASSWORD "correct horse"
#define TICTACTOE "'game':'tictactoe'"
#define ELSEWHERE "198.51.100.1"
#define X_WINS "a1,a2,b1,b2,c1"

/* Logs a new connection in as a guest, and returns it. */
struct peer *scene_log_in(struct peer *peer, const char *name);
struct peer *scene_guest(struct stage *stage, const char *name);
/* Called p0, p1 and so on. */
struct peer *scene_numbered_guest(struct stage *stage, size_t number);
/* The same, with no limits by address. */
struct peer *scene_trusted_guest(struct stage *stage, size_t number);
/* Registered with SCENE_PASSWORD. */
struct peer *scene_account(struct stage *stage, const char *name);
struct peer *scene_operator(struct stage *stage, const char *name);
/* A new connection, resumed with the token of an old one. */
struct peer *scene_resume(struct stage *stage, const struct peer *old);

/* Creates a room from the members of a `create`, and returns its id. */
const char *scene_room(struct peer *host, const char *terms);
/* A request that has only the room, and must succeed. */
const cJSON *scene_do(struct peer *peer, const char *type, const char *room);
/* One that must be refused. */
void scene_refused(struct peer *peer, const char *code, const char *type, const char *room);
void scene_join(struct peer *peer, const char *room, int team);
/* Seats an easy bot. */
void scene_bot(struct peer *host, const char *room, int team);
void scene_kick(struct peer *host, const char *room, const char *name);

/* Ada on team 1 and Bob on team 2. They have accounts if the terms say `rated` or `days`. */
struct duel {
    struct peer *ada, *bob;
    const char *room;
};

struct duel scene_duel(struct stage *stage, const char *terms);

/* Plays moves, with commas between them, each by whoever was last sent `legal` in that room. "*"
 * is the first legal move. */
void scene_play(struct stage *stage, const char *room, const char *moves);
/* Plays the first legal move until every team has moved, so that the round counts. */
void scene_open(struct stage *stage, const char *room);
/* Whose turn the peer was last told that it is. */
const char *scene_turn(const struct peer *peer);

/* That an `error` or a `bye` has those words in its message. */
void assert_says(const cJSON *message, const char *words);

#define assert_latest(peer, type, ...) assert_message(peer_latest(peer, type), __VA_ARGS__)

#endif
