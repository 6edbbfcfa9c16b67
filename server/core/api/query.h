/* A question for the store. The core fills in the question and the store the answer, which takes in
 * every record made before the question was asked. */
#ifndef CORE_API_QUERY_H
#define CORE_API_QUERY_H

#include "base/vec.h"
#include "core/api/glicko.h"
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
    struct glicko glicko;
    int64_t played_s; /* when it was last rated, or 0 */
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

/* The rounds that match every filter that is set, and that `asker` may read. */
struct past_query {
    player_id player;
    const struct game *game;
    char room[ROOM_ID_MAX_LEN + 1], tournament[ROOM_ID_MAX_LEN + 1]; /* in lower case */
    player_id asker;
    bool is_insider; /* the asker may read all that match, as someone in `room` may */
    int64_t from;    /* 0, or an earlier answer's `next`; the store lowers it as it goes */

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
    int64_t now_s;

    struct vec rows; /* up to PAGE_ROWS of leader_row, by rating - 2 * deviation as it is now */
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

/* For a store, which offers rounds newest first, with the numbers under which it keeps them. False
 * once the page is full. */
bool query_offer_round(struct past_query *query, const struct past_round *round, int64_t id);
/* The same for ratings, offered by their stored rating - 2 * deviation, highest first. False once
 * no later one can lead. */
bool query_offer_leader(struct leaders_query *query, struct leader_row row);

/* Frees the answer. */
void query_free(struct query *query);

#endif
