/* A real server with two people on it: ada at the full screen, and bob by the protocol. */
#ifndef TESTS_SUPPORT_CLUB_H
#define TESTS_SUPPORT_CLUB_H

#include "tests/support/desk.h"
#include "tests/support/peer.h"

struct club {
    struct server *server;
    struct desk *ada;
    struct peer *bob;
    const char *room;
};

struct club club_open(void);
/* Ada is X, in a room of Bob's with those settings. */
struct club club_play(const char *settings);
void club_close(struct club club);

void club_bob_moves(struct club club, const char *move);
void club_ada_wins(struct club club);

#endif
