/* What we know of one room that we are in, or are invited to. */
#ifndef CLIENT_ENGINE_SEAT_H
#define CLIENT_ENGINE_SEAT_H

#include "client/engine/turn.h"
#include "proto/wire.h"

struct seat {
    char room[ROOM_ID_MAX_LEN + 1];
    cJSON *about;     /* the latest `room` event, or before that the `challenge` */
    cJSON *state;     /* the latest, or NULL */
    int64_t state_ms; /* when that came */
    int64_t team;     /* ours, or 0 */

    struct vec moves; /* of this round, as far as we have seen them without a gap */
    bool has_played;  /* the latest round here was ours */
    int faults;       /* of the engine, in this round */

    /* What has been sent, and is not to be sent twice. */
    struct {
        bool move, history; /* for this position */
        bool answer;        /* to this `room` event */
        bool join, wait, leave;
    } sent;
};

/* `seats` is a vec of them. Ids match in any letter case. */
struct seat *seat_find(const struct vec *seats, const char *room);
struct seat *seat_new(const char *room);
void seat_free(struct seat *seat);

/* The team that a `room` event has that player in, or 0. */
int64_t seat_team_in(const cJSON *room, const char *player);

/* Takes a `room` or `challenge` event. */
void seat_describe(struct seat *seat, const cJSON *event, const char *our_name);
/* Returns whether the position has changed. */
bool seat_take_state(struct seat *seat, const cJSON *state, int64_t now_ms);
/* Takes the reply to `history`, if it is of this position. */
void seat_take_history(struct seat *seat, const cJSON *history);

bool seat_is_invited(const struct seat *seat);
bool seat_is_for(const struct seat *seat, const char *game);
/* The room's status is `waiting`, `playing` or `over`. */
bool seat_status_is(const struct seat *seat, const char *status);
enum pace seat_pace(const struct seat *seat);

bool seat_must_move(const struct seat *seat);
bool seat_knows_moves(const struct seat *seat);
/* For one that must move. It points into the seat. */
struct turn seat_turn(const struct seat *seat, int64_t move_time_ms, int64_t now_ms);

#endif
