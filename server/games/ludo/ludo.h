/* The state of a round of Ludo, shared by its rules and its view. */
#ifndef GAMES_LUDO_LUDO_H
#define GAMES_LUDO_LUDO_H

#include "games/race.h"

enum {
    LUDO_CORNERS = RACE_CORNERS,
    LUDO_MAX_TOKENS = RACE_PIECES,
    LUDO_TRACK = 40,     /* squares round the board */
    LUDO_MAX_UNUSED = 8, /* rolls of one side that a note can list */
};

/* Where a token stands is counted from its own start square, 0, round the track and into home. */
enum { LUDO_YARD = -1, LUDO_HOME = LUDO_TRACK, LUDO_END = LUDO_HOME + LUDO_MAX_TOKENS };

/* A side's move is one of its tokens, from 0, or this. Chance's is the roll, from 1. */
enum { LUDO_PASS = LUDO_MAX_TOKENS };

enum ludo_ending { LUDO_PLAYING, LUDO_ALL_HOME, LUDO_OUT_OF_ROLLS };

struct ludo_token {
    int8_t side; /* SIDE_NONE for no token */
    int8_t number;
};

/* The last move by a side and what followed it, for the view to tell. */
struct ludo_news {
    struct ludo_token mover; /* whose number may be LUDO_PASS */
    struct ludo_token victim;
    int8_t from;
    uint8_t die;
    uint8_t first_to_roll; /* after that move */
    uint8_t unused_count[LUDO_CORNERS];
    uint8_t unused[LUDO_CORNERS][LUDO_MAX_UNUSED]; /* rolls that allowed no move */
};

struct ludo {
    uint16_t rolls_left;
    struct circle circle;
    uint8_t tokens; /* for each side */
    uint8_t die;    /* 0 while it is to be rolled */
    uint8_t ending; /* enum ludo_ending */
    int8_t at[LUDO_CORNERS][LUDO_MAX_TOKENS];
    struct ludo_news news;
};

extern const struct game ludo_game;

static inline int ludo_corner(const struct ludo *ludo, int side)
{
    return race_corner(&ludo->circle, side);
}

int ludo_tokens_home(const struct ludo *ludo, int side);

#endif
