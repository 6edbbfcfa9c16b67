/* A round as text, which is how rounds are stored: its steps with commas between them. A step is a
 * side's move ("c3 x"), a move by chance ("?5"), or a side retiring ("!2", by its number). A move
 * may end in its stamp: "@1:2500:57500" is by player 1, in 2.5 s, with 57.5 s left. Chance can
 * reveal hidden cards, so a transcript is never sent to a player. */
#ifndef GAMES_TRANSCRIPT_H
#define GAMES_TRANSCRIPT_H

#include "games/variant.h"

enum step_kind { STEP_MOVE, STEP_CHANCE, STEP_RETIRE };

/* Who made a move, and when. Each is STAMP_UNKNOWN if it, or one before it, is not kept. */
struct stamp {
    int64_t player; /* among those of the round, from 0 */
    int64_t spent_ms;
    int64_t left_ms; /* on the mover's clock, before any increment */
};

enum { STAMP_UNKNOWN = -1 };

struct step {
    enum step_kind kind;
    int side; /* that moves or retires */
    move_t move;
    char text[MOVE_TEXT_SIZE];
    struct stamp stamp;
};

/* The step in which whoever acts plays a legal move. */
struct step step_of_move(const struct game *game, const void *state, move_t move);
struct step step_of_retirement(int side);
void step_apply(const struct step *step, const struct game *game, void *state);

void transcript_add(struct buf *transcript, const struct step *step);

/* Whether chance never acts in it, and no side retires. */
bool transcript_has_only_moves(const char *transcript);
/* Takes the next step off `*rest`. False if there is none, or it cannot be taken in `state`. */
bool transcript_read(const char **rest, const struct variant *variant, const void *state,
                     struct step *step);

/* Walks through a transcript:
 *
 *     struct replay replay = replay_begin(variant, transcript);
 *     while (replay_next(&replay))
 *         look_at(replay.state, &replay.step);     // the position before the step
 *     look_at(replay.state);                       // the last position
 *     bool whole = replay_end(&replay);
 */
struct replay {
    const struct variant *variant;
    void *state;
    struct step step;
    size_t moves; /* by sides, before `step` */
    const char *rest;
    bool step_pending;
};

struct replay replay_begin(const struct variant *variant, const char *transcript);
bool replay_next(struct replay *replay);
/* Goes on to the position after that many moves by sides and the chance that followed them. False
 * if there are fewer. */
bool replay_seek(struct replay *replay, size_t moves);
/* Frees it, and tells whether every step was read. */
bool replay_end(struct replay *replay);

#endif
