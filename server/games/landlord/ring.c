#include "games/landlord/ring.h"

#include <stdio.h>

enum { SPAN = 11, EDGE = SPAN - 1, OFF_BOARD_KEY = ' ' };

/* A side's symbols, whose keys follow its first in this order. */
enum { TOKEN, CROWD, MORTGAGED, OWNED, SYMBOLS_PER_SIDE = OWNED + 1 + TOWN_MAX_HOUSES };

static const char first_keys[LANDLORD_MAX_SIDES] = {'a', 'i', 'q', 'A', 'I', 'Q'};

#define SYMBOL(symbol_key, symbol_text, symbol_color)                                              \
    {                                                                                              \
        .key = (symbol_key), .text = (symbol_text), .color = (symbol_color)                        \
    }

#define SIDE_SYMBOLS(first, capital, small, color)                                                 \
    SYMBOL((first) + TOKEN, "@" capital, color), SYMBOL((first) + CROWD, capital "+", color),      \
        SYMBOL((first) + MORTGAGED, small "-", color), SYMBOL((first) + OWNED, small, color),      \
        SYMBOL((first) + OWNED + 1, small "1", color),                                             \
        SYMBOL((first) + OWNED + 2, small "2", color),                                             \
        SYMBOL((first) + OWNED + 3, small "3", color),                                             \
        SYMBOL((first) + OWNED + 4, small "4", color)

/* The last side comes first, so that a round of fewer sides can send only the tail. Clients take no
 * more than these 64 symbols. */
static const struct view_symbol legend[] = {
    SIDE_SYMBOLS('Q', "C", "c", COLOR_CYAN),
    SIDE_SYMBOLS('I', "P", "p", COLOR_MAGENTA),
    SIDE_SYMBOLS('A', "Y", "y", COLOR_YELLOW),
    SIDE_SYMBOLS('q', "G", "g", COLOR_GREEN),
    SIDE_SYMBOLS('i', "B", "b", COLOR_BLUE),
    SIDE_SYMBOLS('a', "R", "r", COLOR_RED),
    SYMBOL('1', "A", COLOR_GREEN),
    SYMBOL('2', "B", COLOR_BLUE),
    SYMBOL('3', "C", COLOR_YELLOW),
    SYMBOL('4', "D", COLOR_CYAN),
    SYMBOL('5', "E", COLOR_MAGENTA),
    SYMBOL('6', "F", COLOR_WHITE),
    SYMBOL('7', "G", COLOR_RED),
    {.key = '~', .text = "~"},
    {.key = '*', .text = "*"},
    {.key = '>', .text = ">", .glyph = "→"},
    {.key = '=', .text = "=", .glyph = "♪"},
    {.key = '#', .text = "#"},
    {.key = '!', .text = "!"},
    {.key = '$', .text = "$"},
    {.key = '?', .text = "?"},
    {.key = '&', .text = "&"},
    {0},
};

static char ground_key(int square)
{
    static const char by_kind[] = {
        [SQUARE_GATE] = '>',      [SQUARE_BANDSTAND] = '=', [SQUARE_JAIL] = '#',
        [SQUARE_CONSTABLE] = '!', [SQUARE_TAX] = '$',       [SQUARE_RUMOUR] = '?',
        [SQUARE_LETTER] = '&',
    };
    static const char by_group[] = " 1234567~*";
    if (town_is_deed(square))
        return by_group[town_squares[square].group];
    return by_kind[town_squares[square].kind];
}

/* Clockwise from the top left. */
static size_t cell_of(int square)
{
    int along = square % EDGE;
    int rows[] = {0, along, EDGE, EDGE - along};
    int cols[] = {along, EDGE, EDGE - along, 0};
    return (size_t)rows[square / EDGE] * SPAN + (size_t)cols[square / EDGE];
}

static size_t cell_inside(size_t cell)
{
    size_t row = MAX(1, MIN(cell / SPAN, EDGE - 1));
    size_t col = MAX(1, MIN(cell % SPAN, EDGE - 1));
    return row * SPAN + col;
}

static char owner_key(const struct landlord_deed *deed)
{
    return (char)(first_keys[deed->owner] + (deed->mortgaged ? MORTGAGED : OWNED + deed->houses));
}

/* Of several tokens on a square, the one shown is the first to move. Returns how many there are. */
static int add_tokens(const struct landlord *round, int square, struct view_grid *grid)
{
    int count = 0, shown = 0;
    for (int step = 0; step < round->circle.sides; step++) {
        int side = (round->circle.turn + step) % round->circle.sides;
        if (circle_is_playing(&round->circle, side) && round->sides[side].square == square &&
            count++ == 0)
            shown = side;
    }
    if (count > 0)
        grid->cells[cell_of(square)] = (char)(first_keys[shown] + (count > 1 ? CROWD : TOKEN));
    return count;
}

static void add_square(const struct landlord *round, int square, struct view_grid *grid)
{
    const struct town_square *place = &town_squares[square];
    size_t cell = cell_of(square);
    grid->ground[cell] = ground_key(square);
    const struct landlord_deed *deed = &round->deeds[square];
    if (town_is_deed(square))
        grid->ground[cell_inside(cell)] =
            (char)(deed->owner == LANDLORD_BANK ? VIEW_EMPTY : owner_key(deed));

    struct view_spot *spot = view_add_spot(grid, place->word, cell);
    spot->name = place->name;
    spot->color = town_color(square);
    if (place->price > 0)
        snprintf(spot->price, sizeof spot->price, "$%hu", (unsigned short)place->price);
    int tokens = add_tokens(round, square, grid);
    if (tokens > 1)
        spot->count = (uint16_t)tokens;
}

void landlord_add_ring(const struct landlord *round, struct view *view)
{
    view->legend = &legend[(LANDLORD_MAX_SIDES - round->circle.sides) * SYMBOLS_PER_SIDE];
    struct view_grid *grid = view_add_grid(view, SPAN, SPAN);
    grid->row_axis = grid->col_axis = AXIS_NONE;
    grid->pick = PICK_SPOT;
    grid->style = GRID_PLAIN;
    memset(grid->ground, OFF_BOARD_KEY, (size_t)SPAN * SPAN);
    for (int square = 0; square < TOWN_SQUARES; square++)
        add_square(round, square, grid);
    if (round->news_count > 0)
        view_mark(&grid->last, cell_of(round->news[round->news_count - 1].square));
}
