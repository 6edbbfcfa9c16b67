/* A round as the archive keeps it: flat, and complete but for its transcript. */
#ifndef CORE_API_PAST_ROUND_H
#define CORE_API_PAST_ROUND_H

#include "core/api/limits.h"
#include "core/api/record.h"
#include "games/game.h"
#include "proto/wire.h"

enum { VARIANT_TEXT_SIZE = 160, REASON_SIZE = 24 };

struct past_player {
    player_id id; /* 0 for a built-in bot */
    size_t side;
    char name[NAME_MAX_LEN + 1];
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
};

/* Adds the body of a RECORD_ROUND: fields with tabs between them. */
void past_round_write(const struct past_round *round, const char *transcript, struct buf *out);

/* Reads one, on any thread. It cuts `body` up, and returns the transcript within it; NULL if the
 * body is damaged. */
const char *past_round_read(struct past_round *round, const char *room, char *body);

/* It points into `round`. */
struct outcome past_round_outcome(const struct past_round *round);

#endif
