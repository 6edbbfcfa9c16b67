/* What races round a board with four corners share: up to four sides, each with up to four numbered
 * pieces, on a board that is the same in each quarter. */
#ifndef GAMES_RACE_H
#define GAMES_RACE_H

#include "games/circle.h"

enum { RACE_CORNERS = 4, RACE_PIECES = 4, RACE_SPAN = 11 };

/* "Red", "Blue", "Green" and "Yellow". */
extern const char *const race_titles[RACE_CORNERS];

/* For the reasons "home" and "limit". */
extern const struct game_ending race_endings[];

/* Keys of the ground: the track, and where pieces wait to come out. */
enum { RACE_TRACK_KEY = '+', RACE_WAITING_KEY = '_' };

// clang-format off
#define RACE_SIDES                                                                                 \
    {{"red", COLOR_RED}, {"blue", COLOR_BLUE}, {"green", COLOR_GREEN}, {"yellow", COLOR_YELLOW}}

/* To begin a legend: the pieces, each side's own squares under its initial, and the ground. */
#define RACE_SYMBOLS                                                                               \
    {.key = 'a', .text = "R1", .color = COLOR_RED},                                                \
    {.key = 'b', .text = "R2", .color = COLOR_RED},                                                \
    {.key = 'c', .text = "R3", .color = COLOR_RED},                                                \
    {.key = 'd', .text = "R4", .color = COLOR_RED},                                                \
    {.key = 'e', .text = "B1", .color = COLOR_BLUE},                                               \
    {.key = 'f', .text = "B2", .color = COLOR_BLUE},                                               \
    {.key = 'g', .text = "B3", .color = COLOR_BLUE},                                               \
    {.key = 'h', .text = "B4", .color = COLOR_BLUE},                                               \
    {.key = 'i', .text = "G1", .color = COLOR_GREEN},                                              \
    {.key = 'j', .text = "G2", .color = COLOR_GREEN},                                              \
    {.key = 'k', .text = "G3", .color = COLOR_GREEN},                                              \
    {.key = 'l', .text = "G4", .color = COLOR_GREEN},                                              \
    {.key = 'm', .text = "Y1", .color = COLOR_YELLOW},                                             \
    {.key = 'n', .text = "Y2", .color = COLOR_YELLOW},                                             \
    {.key = 'o', .text = "Y3", .color = COLOR_YELLOW},                                             \
    {.key = 'p', .text = "Y4", .color = COLOR_YELLOW},                                             \
    {.key = 'R', .text = "r", .color = COLOR_RED},                                                 \
    {.key = 'B', .text = "b", .color = COLOR_BLUE},                                                \
    {.key = 'G', .text = "g", .color = COLOR_GREEN},                                               \
    {.key = 'Y', .text = "y", .color = COLOR_YELLOW},                                                \
    {.key = '>', .text = ">", .glyph = "→"},                                                       \
    {.key = 'v', .text = "v", .glyph = "↓"},                                                       \
    {.key = '<', .text = "<", .glyph = "←"},                                                       \
    {.key = '^', .text = "^", .glyph = "↑"},                                                       \
    {.key = RACE_TRACK_KEY, .text = ".", .glyph = "·"},                                            \
    {.key = RACE_WAITING_KEY, .text = "_"}
// clang-format on

static inline char race_piece_key(int side, int piece)
{
    return (char)('a' + side * RACE_PIECES + piece);
}

/* Points right in the first quarter, and turns with the board. */
static inline char race_arrow_key(int corner)
{
    return ">v<^"[corner];
}

/* Clockwise from the top left. Two sides face each other. */
static inline int race_corner(const struct circle *circle, int side)
{
    return circle->sides == 2 ? side * 2 : side;
}

/* Such as "r1": the side's initial and the piece's number, from 1. */
void race_piece_word(int side, int piece, char word[VIEW_WORD_SIZE]);

/* The cell to which a place in the first quarter comes, once turned clockwise that many times. */
size_t race_cell(int row, int col, int turns);
/* A grid that is picked by its spots, with all of its ground off the board so far. */
struct view_grid *race_add_grid(struct view *view);

#endif
