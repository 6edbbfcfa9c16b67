/* Mark Glickman's Glicko-2 rating system, on its public scale where a newcomer has 1500. */
#ifndef CORE_API_GLICKO_H
#define CORE_API_GLICKO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct glicko {
    double rating, deviation, volatility;
};

struct glicko_game {
    struct glicko opponent;
    double score; /* 1, 0.5 or 0 */
};

struct glicko glicko_initial(void);
/* The nearest within limits that honest play does not reach, and inside which an update is finite.
 */
struct glicko glicko_bounded(struct glicko glicko);

/* Its deviation has grown for each whole period between `played_s` and `now_s`, in Unix time. With
 * a `played_s` of 0, which is unknown, it has not. */
struct glicko glicko_after_idling(struct glicko glicko, int64_t played_s, int64_t now_s);
/* Whether too little is known of it to rank it beside the others. */
bool glicko_is_provisional(struct glicko glicko);

/* The rating after a period with at least one game. */
struct glicko glicko_update(struct glicko before, const struct glicko_game *games, size_t count);

#endif
