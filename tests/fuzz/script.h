/* Four players and the real core, driven by lines of text. Ada, Bob and Cy start logged in; Dee
 * does not. Any line means something:
 *
 *     a{"type":"ping"}    a request of Ada's; b, c and d likewise
 *     *N                  N legal moves, by whoever is to move
 *     +N                  N seconds pass
 *     -a                  Ada's connection drops; her next request opens another
 *     ~a                  her output piles up, or drains
 *     @                   her account becomes an operator's
 *     !                   the server crashes, and restarts from its database
 *
 * In a request, $0 to $3 are the latest rooms, $a to $d the players' tokens, $M a legal move, $S
 * the latest `seq` and $T the latest tournament. Each request is checked against what the protocol
 * promises of all. */
#ifndef TESTS_FUZZ_SCRIPT_H
#define TESTS_FUZZ_SCRIPT_H

#include "tests/fuzz/fuzz.h"
#include "tests/support/stage.h"

enum { SCRIPT_PLAYERS = 4, SCRIPT_ROOMS = 4 };

struct script_player {
    struct peer *peer;
    size_t heard; /* of its messages */
    const char *token;
    const cJSON *state; /* its latest, until it has answered */
    bool behind;
};

struct script {
    struct stage *stage;
    struct script_player players[SCRIPT_PLAYERS];
    const char *rooms[SCRIPT_ROOMS];
    const char *tournament;
    int64_t seq;
    size_t moves_left, jobs_left; /* so that every input is quick */
    struct rng rng;
};

/* With nobody connected. */
struct script script_begin(void);
void script_log_in(struct script *script);
void script_step(struct script *script, struct span line);
/* Checks that once everyone has gone, nothing stays open. */
void script_end(struct script *script);

/* Sends a line as it is, checks the reply, and lets the bots answer. */
void script_request(struct script *script, struct script_player *player, struct span line);
void script_expand(struct script *script, const struct script_player *player, struct span line,
                   struct buf *out);
/* The string must outlive the script. */
void script_note_room(struct script *script, const char *room);

/* Adds a line at random, with no end; its requests follow the core's own table. */
void script_invent(struct rng *rng, struct buf *out);

#endif
