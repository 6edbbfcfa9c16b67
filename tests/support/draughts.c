#include "tests/support/draughts.h"

#include <ctype.h>

static void add_pieces(struct draughts_position *position, int side, const char *names)
{
    for (const char *name = names; *name; name += name[2] ? 3 : 2) {
        squares_t square = squares_only((name[1] - '1') * DRAUGHTS_SPAN + tolower(name[0]) - 'a');
        position->pieces[side] |= square;
        if (isupper((unsigned char)name[0]))
            position->kings |= square;
    }
}

struct draughts draughts_with(const char *black, const char *white)
{
    struct draughts game = {0};
    add_pieces(&game.position, DRAUGHTS_BLACK, black);
    add_pieces(&game.position, DRAUGHTS_WHITE, white);
    return game;
}
