/* All that anyone has been told of one room, across connections and restarts. Things also happen
 * while nobody is looking, so it has gaps; but nothing in it may ever be contradicted. */
#ifndef TESTS_SIM_LEDGER_H
#define TESTS_SIM_LEDGER_H

#include "tests/sim/checks.h"

struct known_move {
    char text[MOVE_TEXT_SIZE];     /* empty if nobody saw it */
    char player[NAME_MAX_LEN + 1]; /* empty if unknown, or if the seats have changed since */
};

struct known_round {
    struct vec moves;
    cJSON *result; /* NULL until seen */
};

struct ledger {
    char id[ROOM_ID_MAX_LEN + 1];
    cJSON *room, *state; /* the latest that anyone was sent; either may be NULL */
    int64_t state_ms, state_s;
    int64_t crashes; /* of the server, by then */
    struct vec rounds;

    int64_t reseated_ms;              /* when someone last took or left a seat */
    int64_t absence_ms;               /* since when someone may have been away, or NEVER */
    struct vec drawn[GAME_MAX_SIDES]; /* check_rotation.c: who played each round, by team */
    cJSON *views[GAME_MAX_SIDES + 1]; /* check_secrets.c: of the latest position, by team */
    int64_t views_seq;
    struct vec barred; /* check_access.c: names */
};

/* These make an empty one if there is none. Rounds are numbered from 1. */
struct ledger *ledger_of(struct witness *witness, const char *id);
struct known_round *ledger_round(struct ledger *ledger, int64_t number);
void ledger_free_all(struct witness *witness);

/* Checks a message against the ledger, and enters it. */
void ledger_take(const struct heard *heard);
void ledger_note_departure(struct witness *witness, const struct picture *picture);

/* Whether `text` can be that move of the round, counted from 0. */
bool ledger_allows_move(const struct known_round *round, size_t index, const char *text);

#endif
