/* A question for the store. The core fills in the question and the store the answer, which takes in
 * every record made before the question was asked. */
#ifndef CORE_API_QUERY_H
#define CORE_API_QUERY_H

#include "base/vec.h"
#include "core/api/past_round.h"
#include "games/variant.h"

enum query_kind {
    /* `player` -> `found`, and the body of its RECORD_PLAYER in `text`. */
    QUERY_PLAYER,
    /* A token's hash in `key` -> the same, and `player`. */
    QUERY_TOKEN,
    /* A room in `key` and a round in `number`, 0 for its latest -> `found`, one past_round in
     * `rows` and its transcript in `text`. If not found, `count` is above 0 when the room has
     * other rounds. */
    QUERY_ROUND,
    /* `player`, and in `number` 0 or an earlier answer's `count` -> up to PAGE_ROWS past_round
     * rows, newest first, and in `count` where the next page starts, or 0. */
    QUERY_PAST,
    /* `variant` and `by` -> the number of rounds in `count`, opening_row in `rows`, most played
     * first, and cell_row in `cells`. */
    QUERY_STATS,
    /* `player` -> a result_row for each game played, leaving out rounds against oneself. */
    QUERY_RESULTS,
    /* A game's id in `key` -> up to PAGE_ROWS leader_row, by rating - 2 * deviation. */
    QUERY_LEADERS,
    /* `variant` -> in `count` how many rounds its learner has studied; and for a `state`, with
     * `seed`, the learner's `move`. */
    QUERY_LEARNER,
};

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

enum { QUERY_KEY_SIZE = 72 };

struct query {
    enum query_kind kind;
    player_id player;
    char key[QUERY_KEY_SIZE];
    int64_t number;
    struct variant variant;
    enum played_by by;
    void *state;
    uint64_t seed;

    bool failed; /* the store could not be read */
    bool found;
    int64_t count;
    move_t move;
    struct buf text;
    struct vec rows, cells; /* each from malloc */
};

/* Frees `state` and the answer. */
void query_free(struct query *query);

#endif
