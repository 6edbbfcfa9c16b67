/* Draughts as a model for alpha-beta. Sides must alternate there, so a move of the model is a whole
 * turn: the game's first move, and in the bits above it the way of each further jump. Past the
 * depth, jumps are played out until the position is quiet. */
#include <stdlib.h>

#include "bots/alphabeta.h"
#include "bots/specialists.h"
#include "games/draughts/draughts.h"

/* What the estimate counts. */
enum {
    MAN_WORTH = 100,
    KING_WORTH = 140,
    ROW_WORTH = 2,    /* of each row that a man has advanced */
    GUARD_WORTH = 12, /* of a man that keeps its back row from the opponent's men */
    CENTRE_WORTH = 5,
    CHASE_WORTH = 3, /* to the side ahead, of each step by which a king is nearer to a prey */
    /* A lead counts double with no pieces left, and as it is with this many. */
    ALL_PIECES = 24,
};

static const squares_t centre = UINT64_C(0x00003c3c3c3c0000);

struct line_of_play {
    int length;
    struct draughts_position positions[ALPHABETA_MAX_PLY + 1];
};

static const struct draughts_position *current(const void *context)
{
    const struct line_of_play *line = context;
    return &line->positions[line->length];
}

static int material(const struct draughts_position *position, int side)
{
    return MAN_WORTH * squares_count(position->pieces[side] & ~position->kings) +
           KING_WORTH * squares_count(position->pieces[side] & position->kings);
}

static int placement(const struct draughts_position *position, int side)
{
    bool must_guard = position->pieces[!side] & ~position->kings;
    int worth = CENTRE_WORTH * squares_count(position->pieces[side] & centre);
    for (squares_t men = position->pieces[side] & ~position->kings; men; men &= men - 1) {
        int row = squares_first(men) / DRAUGHTS_SPAN;
        int advance = side == DRAUGHTS_BLACK ? row : DRAUGHTS_SPAN - 1 - row;
        worth += advance == 0 && must_guard ? GUARD_WORTH : ROW_WORTH * advance;
    }
    return worth;
}

static int steps_to_nearest(int square, squares_t targets)
{
    int nearest = DRAUGHTS_SPAN;
    for (; targets; targets &= targets - 1) {
        int target = squares_first(targets);
        int rows = abs(target / DRAUGHTS_SPAN - square / DRAUGHTS_SPAN);
        int cols = abs(target % DRAUGHTS_SPAN - square % DRAUGHTS_SPAN);
        nearest = MIN(nearest, MAX(rows, cols));
    }
    return nearest;
}

/* Without this, kings that are ahead would wander until the round is drawn. */
static int chase(const struct draughts_position *position, int side)
{
    int worth = 0;
    for (squares_t kings = position->pieces[side] & position->kings; kings; kings &= kings - 1)
        worth -= CHASE_WORTH * steps_to_nearest(squares_first(kings), position->pieces[!side]);
    return worth;
}

static int estimate(const struct draughts_position *position)
{
    int side = position->turn;
    int lead = material(position, side) - material(position, !side);
    int gone = ALL_PIECES - squares_count(position->pieces[side] | position->pieces[!side]);
    int score =
        lead + lead * gone / ALL_PIECES + placement(position, side) - placement(position, !side);
    if (lead != 0)
        score += lead > 0 ? chase(position, side) : -chase(position, !side);
    return score_of_estimate(score);
}

/* The count of quiet turns is in the key, so that no win is proven past the rule that draws. */
static uint64_t key(const void *context)
{
    return draughts_key(current(context)) + current(context)->quiet_turns;
}

static struct range judge(const void *context, int depth)
{
    const struct draughts_position *position = current(context);
    if (!draughts_can_move(position))
        return range_of(-SCORE_WON);
    if (position->quiet_turns >= DRAUGHTS_QUIET_TURNS)
        return range_of(0);
    return depth > 0 || draughts_must_jump(position) ? RANGE_OPEN : range_of(estimate(position));
}

/* Adds each way to finish a turn that has come to `position`. `unit` is the place in the turn's
 * number for the next jump; it grows with each, so as a priority it puts the longest turns first.
 */
static void add_endings(const struct draughts_position *position, move_t turn, move_t unit,
                        struct candidates *candidates)
{
    if (!position->jumper) {
        candidates_add(candidates, turn, unit);
        return;
    }
    struct move_list jumps;
    jumps.count = 0;
    draughts_add_moves(position, &jumps);
    for (size_t i = 0; i < jumps.count; i++) {
        struct draughts_position next = *position;
        draughts_play(&next, jumps.at[i]);
        add_endings(&next, turn + unit * (move_t)draughts_way(jumps.at[i]), unit * DIAGONAL_COUNT,
                    candidates);
    }
}

static void list(const void *context, int depth, struct candidates *candidates)
{
    struct move_list moves;
    moves.count = 0;
    draughts_add_moves(current(context), &moves);
    for (size_t i = 0; i < moves.count; i++) {
        struct draughts_position next = *current(context);
        draughts_play(&next, moves.at[i]);
        add_endings(&next, moves.at[i], DRAUGHTS_MOVE_LIMIT, candidates);
    }
    candidates->forced = candidates->count == 1 && depth > 0;
}

static void play(void *context, move_t turn)
{
    struct line_of_play *line = context;
    struct draughts_position *next = &line->positions[++line->length];
    *next = next[-1];
    draughts_play(next, turn % DRAUGHTS_MOVE_LIMIT);
    for (move_t ways = turn / DRAUGHTS_MOVE_LIMIT; next->jumper; ways /= DIAGONAL_COUNT)
        draughts_play(next, draughts_move(squares_first(next->jumper), draughts_way(ways)));
}

static void undo(void *context, __attribute__((unused)) move_t turn)
{
    struct line_of_play *line = context;
    line->length--;
}

struct analysis draughts_search(struct search *search, const void *state)
{
    static const struct search_model model = {
        .key = key,
        .judge = judge,
        .list = list,
        .play = play,
        .undo = undo,
        .clear_lead = MAN_WORTH,
        .uses_history = true,
    };
    const struct draughts *game = state;
    struct line_of_play line = {.positions = {game->position}};
    struct analysis analysis = alphabeta_deepen(search, &model, &line, ALPHABETA_MAX_DEPTH);
    analysis.best %= DRAUGHTS_MOVE_LIMIT;
    return analysis;
}
