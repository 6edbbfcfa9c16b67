/* A round as the archive keeps it: flat, and complete but for its transcript. */
#ifndef CORE_API_PAST_ROUND_H
#define CORE_API_PAST_ROUND_H

#include "core/api/limits.h"
#include "core/api/record.h"
#include "games/game.h"
#include "proto/wire.h"

enum { VARIANT_TEXT_SIZE = 160, REASON_SIZE = 24, FAULT_MESSAGE_SIZE = 160, MAX_RATING = 5000 };

struct past_player {
    player_id id; /* 0 for a built-in bot */
    size_t side;
    char name[NAME_MAX_LEN + 1];
    bool left;  /* before the end, and so has no part in a win */
    int rating; /* before a rated round; otherwise 0 */
};

enum fault_kind { FAULT_REFUSED, FAULT_DISCONNECTED };

/* What kept a side from moving, which may be why it lost. Its texts are printable. */
struct round_fault {
    enum fault_kind kind;
    size_t player; /* among those of the round */
    char move[MOVE_TEXT_SIZE];
    char message[FAULT_MESSAGE_SIZE];
};

enum { MAX_FAULTS = GAME_MAX_SIDES };

/* Those who have hosted a private room, and so may read its rounds: the first, and the latest. */
struct hosts {
    size_t count;
    player_id ids[4];
};

struct past_round {
    char room[ROOM_ID_MAX_LEN + 1];
    int64_t number;
    char variant[VARIANT_TEXT_SIZE]; /* as variant_format writes it */
    int rules_version;
    size_t shift; /* team t, from 0, played side (t + shift) % sides */
    bool is_private, rated, with_bots;
    int64_t ended_s;               /* Unix time */
    uint8_t place[GAME_MAX_SIDES]; /* by side, as in struct outcome */
    char reason[REASON_SIZE];      /* empty while the round goes on */
    size_t player_count;           /* a player who had several sides is here once for each */
    struct past_player players[MAX_ROUND_PLAYERS];
    /* Rounds of data format 1 lack the rest. */
    struct clock_rule clock;
    char tournament[ROOM_ID_MAX_LEN + 1];
    struct hosts hosts;
    size_t fault_count;
    struct round_fault faults[MAX_FAULTS];
};

/* Adds the body of a RECORD_ROUND: fields with tabs between them. */
void past_round_write(const struct past_round *round, const char *transcript, struct buf *out);

/* Reads one, on any thread. It cuts `body` up, and returns the transcript within it; NULL if the
 * body is damaged. */
const char *past_round_read(struct past_round *round, const char *room, char *body);

/* The side that the player had, or SIDE_NONE. */
int past_round_side_of(const struct past_round *round, player_id id);
/* Whether it is public, or the player had a part in it or hosted its room. */
bool past_round_is_open_to(const struct past_round *round, player_id id);
/* Whether it began from a position of its own, which keeps it out of statistics and learning. */
bool past_round_has_setup(const struct past_round *round);

/* It points into `round`. */
struct outcome past_round_outcome(const struct past_round *round);

#endif
