/* The pawns of Pardon on their board, and what moving one does, whatever card allowed it. */
#ifndef GAMES_PARDON_TRACK_H
#define GAMES_PARDON_TRACK_H

#include "games/race.h"

/* A pawn's place is counted from its own side's stretch of the track, then along its lane. */
enum {
    PLACE_START = -1,
    PLACE_ENTRY = 1, /* where a pawn leaves the start; square 0 is reached only backward */
    TRACK_SQUARES = 40,
    PLACE_LANE = TRACK_SQUARES,
    PLACE_HOME = PLACE_LANE + 4,
};

/* Each quarter of the track has a slide, from this square of it and so many further. */
enum { TRACK_QUARTER = TRACK_SQUARES / RACE_CORNERS, SLIDE_HEAD = 3, SLIDE_LENGTH = 3 };

/* Pawns are numbered through all the sides, four to each. */
enum { TRACK_PAWNS = RACE_CORNERS * RACE_PIECES };

struct track {
    struct circle circle;
    int8_t places[TRACK_PAWNS]; /* those of a side that is not playing stay in the start */
};

enum action {
    ACTION_PASS,
    ACTION_ENTER,
    ACTION_FORWARD,
    ACTION_BACKWARD,
    ACTION_SWAP,
    ACTION_REPLACE, /* from the start, onto a rival */
};

struct pawn_move {
    uint8_t action; /* enum action */
    uint8_t pawn;
    uint8_t steps; /* forward or backward */
    uint8_t rival; /* the pawn to swap with or to replace */
};

struct aftermath {
    bool slid;
    bool bumped[TRACK_PAWNS];
};

static inline int pawn_of(int side, int piece)
{
    return side * RACE_PIECES + piece;
}

static inline int pawn_side(int pawn)
{
    return pawn / RACE_PIECES;
}

static inline int pawn_piece(int pawn)
{
    return pawn % RACE_PIECES;
}

static inline int track_place(const struct track *track, int pawn)
{
    return (int)track->places[pawn];
}

static inline bool place_is_on_track(int place)
{
    return place > PLACE_START && place < PLACE_LANE;
}

/* How many of a side's pawns are at a place. */
int track_count(const struct track *track, int side, int place);
/* The first of the pawns that share this one's place, which stands for them all. */
int track_top_of_stack(const struct track *track, int pawn);

/* Why a move cannot be made, to follow the pawn's name; NULL if it can. */
const char *track_obstacle(const struct track *track, struct pawn_move move);
struct aftermath track_move(struct track *track, struct pawn_move move);

#endif
