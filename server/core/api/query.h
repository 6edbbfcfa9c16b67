/* A question for the store. The core fills in the question and the store the answer, which takes in
 * every record made before the question was asked. */
#ifndef CORE_API_QUERY_H
#define CORE_API_QUERY_H

#include "base/vec.h"
#include "core/api/past_round.h"
#include "games/variant.h"

enum played_by { BY_PEOPLE, BY_BOTS, BY_ALL };

struct tally {
    int64_t won, drawn, lost;
};

struct opening_row {
    char move[MOVE_TEXT_SIZE];
    struct tally tally; /* for the side that began */
};

struct cell_row {
    int cell;
    int64_t taken, by_winner;
};

struct result_row {
    const struct game *game;
    struct tally tally;
};

struct leader_row {
    char name[NAME_MAX_LEN + 1];
    double rating, deviation;
    int64_t rounds;
};

/* In each kind of query, the members after the blank line are the answer. Rows are from malloc. */

struct player_query {
    player_id id;                     /* or 0, and then it is found by the next */
    char token_hash[TOKEN_HASH_SIZE]; /* of any token of theirs, expired or not */

    bool found;
    struct buf record; /* the body of their RECORD_PLAYER */
};

struct round_query {
    char room[ROOM_ID_MAX_LEN + 1];
    int64_t number; /* 0 for the latest */

    struct past_round *found; /* from malloc, or NULL */
    struct buf transcript;
    bool room_has_others; /* if it is not found */
};

struct past_query {
    player_id player;
    int64_t from; /* 0, or an earlier answer's `next` */

    struct vec rounds; /* up to PAGE_ROWS of past_round, newest first */
    int64_t next;      /* 0 on the last page */
};

struct stats_query {
    struct variant variant;
    enum played_by by;

    int64_t rounds;
    struct vec openings; /* of opening_row, most played first */
    struct vec cells;    /* of cell_row */
};

struct results_query {
    player_id player;

    struct vec rows; /* a result_row for each game, leaving out rounds against oneself */
};

struct leaders_query {
    const struct game *game;

    struct vec rows; /* up to PAGE_ROWS of leader_row, by rating - 2 * deviation */
};

struct tournament_query {
    char id[ROOM_ID_MAX_LEN + 1]; /* in lower case, as are all that are stored */

    struct buf body;  /* of its RECORD_TOURNAMENT; empty if there is none */
    struct buf parts; /* a line for each, by name in byte order: the name, a space and the body */
};

/* The public tournaments, and those that refer to a player. */
struct tournaments_query {
    player_id player;
    int64_t from; /* 0, or an earlier answer's `next` */

    struct vec bodies; /* up to PAGE_ROWS strings, the one that was first recorded latest first */
    int64_t next;      /* 0 on the last page */
};

/* What a bot is to choose a move in. */
struct position {
    struct variant variant;
    const void *state;
    uint64_t seed;
};

struct learner_query {
    struct position position; /* with no state, no move is chosen */

    int64_t studied; /* rounds */
    move_t move;
};

enum query_kind {
    QUERY_PLAYER,
    QUERY_ROUND,
    QUERY_PAST,
    QUERY_STATS,
    QUERY_RESULTS,
    QUERY_LEADERS,
    QUERY_LEARNER,
    QUERY_TOURNAMENT,
    QUERY_TOURNAMENTS,
};

struct query {
    enum query_kind kind;
    bool failed; /* the store could not be read */
    union {
        struct player_query player;
        struct round_query round;
        struct past_query past;
        struct stats_query stats;
        struct results_query results;
        struct leaders_query leaders;
        struct learner_query learner;
        struct tournament_query tournament;
        struct tournaments_query tournaments;
    };
};

/* Frees the answer. */
void query_free(struct query *query);

#endif
