/* A team and its rotation. Seats stand in a circle, and `cursor` is the one that acts for the team
 * when its turn comes. Sets of seats are bit masks by index. */
#ifndef CORE_ROOMS_TEAM_H
#define CORE_ROOMS_TEAM_H

#include "bots/bot.h"
#include "proto/wire.h"

enum rotation { ROTATION_MOVE, ROTATION_ROUND };

struct member;

struct seat {
    struct member *member;             /* NULL for a built-in bot */
    char local_name[NAME_MAX_LEN + 1]; /* of someone at the member's keyboard; else empty */
    struct bot bot;
    uint32_t serial; /* unique in the room, as indexes shift when someone leaves */
    /* With ROTATION_ROUND: of those who have not `played`, the lowest `lot` is drawn next. Lots are
     * cast ahead, so that everyone can be told who that is. */
    uint32_t lot;
    bool played;
    uint8_t entrant;    /* its number in the round from 1, if it began that; otherwise 0 */
    uint8_t bot_number; /* tells apart bots of one kind */
};

struct team {
    struct seat *seats; /* from malloc, even while there are none */
    size_t count;
    size_t cursor;
    int64_t score;
};

/* The newcomer acts after everyone who is there. */
void team_add(struct team *team, struct seat seat);
/* If it was the one to act, the next in the circle is. */
void team_remove(struct team *team, size_t index);

/* Where that seat is, or -1. */
int team_find_member(const struct team *team, const struct member *member);

/* Moves the cursor on to the next seat that is not `absent`, or just the next if all are. */
void team_pass(struct team *team, unsigned absent);

/* Who team_draw would pick. The absent are passed over, unless all are. */
size_t team_next_drawn(const struct team *team, unsigned absent);
/* Puts the cursor on that seat, and casts its lot for the next time round. */
void team_draw(struct team *team, unsigned absent, uint32_t lot);

#endif
