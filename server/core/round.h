/* One round: its position, how it got there, and who has had a part in it. */
#ifndef CORE_ROUND_H
#define CORE_ROUND_H

#include "core/clocks.h"
#include "core/game_json.h"
#include "core/player.h"
#include "games/transcript.h"

enum status { STATUS_WAITING, STATUS_PLAYING, STATUS_OVER };

/* Someone who has had a seat in the round, and may have left since. */
struct entrant {
    struct player *player; /* held; NULL for a built-in bot */
    size_t team;
    char name[NAME_MAX_LEN + 1]; /* as it was then */
};

enum offer_kind { OFFER_DRAW, OFFER_TAKEBACK };

struct offer {
    enum offer_kind kind;
    size_t team;     /* that asked */
    unsigned agreed; /* a bit for each team; 0 when there is no offer */
};

extern const char *const offer_names[];

/* A zeroed one stands for the time before round 1. */
struct round {
    enum status status;
    int64_t number;
    struct variant variant;
    struct lineup lineup;
    void *state;
    struct buf transcript;
    struct buf seats; /* for each move, the uint32_t serial of the seat that made it */
    size_t moves;
    struct step last; /* the last move, if there is one */
    unsigned out;     /* a bit for each team that has dropped out */
    /* By side: so far for those that are out, and for all once it is over. */
    uint8_t place[GAME_MAX_SIDES];
    char reason[REASON_SIZE];
    int64_t ended_s;
    struct clocks clocks;
    struct offer offer;
    struct vec entrants;
};

/* Replaces the round with the next one, at its starting position. */
void round_begin(struct round *round, const struct variant *variant, size_t shift);
void round_free(struct round *round);

/* The one way in which a position changes, live and in recovery. */
void round_take_step(struct round *round, const struct step *step);
/* Takes every step of a transcript; false if one cannot be taken. */
bool round_take_steps(struct round *round, const char *transcript);
/* Lets chance act for as long as it is its turn. */
void round_roll(struct round *round, struct core *core);
/* Goes back to the position after the first `len` bytes of the transcript. */
void round_rewind(struct round *round, size_t len);

/* -1 unless a side is to move in a running round. */
int round_team_to_move(const struct round *round);
/* A bit for each team that has not dropped out. */
unsigned round_teams_in(const struct round *round);
struct outcome round_outcome(const struct round *round);

void round_note_seat(struct round *round, uint32_t serial);
uint32_t round_seat_of_move(const struct round *round, size_t move);

/* Does nothing for someone who is in it on that team already. */
void round_add_entrant(struct round *round, struct entrant entrant);
/* The team that the player has had a seat on, or -1. A guest could come back as another, so the
 * name counts too. */
int round_team_of(const struct round *round, const struct player *player);

#endif
