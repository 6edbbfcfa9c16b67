/* One pairing of two entrants in one stage, or a bye. A tournament's matches, in the order of their
 * stages, are all that its pairings and standings are worked out from. */
#ifndef CORE_TOURNAMENTS_MATCH_H
#define CORE_TOURNAMENTS_MATCH_H

#include "core/api/query.h"

enum { MATCH_NOBODY = UINT16_MAX, HALF_POINTS_BY_WIN = 2 };

struct match_seat {
    uint16_t entrant; /* an index; in a bye the second is MATCH_NOBODY */
    uint16_t won, drawn, lost;
    bool forfeited;
};

struct match {
    uint16_t stage, board;      /* from 1; a bye has no board */
    struct match_seat seats[2]; /* the first has the game's first side in the first round */
    uint16_t played;            /* rounds that came to a result over the board */
    bool over, corrected;
    char room[ROOM_ID_MAX_LEN + 1]; /* empty until it has one */
};

/* The matches so far, among entrants numbered from 0. */
struct crosstable {
    const struct match *matches;
    size_t match_count, entrant_count;
    int64_t bye_half_points;
};

static inline bool match_is_bye(const struct match *match)
{
    return match->seats[1].entrant == MATCH_NOBODY;
}

static inline int64_t match_half_points(const struct match_seat *seat)
{
    return (int64_t)HALF_POINTS_BY_WIN * seat->won + seat->drawn;
}

/* With MATCH_NOBODY for the second it is a bye, and over. */
struct match match_between(size_t first, size_t second);

/* In these, `games` is the number of rounds in a pairing, and a set of seats is a bit mask. */

/* Counts a round that those seats won: neither, for a draw. */
void match_score_round(struct match *match, unsigned winners, int64_t games);
/* Ends it. Those seats lose every round that is left, and the other wins them. */
void match_forfeit(struct match *match, unsigned seats, int64_t games);
/* Ends it with that score, as so many wins and at most one draw. */
void match_correct(struct match *match, const int64_t half_points[2], int64_t games);

#endif
