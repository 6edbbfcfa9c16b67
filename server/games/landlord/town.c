#include "games/landlord/town.h"

#include <strings.h>

enum { INTEREST_PERCENT = 10 };

/* The ring shows a deed's owner in the cell inside it. The two squares beside a corner share that
 * cell, so only one of them may be a deed. */
const struct town_square town_squares[TOWN_SQUARES] = {
    {"gate", "Town Gate", SQUARE_GATE, GROUP_NONE, 0},
    {"alder", "Alder Row", SQUARE_DEED, GROUP_A, 50},
    {"anvil", "Anvil Lane", SQUARE_DEED, GROUP_A, 60},
    {"rumour1", "Rumour", SQUARE_RUMOUR, GROUP_NONE, 0},
    {"apple", "Apple Yard", SQUARE_DEED, GROUP_A, 70},
    {"barge", "Barge Walk", SQUARE_DEED, GROUP_B, 90},
    {"north", "North Ferry", SQUARE_DEED, GROUP_FERRIES, 160},
    {"bell", "Bell Court", SQUARE_DEED, GROUP_B, 100},
    {"birch", "Birch Road", SQUARE_DEED, GROUP_B, 110},
    {"letter1", "Letter", SQUARE_LETTER, GROUP_NONE, 0},

    {"band", "Bandstand", SQUARE_BANDSTAND, GROUP_NONE, 0},
    {"candle", "Candle Way", SQUARE_DEED, GROUP_C, 130},
    {"cider", "Cider Hill", SQUARE_DEED, GROUP_C, 140},
    {"flour", "Flour Mill", SQUARE_DEED, GROUP_MILLS, 120},
    {"cooper", "Cooper Row", SQUARE_DEED, GROUP_C, 150},
    {"rumour2", "Rumour", SQUARE_RUMOUR, GROUP_NONE, 0},
    {"east", "East Ferry", SQUARE_DEED, GROUP_FERRIES, 160},
    {"dove", "Dove Square", SQUARE_DEED, GROUP_D, 170},
    {"draper", "Draper Lane", SQUARE_DEED, GROUP_D, 180},
    {"toll", "Toll Bridge", SQUARE_TAX, GROUP_NONE, 60},

    {"jail", "Jail", SQUARE_JAIL, GROUP_NONE, 0},
    {"dune", "Dune Parade", SQUARE_DEED, GROUP_D, 190},
    {"letter2", "Letter", SQUARE_LETTER, GROUP_NONE, 0},
    {"eagle", "Eagle Rise", SQUARE_DEED, GROUP_E, 210},
    {"elm", "Elm Crescent", SQUARE_DEED, GROUP_E, 230},
    {"paper", "Paper Mill", SQUARE_DEED, GROUP_MILLS, 120},
    {"south", "South Ferry", SQUARE_DEED, GROUP_FERRIES, 160},
    {"ember", "Ember Street", SQUARE_DEED, GROUP_E, 250},
    {"rumour3", "Rumour", SQUARE_RUMOUR, GROUP_NONE, 0},
    {"falcon", "Falcon Drive", SQUARE_DEED, GROUP_F, 270},

    {"arrest", "Constable", SQUARE_CONSTABLE, GROUP_NONE, 0},
    {"letter3", "Letter", SQUARE_LETTER, GROUP_NONE, 0},
    {"fern", "Fern Gardens", SQUARE_DEED, GROUP_F, 290},
    {"forum", "Forum Place", SQUARE_DEED, GROUP_F, 310},
    {"wool", "Wool Mill", SQUARE_DEED, GROUP_MILLS, 120},
    {"garnet", "Garnet Quay", SQUARE_DEED, GROUP_G, 330},
    {"west", "West Ferry", SQUARE_DEED, GROUP_FERRIES, 160},
    {"gilt", "Gilt Terrace", SQUARE_DEED, GROUP_G, 360},
    {"grand", "Grand Arcade", SQUARE_DEED, GROUP_G, 390},
    {"tithe", "Tithe Barn", SQUARE_TAX, GROUP_NONE, 120},
};

static const struct {
    enum color color;
    int house_cost;
} groups[GROUP_MILLS + 1] = {
    [GROUP_A] = {COLOR_GREEN, 40}, [GROUP_B] = {COLOR_BLUE, 60},     [GROUP_C] = {COLOR_YELLOW, 80},
    [GROUP_D] = {COLOR_CYAN, 110}, [GROUP_E] = {COLOR_MAGENTA, 140}, [GROUP_F] = {COLOR_WHITE, 170},
    [GROUP_G] = {COLOR_RED, 210},
};

int town_find(const char *text)
{
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (strcasecmp(text, town_squares[square].word) == 0 ||
            strcasecmp(text, town_squares[square].name) == 0)
            return square;
    return TOWN_NOWHERE;
}

enum color town_color(int square)
{
    return groups[town_squares[square].group].color;
}

int town_house_cost(int square)
{
    return groups[town_squares[square].group].house_cost;
}

int town_house_refund(int square)
{
    return town_house_cost(square) / 2;
}

int town_loan(int square)
{
    return town_squares[square].price / 2;
}

int town_redemption(int square)
{
    return town_loan(square) + town_loan(square) * INTEREST_PERCENT / 100;
}
