#include "games/draughts/position.h"

static const squares_t dark_squares = UINT64_C(0xaa55aa55aa55aa55);
static const squares_t column_a = UINT64_C(0x0101010101010101);
static const squares_t column_h = UINT64_C(0x8080808080808080);

/* By side. */
static const squares_t starting_rows[] = {UINT64_C(0xffffff), UINT64_C(0xffffff) << 40};
static const squares_t crowning_row[] = {UINT64_C(0xff) << 56, UINT64_C(0xff)};

void draughts_set_up(struct draughts_position *position)
{
    for (int side = DRAUGHTS_BLACK; side <= DRAUGHTS_WHITE; side++)
        position->pieces[side] = starting_rows[side] & dark_squares;
}

/* The squares next to these, as far as they are on the board. */
static squares_t shifted(squares_t squares, enum diagonal way)
{
    switch (way) {
    case UP_LEFT:
        return (squares & ~column_a) << (DRAUGHTS_SPAN - 1);
    case UP_RIGHT:
        return (squares & ~column_h) << (DRAUGHTS_SPAN + 1);
    case DOWN_LEFT:
        return (squares & ~column_a) >> (DRAUGHTS_SPAN + 1);
    default:
        return (squares & ~column_h) >> (DRAUGHTS_SPAN - 1);
    }
}

static enum diagonal opposite(enum diagonal way)
{
    return (enum diagonal)(DOWN_RIGHT - way);
}

/* The pieces of the side to move that can jump that way, or else step that way. */
static squares_t movers(const struct draughts_position *position, enum diagonal way, bool jumping)
{
    squares_t own = position->pieces[position->turn];
    squares_t enemy = position->pieces[!position->turn];
    squares_t able = shifted(~(own | enemy), opposite(way));
    if (jumping)
        able = shifted(able & enemy, opposite(way));
    bool is_forward = (way <= UP_RIGHT) == (position->turn == DRAUGHTS_BLACK);
    if (!is_forward)
        able &= position->kings;
    return able & (position->jumper ? position->jumper : own);
}

static bool has_movers(const struct draughts_position *position, bool jumping)
{
    for (enum diagonal way = 0; way < DIAGONAL_COUNT; way++)
        if (movers(position, way, jumping))
            return true;
    return false;
}

bool draughts_must_jump(const struct draughts_position *position)
{
    return has_movers(position, true);
}

bool draughts_can_move(const struct draughts_position *position)
{
    return has_movers(position, false) || has_movers(position, true);
}

void draughts_add_moves(const struct draughts_position *position, struct move_list *moves)
{
    bool jumping = draughts_must_jump(position);
    for (enum diagonal way = 0; way < DIAGONAL_COUNT; way++)
        for (squares_t rest = movers(position, way, jumping); rest; rest &= rest - 1)
            move_list_add(moves, draughts_move(squares_first(rest), way));
}

int draughts_to(const struct draughts_position *position, move_t move)
{
    squares_t next = shifted(squares_only(draughts_from(move)), draughts_way(move));
    bool is_jump = next & position->pieces[!position->turn];
    return squares_first(is_jump ? shifted(next, draughts_way(move)) : next);
}

void draughts_play(struct draughts_position *position, move_t move)
{
    int side = position->turn;
    squares_t from = squares_only(draughts_from(move));
    squares_t to = squares_only(draughts_to(position, move));
    squares_t captured = shifted(from, draughts_way(move)) & position->pieces[!side];
    bool was_king = position->kings & from;
    bool is_crowned = !was_king && (to & crowning_row[side]);

    position->pieces[side] ^= from | to;
    position->pieces[!side] &= ~captured;
    position->kings &= ~(from | captured);
    if (was_king || is_crowned)
        position->kings |= to;
    position->quiet_turns = was_king && !captured ? (uint8_t)(position->quiet_turns + 1) : 0;

    position->jumper = to;
    if (captured && !is_crowned && draughts_must_jump(position))
        return;
    position->jumper = 0;
    position->turn = !side;
}

uint64_t draughts_key(const struct draughts_position *position)
{
    const squares_t parts[] = {position->pieces[DRAUGHTS_BLACK], position->pieces[DRAUGHTS_WHITE],
                               position->kings, position->jumper};
    uint64_t key = rng_mix(1U + position->turn);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key = rng_mix(key ^ parts[i]);
    return key;
}
