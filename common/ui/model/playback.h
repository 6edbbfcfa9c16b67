/* A round that is being stepped through, by the commands `next`, `prev`, `first`, `last` and
 * `goto N`, with the mistakes that a review found in it. */
#ifndef UI_MODEL_PLAYBACK_H
#define UI_MODEL_PLAYBACK_H

#include "ui/room/room.h"

struct playback_mistake {
    int at; /* it is the move after this many others */
    char text[UI_PHRASE_SIZE];
};

struct playback {
    char room[UI_ROOM_SIZE];
    int round;
    char game[UI_WORD_SIZE];
    char title[UI_PHRASE_SIZE];   /* "Tic-tac-toe, round 2: ada (X) vs bob (O)" */
    char outcome[UI_PHRASE_SIZE]; /* "ada won." Empty while it is still being played */
    int move_count;
    struct ui_move *moves;
    size_t team_count;
    char sides[ROOM_MAX_TEAMS][UI_WORD_SIZE];
    int at;               /* how many moves the view shows */
    struct ui_view *view; /* NULL if it made no sense */
    size_t mistake_count;
    struct playback_mistake *mistakes;
};

/* From a reply to `history`, with the view after `at` moves. Start from a zeroed one. */
void playback_read(struct playback *playback, const cJSON *reply, const struct catalog *catalog,
                   int at);
/* From the reply to `review`. */
void playback_read_review(struct playback *playback, const cJSON *reply);
/* Frees the struct too. */
void playback_free(struct playback *playback);

/* These take a round as `history` and `past` describe it. */
bool playback_was_shared(const cJSON *round);
/* Adds "ada, bob", or "Player 2" at a shared keyboard. */
void playback_name_team(const cJSON *round, size_t index, struct buf *out);

/* Adds "Move 3 of 7: X played b2." or "The start; 7 moves follow." */
void playback_describe(const struct playback *playback, bool unicode, struct buf *out);
/* What the review says of move `number`, from 1; NULL if nothing. */
const char *playback_remark(const struct playback *playback, int number);

#endif
