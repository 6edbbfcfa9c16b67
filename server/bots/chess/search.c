/* Chess as a model for alpha-beta. Past the depth, captures are played out until the position is
 * quiet. A position that comes up a second time counts as a draw: what can be repeated once can be
 * repeated again. */
#include "base/alloc.h"
#include "bots/alphabeta.h"
#include "bots/chess/endings.h"
#include "bots/chess/estimate.h"
#include "bots/specialists.h"
#include "games/chess/chess.h"
#include "games/chess/movegen.h"

enum {
    /* From here the rule of fifty moves is within a search's reach, and so is part of the key. */
    LATE_QUIET_PLIES = CHESS_FIFTY_MOVES_PLIES - ALPHABETA_MAX_DEPTH,
    MAX_CAPTURES_PAST_DEPTH = 8,
};

struct ply {
    struct position position;
    bool in_check;
    int men;
};

struct line_of_play {
    const struct chess *root;
    bool knows_endings;
    int length;
    struct ply plies[ALPHABETA_MAX_PLY + 1];
};

static void play(void *context, move_t move)
{
    struct line_of_play *line = context;
    struct ply *next = &line->plies[++line->length];
    next->position = next[-1].position;
    next->men = next[-1].men - (position_victim(&next->position, move) != NO_PIECE);
    position_play(&next->position, move);
    next->in_check = position_in_check(&next->position, next->position.turn);
}

static void undo(void *context, __attribute__((unused)) move_t move)
{
    struct line_of_play *line = context;
    line->length--;
}

static uint64_t key(const void *context)
{
    const struct line_of_play *line = context;
    const struct position *position = &line->plies[line->length].position;
    uint64_t lateness = position->quiet_plies >= LATE_QUIET_PLIES ? position->quiet_plies : 0;
    return position->key + lateness;
}

static bool is_repeated(const struct line_of_play *line)
{
    const struct position *position = &line->plies[line->length].position;
    for (int back = 4; back <= position->quiet_plies; back += 2) {
        uint64_t earlier = back <= line->length ? line->plies[line->length - back].position.key
                                                : line->root->keys[position->quiet_plies - back];
        if (earlier == position->key)
            return true;
    }
    return false;
}

/* An ending that is still some captures off only counts as a queen ahead. As a proof it would end
 * the search, which would then give pieces away to reach it, and miss quicker mates. */
static bool judge_ending(const struct line_of_play *line, int *score)
{
    const struct ply *ply = &line->plies[line->length];
    if (!line->knows_endings || ply->men != ENDING_MEN)
        return false;
    struct ending ending = ending_look_up(&ply->position);
    int won = line->plies[0].men == ENDING_MEN ? SCORE_WON : chess_piece_value(QUEEN);
    *score = ending.proof == PROOF_DRAW ? 0 : won - ending.plies;
    if (ending.proof == PROOF_LOSS)
        *score = -*score;
    return ply->position.quiet_plies + ending.plies <= CHESS_FIFTY_MOVES_PLIES;
}

static struct range judge(const void *context, int depth)
{
    const struct line_of_play *line = context;
    const struct ply *ply = &line->plies[line->length];
    const struct position *position = &ply->position;
    if (position->quiet_plies >= CHESS_FIFTY_MOVES_PLIES)
        return range_of(ply->in_check && !movegen_any_legal(position) ? -SCORE_WON : 0);
    if (position->quiet_plies == 0 ? position_lacks_material(position) : is_repeated(line))
        return range_of(0);
    int score;
    if (judge_ending(line, &score))
        return range_of(score);
    if (depth > 0 || ply->in_check)
        return RANGE_OPEN;
    int estimate = chess_estimate(position);
    return (struct range){estimate, depth > -MAX_CAPTURES_PAST_DEPTH ? SCORE_INFINITE : estimate};
}

/* Captures and promotions come first: the most gained, by the least piece. One that gives up a
 * greater piece on a defended square is no better than a quiet move, which has priority 0. */
static int priority_of(const struct position *position, move_t move)
{
    enum piece_type victim = position_victim(position, move);
    int gain = chess_piece_value(victim) + chess_piece_value(chess_move_promotion(move));
    if (gain == 0)
        return 0;
    int stake = chess_piece_value(piece_type(position->squares[chess_move_from(move)]));
    if (stake > gain + chess_piece_value(PAWN) &&
        position_attacks(position, 1 - position->turn, chess_move_to(move)))
        return 0;
    return PRIORITY_URGENT + 16 * gain - stake;
}

static void list(const void *context, int depth, struct candidates *candidates)
{
    const struct line_of_play *line = context;
    const struct ply *ply = &line->plies[line->length];
    bool all = depth > 0 || ply->in_check;
    struct move_list moves;
    if (all)
        movegen_legal(&ply->position, &moves);
    else
        movegen_candidates(&ply->position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        int priority = priority_of(&ply->position, moves.at[i]);
        if (all || (priority > 0 && position_is_safe(&ply->position, moves.at[i])))
            candidates_add(candidates, moves.at[i], priority);
    }
    if (all && moves.count == 0 && !ply->in_check)
        candidates->floor = 0;
    candidates->forced = ply->in_check && depth > 0;
}

static int count_men(const struct position *position)
{
    int men = 0;
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square))
        men += position->squares[square] != NO_PIECE;
    return men;
}

struct analysis chess_search(struct search *search, const void *state)
{
    static const struct search_model model = {
        .key = key,
        .judge = judge,
        .list = list,
        .play = play,
        .undo = undo,
        .clear_lead = 270,
        .reduces = true,
        .uses_history = true,
    };
    const struct chess *chess = state;
    struct line_of_play *line = alloc_zeroed(1, sizeof *line);
    line->root = chess;
    line->knows_endings = search->sight.depth == 0;
    line->plies[0] = (struct ply){
        .position = chess->position,
        .in_check = position_in_check(&chess->position, chess->position.turn),
        .men = count_men(&chess->position),
    };
    struct analysis analysis = alphabeta_deepen(search, &model, line, ALPHABETA_MAX_DEPTH);
    if (line->knows_endings && line->plies[0].men == ENDING_MEN &&
        ending_look_up(&chess->position).proof == PROOF_DRAW)
        analysis.proof = PROOF_DRAW;
    free(line);
    return analysis;
}
