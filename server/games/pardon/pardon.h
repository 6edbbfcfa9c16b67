/* The state of a round of Pardon, shared by its rules, its moves' texts and its view. */
#ifndef GAMES_PARDON_PARDON_H
#define GAMES_PARDON_PARDON_H

#include "games/pardon/track.h"

/* A card is its number of squares forward, apart from these. It is also chance's move. */
enum {
    CARD_NONE = 0,
    CARD_LAST_TO_ENTER = 3, /* up to this, a card may bring a pawn out instead */
    CARD_BACKWARD = 4,
    CARD_SPLIT = 7,
    CARD_OR_REVERSE = 9,
    CARD_OR_SWAP = 10,
    CARD_PARDON = 11,
};

enum {
    PARDON_CARD_COPIES = 4,
    PARDON_DRAWS_PER_SIDE = 400,
    PARDON_MAX_UNUSED = 4, /* cards that the notes can list */
};

enum pardon_ending { PARDON_PLAYING, PARDON_ALL_HOME, PARDON_OUT_OF_DRAWS };

struct unused_card {
    uint8_t side, card;
};

/* The last move by a side and what followed it, for the view to tell. */
struct pardon_news {
    uint8_t card; /* CARD_NONE before the first move */
    uint8_t side;
    struct pawn_move move;
    int8_t from;
    struct aftermath aftermath;
    uint8_t unused_count;
    struct unused_card unused[PARDON_MAX_UNUSED]; /* that allowed no move */
};

struct pardon {
    struct track track;
    uint16_t draws_left;
    uint8_t drawn[CARD_PARDON + 1]; /* copies of each card, since the pack was last whole */
    uint8_t card;                   /* CARD_NONE while it is to be drawn */
    uint8_t steps_owed;             /* of a split seven, by another pawn than `news` tells of */
    uint8_t ending;                 /* enum pardon_ending */
    struct pardon_news news;
};

extern const struct game pardon_game;

#endif
