/* Playing any game through its descriptor, with what its optional operations default to. */
#ifndef GAMES_PLAY_H
#define GAMES_PLAY_H

#include "games/game.h"

/* None once the round is over. */
void play_legal(const struct game *game, const void *state, struct move_list *moves);

/* None unless a side is to move. */
void play_amounts(const struct game *game, const void *state, struct amount_list *amounts);
/* The side whose turn is under way, or SIDE_NONE between turns. */
int play_turn_in_progress(const struct game *game, const void *state);
/* Reads a legal move of the side to move from whatever was typed, or says in `why` what is wrong.
 */
bool play_read_move(const struct game *game, const void *state, const char *typed, move_t *move,
                    struct buf *why);

/* The legal move, chance's too, whose text this is, apart from spaces and letter case. */
bool play_find_move(const struct game *game, const void *state, const char *text, move_t *move);

/* A side's legal move as people write it. */
void play_label(const struct game *game, const void *state, move_t move,
                char label[MOVE_LABEL_SIZE]);
/* A side's legal move as it is shown to someone. */
struct shown_move {
    char text[MOVE_TEXT_SIZE];
    char label[MOVE_LABEL_SIZE];
};

/* Whether the move is a secret from the others while the round goes on; if so, what they see. */
bool play_mask(const struct game *game, const void *state, move_t move, struct shown_move *shown);
/* With `may_know`, for its maker or once the round is over, a secret is shown too. */
struct shown_move play_show(const struct game *game, const void *state, move_t move, bool may_know);

/* The result of chance that 64 random bits select. */
move_t play_chance(const struct game *game, const void *state, uint64_t random);

/* Of a round that is over; unless it is a draw, each of its `sides` has a place. */
struct outcome play_outcome(const struct game *game, const void *state, size_t sides);

void play_view(const struct game *game, const void *state, int viewer, struct view *view);
/* The same, of any position of a round that is over. */
void play_open_view(const struct game *game, const void *state, int viewer, struct view *view);
/* For a game's `view`, if legal moves are no secret: a side's only move becomes the usual one. */
void play_offer_forced_move(const struct game *game, const void *state, struct view *view);

/* Reasons that a room gives for the end of a round, beside "resigned" and "agreed". */
#define REASON_TIMEOUT "timeout"
#define REASON_ABORTED "aborted"
#define REASON_ABANDONED "abandoned"
#define REASON_CLOSED "closed"

/* The wording of a reason, the game's or a room's; NULL if it is neither's. */
const struct game_ending *play_ending(const struct game *game, const char *reason);

bool outcome_is_draw(const struct outcome *outcome);
/* Whether it was closed, aborted, or deserted by everyone at once: nobody won it, and nobody drew.
 */
bool outcome_is_void(const struct outcome *outcome);

#endif
