/* A tournament on a stage, with its organiser and its entrants p0, p1 and so on. */
#ifndef TESTS_SUPPORT_CONTEST_H
#define TESTS_SUPPORT_CONTEST_H

#include "tests/support/scene.h"

#define ROUND_ROBIN TICTACTOE ",'format':'round-robin','pause':0"
#define SWISS(rounds) TICTACTOE ",'format':'swiss','pause':0,'rounds':" #rounds

enum { CONTEST_MAX_ENTRANTS = 20 };

struct contest {
    struct stage *stage;
    struct peer *organiser;
    const char *id;
    size_t count;
    struct peer *entrants[CONTEST_MAX_ENTRANTS];
};

/* From the members of a `tournament_create`. All have accounts if those say `rated` or `days`. */
struct contest contest_create(struct stage *stage, const char *terms, size_t entrants);
struct contest contest_start(struct stage *stage, const char *terms, size_t entrants);
/* Crashes the server, and has all who were connected resume. */
void contest_restart(struct contest *contest, int64_t down_ms);

/* A request with the tournament's id and those other members, which may be empty. */
const cJSON *contest_do(const struct contest *contest, struct peer *peer, const char *type,
                        const char *members);
const cJSON *contest_refused(const struct contest *contest, struct peer *peer, const char *code,
                             const char *type, const char *members);
/* The organiser's reply to `tournament`, and one of its standings. */
const cJSON *contest_view(const struct contest *contest);
const cJSON *contest_standing(const struct contest *contest, const char *name);

/* The room in which a peer was last seated. */
const char *contest_board(const struct peer *peer);
/* Makes the first legal move if the peer has been asked for one; in noughts and crosses the side
 * that begins then wins. */
bool contest_move(struct peer *peer);
/* Has all who are connected do so, until nobody is asked. */
void contest_play(const struct contest *contest);
/* Joins all the pages of an export. */
void contest_export(const struct contest *contest, const char *format, struct buf *text);

#endif
