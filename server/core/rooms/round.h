/* One round: its position, how it got there, and who has had a part in it. */
#ifndef CORE_ROOMS_ROUND_H
#define CORE_ROOMS_ROUND_H

#include "core/players/player.h"
#include "core/rooms/clocks.h"
#include "core/wire/game_json.h"
#include "games/transcript.h"
#include "proto/framer.h"

enum status { STATUS_WAITING, STATUS_PLAYING, STATUS_OVER };

/* Someone who has had a seat in the round, and may have left since. */
struct entrant {
    struct player *player; /* held; NULL for a built-in bot */
    size_t team;
    char name[NAME_MAX_LEN + 1]; /* as it was then */
    int rating;                  /* likewise, in a rated room */
    bool was_removed; /* by someone else, and so shares the team's result whatever it is */
};

enum offer_kind { OFFER_DRAW, OFFER_TAKEBACK, OFFER_KINDS };

struct offer {
    enum offer_kind kind;
    size_t team;     /* that asked */
    unsigned agreed; /* a bit for each team; 0 when there is no offer */
};

extern const char *const offer_names[];

struct played_move {
    size_t at;       /* the length of the transcript before it */
    int16_t entrant; /* who made it, or STAMP_UNKNOWN */
    int16_t side;
    int16_t turn_of; /* the side whose turn it is part of */
    bool begins_turn;
};

/* A zeroed one stands for the time before round 1. */
struct round {
    enum status status;
    int64_t number;
    struct variant variant;
    struct lineup lineup;
    void *state;
    struct buf transcript;
    size_t moves;
    struct buf played;      /* a struct played_move for each */
    struct buf checkpoints; /* a state now and then, so that a takeback replays little */
    size_t stored_moves;    /* how many the store has, with all the steps that follow them */
    struct step last;       /* the last move, if there is one */
    char last_label[MOVE_LABEL_SIZE]; /* of that, if the game has labels */
    char last_mask[MOVE_TEXT_SIZE];   /* what the others see of it; empty unless it is a secret */
    unsigned moved;                   /* a bit for each team that has made a move */
    unsigned out;                     /* the same, for those that have dropped out */
    /* By side: so far for those that are out, and for all once it is over. */
    uint8_t place[GAME_MAX_SIDES];
    char reason[REASON_SIZE];
    int64_t ended_s;
    struct clocks clocks;
    struct offer offer;
    unsigned refused[OFFER_KINDS]; /* the teams whose offer was refused in this position */
    struct vec entrants;
    struct vec faults; /* since each team's last move */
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
/* Goes back to the position in which that many moves had been made, and the next was due. */
void round_rewind(struct round *round, size_t moves);

/* -1 unless a side is to move in a running round. */
int round_team_to_move(const struct round *round);
/* A bit for each team that has not dropped out. */
unsigned round_teams_in(const struct round *round);
bool round_all_have_moved(const struct round *round);
/* Whether a team that is still in it has yet to move. */
bool round_can_be_aborted(const struct round *round);
void round_place_teams(struct round *round, unsigned teams, int place);
struct outcome round_outcome(const struct round *round);

/* Counted from 0. */
struct played_move *round_move(const struct round *round, size_t move);
/* The part of the transcript from that move up to the next; and the part before the first. */
struct span round_move_steps(const struct round *round, size_t move);
struct span round_first_steps(const struct round *round);

static inline struct entrant *round_entrant(const struct round *round, size_t index)
{
    return round->entrants.items[index];
}

/* Where that person, or the bot of that name, is among the entrants on that team; or -1. */
int round_find_entrant(const struct round *round, const struct entrant *entrant);
/* Returns where, and does nothing for someone who is in it on that team already. */
size_t round_add_entrant(struct round *round, struct entrant entrant);
/* The team that the player has had a seat on, or -1. A guest could come back as another, so the
 * name counts too. */
int round_team_of(const struct round *round, const struct player *player);

#endif
