/* Mark Glickman's Glicko-2 rating system, on its public scale where a newcomer has 1500. */
#ifndef CORE_PLAYERS_GLICKO_H
#define CORE_PLAYERS_GLICKO_H

#include <stddef.h>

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

/* The rating after a period with at least one game. */
struct glicko glicko_update(struct glicko before, const struct glicko_game *games, size_t count);

#endif
