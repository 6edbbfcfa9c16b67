/* Chess as a `struct game`: how a round ends, and what the players see. */
#include "games/chess/chess.h"

#include <math.h>

#include "games/chess/fen.h"
#include "games/chess/movegen.h"
#include "games/chess/notation.h"
#include "games/chess/pgn.h"
#include "games/chess/typed.h"

enum { REPETITIONS_TO_DRAW = 3 };

static const char *const side_titles[] = {[WHITE] = "White", [BLACK] = "Black"};

static const struct {
    const char *reason;
    const char *note;
} endings[] = {
    [CHESS_CHECKMATE] = {"checkmate", "Checkmate."},
    [CHESS_STALEMATE] = {"stalemate", "Stalemate: there is no legal move, and no check."},
    [CHESS_MATERIAL] = {"material", "Neither side has the pieces to give mate."},
    [CHESS_REPETITION] = {"repetition", "The same position has come up three times."},
    [CHESS_FIFTY] = {"fifty", "Fifty moves have passed with no capture or pawn move."},
};

static const struct view_symbol legend[] = {
    {'K', "K", "♔", COLOR_WHITE, SHAPE_NONE},
    {'Q', "Q", "♕", COLOR_WHITE, SHAPE_NONE},
    {'R', "R", "♖", COLOR_WHITE, SHAPE_NONE},
    {'B', "B", "♗", COLOR_WHITE, SHAPE_NONE},
    {'N', "N", "♘", COLOR_WHITE, SHAPE_NONE},
    {'P', "P", "♙", COLOR_WHITE, SHAPE_NONE},
    {'k', "k", "♚", COLOR_BLACK, SHAPE_NONE},
    {'q', "q", "♛", COLOR_BLACK, SHAPE_NONE},
    {'r', "r", "♜", COLOR_BLACK, SHAPE_NONE},
    {'b', "b", "♝", COLOR_BLACK, SHAPE_NONE},
    {'n', "n", "♞", COLOR_BLACK, SHAPE_NONE},
    {'p', "p", "♟", COLOR_BLACK, SHAPE_NONE},
    {0},
};

static int occurrences(const struct chess *chess)
{
    int count = 0;
    for (int ply = chess->position.quiet_plies; ply >= 0; ply -= 2)
        count += chess->keys[ply] == chess->position.key;
    return count;
}

/* Mate comes first: it stands even on the fiftieth move. */
static enum chess_ending find_ending(const struct chess *chess)
{
    const struct position *position = &chess->position;
    if (!movegen_any_legal(position))
        return position_in_check(position, position->turn) ? CHESS_CHECKMATE : CHESS_STALEMATE;
    if (position_lacks_material(position))
        return CHESS_MATERIAL;
    if (occurrences(chess) >= REPETITIONS_TO_DRAW)
        return CHESS_REPETITION;
    return position->quiet_plies >= CHESS_FIFTY_MOVES_PLIES ? CHESS_FIFTY : CHESS_PLAYING;
}

static void reach_position(struct chess *chess)
{
    chess->keys[chess->position.quiet_plies] = chess->position.key;
    chess->ending = (uint8_t)find_ending(chess);
}

bool chess_start_from(struct chess *chess, const char *fen)
{
    memset(chess, 0, sizeof *chess);
    if (!fen_read(&chess->position, fen))
        return false;
    reach_position(chess);
    return true;
}

static void start(void *state, const struct game_options *options)
{
    (void)options;
    chess_start_from(state, FEN_START);
}

static bool read_position(void *state, const char *text, struct buf *why)
{
    if (chess_start_from(state, text))
        return true;
    buf_add_text(why, "That is not the FEN of a position that can be played: each side needs one "
                      "king, the side that is not to move cannot be in check, and castling needs "
                      "its king and rook at home. The usual start is " FEN_START ".");
    return false;
}

static void write_position(const void *state, char text[SETUP_SIZE])
{
    fen_write(&((const struct chess *)state)->position, text);
}

static bool cannot_win(const void *state, int side)
{
    return position_cannot_mate(&((const struct chess *)state)->position, side);
}

static int actor(const void *state)
{
    const struct chess *chess = state;
    return chess->ending == CHESS_PLAYING ? chess->position.turn : SIDE_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct chess *chess = state;
    movegen_legal(&chess->position, moves);
}

static void apply(void *state, move_t move)
{
    struct chess *chess = state;
    enum piece_type victim = position_victim(&chess->position, move);
    if (victim != NO_PIECE)
        chess->lost[!chess->position.turn][victim]++;
    chess->before = chess->position;
    chess->last = move;
    position_play(&chess->position, move);
    reach_position(chess);
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct chess *chess = state;
    outcome->reason = endings[chess->ending].reason;
    if (chess->ending == CHESS_CHECKMATE)
        outcome->place[!chess->position.turn] = 1;
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    (void)state;
    notation_coordinates(move, text);
}

static void move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    notation_san(&((const struct chess *)state)->position, move, label);
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct chess *chess = state;
    return typed_read_move(&chess->position, typed, move, why);
}

/* Black sees the board turned round. */
static size_t cell_of(int square, int viewer)
{
    int cell = (CHESS_SPAN - 1 - square_rank(square)) * CHESS_SPAN + square_file(square);
    return (size_t)(viewer == BLACK ? CHESS_SPAN * CHESS_SPAN - 1 - cell : cell);
}

static void add_board(const struct chess *chess, int viewer, struct view *view)
{
    const struct position *position = &chess->position;
    struct view_grid *grid = view_add_grid(view, CHESS_SPAN, CHESS_SPAN);
    grid->style = GRID_CHECKERED;
    grid->rows_reversed = viewer != BLACK;
    grid->cols_reversed = viewer == BLACK;
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square))
        grid->cells[cell_of(square, viewer)] = piece_letter(position->squares[square]);
    if (chess->last) {
        view_mark(&grid->last, cell_of(chess_move_from(chess->last), viewer));
        view_mark(&grid->last, cell_of(chess_move_to(chess->last), viewer));
    }
    if (chess->ending == CHESS_CHECKMATE)
        view_mark(&grid->win, cell_of(position->king[position->turn], viewer));
}

static void add_captures(const struct chess *chess, int side, struct view *view)
{
    struct buf taken = {0};
    for (enum piece_type type = QUEEN; type >= PAWN; type--) {
        int count = chess->lost[!side][type];
        if (count > 0)
            buf_printf(&taken, "%s%d%c", taken.len > 0 ? " " : "", count,
                       piece_letter(piece_of(WHITE, type)));
    }
    if (taken.len > 0)
        view_add_value(view, side == WHITE ? "White took" : "Black took", "%s", taken.data);
    buf_free(&taken);
}

static void add_notes(const struct chess *chess, struct view *view)
{
    const struct position *position = &chess->position;
    if (chess->last) {
        char san[SAN_SIZE];
        notation_san(&chess->before, chess->last, san);
        view_add_note(view, "%s played %s.", side_titles[chess->before.turn], san);
    }
    if (chess->ending != CHESS_PLAYING)
        view_add_note(view, "%s", endings[chess->ending].note);
    else if (position_in_check(position, position->turn))
        view_add_note(view, "%s is in check.", side_titles[position->turn]);
}

static void view(const void *state, int viewer, struct view *view)
{
    const struct chess *chess = state;
    view->legend = legend;
    view_add_choice(view, "q", "Queen");
    view_add_choice(view, "r", "Rook");
    view_add_choice(view, "b", "Bishop");
    view_add_choice(view, "n", "Knight");
    add_board(chess, viewer, view);
    view_add_value(view, "Move", "%d", chess->position.move_number)->counts_moves = true;
    view->ply = 2 * (chess->position.move_number - 1) + (chess->position.turn == BLACK);
    add_captures(chess, WHITE, view);
    add_captures(chess, BLACK, view);
    add_notes(chess, view);
}

/* By material alone, with a lead of four pawns counting as about three chances in four. */
static double evaluate(const void *state, int side)
{
    static const int worth[] = {
        [PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9, [KING] = 0};
    const struct chess *chess = state;
    int lead = 0;
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        int piece = chess->position.squares[square];
        lead += piece_side(piece) == side ? worth[piece_type(piece)] : -worth[piece_type(piece)];
    }
    return 1 / (1 + exp(-lead / 4.0));
}

static uint64_t fingerprint(const void *state)
{
    const struct chess *chess = state;
    return chess->position.key;
}

const struct game chess_game = {
    .id = "chess",
    .title = "Chess",
    .rules = "The standard game, with castling, en passant and promotion. White begins, and "
             "checkmate wins. Where letters stand for the pieces, White's are the capitals.\n"
             "A round is drawn at once, with no need to claim it, by stalemate, by the same "
             "position coming up three times, by fifty moves each with no capture or pawn move, "
             "or when neither side has the pieces to give mate. Running out of time loses, "
             "unless the other side could never give mate.\n"
             "To move, type two squares (e2 e4; e7 e8 q to promote; e1 g1 to castle) or algebraic "
             "notation (e4, Nf3, exd5, e8=Q, O-O).\n",
    .rules_version = 1,
    .sides = {{"white", COLOR_WHITE}, {"black", COLOR_BLACK}},
    .endings =
        (const struct game_ending[]){
            {"checkmate", .how = "by checkmate"},
            {"stalemate", .how = "by stalemate"},
            {"material", .how = "for want of material"},
            {"repetition", .how = "by repetition"},
            {"fifty", .how = "by the fifty-move rule"},
            {0},
        },
    .state_size = sizeof(struct chess),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = view,
    .views_differ = true,
    .parse = parse,
    .move_label = move_label,
    .cannot_win = cannot_win,
    .setup_notation = "FEN",
    .read_position = read_position,
    .write_position = write_position,
    .evaluate = evaluate,
    .fingerprint = fingerprint,
    .write_record = pgn_write,
};
