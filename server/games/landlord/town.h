/* The town in which Landlord is played: its ring of squares, and what everything in it costs. */
#ifndef GAMES_LANDLORD_TOWN_H
#define GAMES_LANDLORD_TOWN_H

#include "games/view.h"

enum {
    TOWN_SQUARES = 40, /* counted clockwise from the gate */
    TOWN_GATE = 0,
    TOWN_JAIL = 20,
    TOWN_MAX_HOUSES = 4, /* on one street */
    TOWN_SALARY = 180,
    TOWN_BAIL = 40,
    TOWN_NOWHERE = -1,
};

enum square_kind {
    SQUARE_DEED,
    SQUARE_GATE,
    SQUARE_BANDSTAND,
    SQUARE_JAIL,
    SQUARE_CONSTABLE,
    SQUARE_TAX,
    SQUARE_RUMOUR,
    SQUARE_LETTER,
};

/* The names of a group's streets begin with its letter. */
enum group {
    GROUP_NONE,
    GROUP_A,
    GROUP_B,
    GROUP_C,
    GROUP_D,
    GROUP_E,
    GROUP_F,
    GROUP_G,
    GROUP_FERRIES,
    GROUP_MILLS,
};

struct town_square {
    const char *word;
    const char *name;
    enum square_kind kind;
    enum group group;
    int price; /* of a deed, or the tax to pay */
};

extern const struct town_square town_squares[TOWN_SQUARES];

static inline bool town_is_deed(int square)
{
    return town_squares[square].kind == SQUARE_DEED;
}

static inline bool town_is_street(int square)
{
    return town_squares[square].group >= GROUP_A && town_squares[square].group <= GROUP_G;
}

/* The square with this word or name, in any letter case, or TOWN_NOWHERE. */
int town_find(const char *text);
enum color town_color(int square);

int town_house_cost(int square);
/* What the bank pays for a house, what it lends on a deed, and what it wants back. */
int town_house_refund(int square);
int town_loan(int square);
int town_redemption(int square);

#endif
