/* A round that is being stepped through, by the commands `next`, `prev`, `first`, `last` and
 * `goto N`, with what a review found in it. */
#ifndef UI_MODEL_PLAYBACK_H
#define UI_MODEL_PLAYBACK_H

#include "ui/model/review.h"
#include "ui/room/cast.h"

struct playback {
    char room[UI_ROOM_SIZE];
    int round;
    char game[UI_WORD_SIZE];
    char title[UI_PHRASE_SIZE];   /* "Tic-tac-toe, round 2: ada (X) vs bob (O)" */
    char outcome[UI_PHRASE_SIZE]; /* "ada won." Empty while it is still being played */
    int move_count;
    struct numbering numbering;
    struct cast cast;
    int at;               /* how many moves the view shows */
    struct ui_view *view; /* NULL if it made no sense */
    size_t nearby_count;
    struct ui_move *nearby; /* the moves round `at`, as a round may be of any length */
    struct ui_review review;
    bool flipped;
};

/* From a reply to `history`, with the view after `at` moves. Start from a zeroed one. */
void playback_read(struct playback *playback, const cJSON *reply, const struct catalog *catalog,
                   int at);
/* Frees the struct too. */
void playback_free(struct playback *playback);

/* These take a round as `history` and `past` describe it. */
bool playback_was_shared(const cJSON *round);
/* Adds "ada, bob", or "Player 2" at a shared keyboard. */
void playback_name_team(const cJSON *round, size_t index, struct buf *out);

/* Adds "Move 3 of 7: X played b2." or "The start of a round of 7 moves." */
void playback_describe(const struct playback *playback, bool unicode, struct buf *out);
/* The side of a team, or "someone". */
const char *playback_side(const struct playback *playback, int team);
/* Adds "White's chances: 62%", at the move shown; false if there is no review with a graph. */
bool playback_describe_chances(const struct playback *playback, struct buf *out);

#endif
