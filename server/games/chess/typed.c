#include "games/chess/typed.h"

#include "base/text.h"
#include "games/chess/movegen.h"
#include "games/chess/notation.h"

enum { ANY = -1 };

/* What a text tells of a move. */
struct pattern {
    enum piece_type type; /* NO_PIECE for any, if the origin is given whole */
    bool or_bishop;       /* the b that gave a pawn's file may have meant a bishop */
    bool castles;
    int from_file, from_rank; /* or ANY */
    int to;
    enum piece_type promotion;
};

static const char *const type_names[] = {
    [PAWN] = "pawn", [KNIGHT] = "knight", [BISHOP] = "bishop",
    [ROOK] = "rook", [QUEEN] = "queen",   [KING] = "king",
};

static bool is_file(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

static enum piece_type type_named(char letter)
{
    for (enum piece_type type = PAWN; type <= KING; type++)
        if (piece_letter(piece_of(BLACK, type)) == letter)
            return type;
    return NO_PIECE;
}

/* Leaves what tells one move from another, in lower case. */
static void squeeze(const char *typed, char text[TYPED_MOVE_SIZE])
{
    size_t len = 0;
    for (; *typed && len + 1 < TYPED_MOVE_SIZE; typed++)
        if (!strchr(" xX-=+#!?.,:()", *typed))
            text[len++] = text_lower_char(*typed);
    text[len] = '\0';
    if (len > 2 && strcmp(text + len - 2, "ep") == 0)
        text[len - 2] = '\0';
}

static bool read_castling(const char *text, int side, struct pattern *pattern)
{
    size_t len = strlen(text);
    if (strspn(text, "o0") != len || len < 2 || len > 3)
        return false;
    pattern->type = KING;
    pattern->castles = true;
    pattern->to = square_at(len == 2 ? FILE_G : FILE_C, home_rank(side));
    return true;
}

/* Reads what stands before the destination: a piece's letter, a file and a rank, each optional. */
static bool read_origin(const char *text, struct pattern *pattern)
{
    if (type_named(text[0]) != NO_PIECE && (text[0] != 'b' || is_file(text[1])))
        pattern->type = type_named(*text++);
    if (is_file(*text))
        pattern->from_file = *text++ - 'a';
    if (is_rank(*text))
        pattern->from_rank = *text++ - '1';
    if (pattern->type != NO_PIECE)
        return *text == '\0';
    if (pattern->from_rank != ANY)
        return *text == '\0' && pattern->from_file != ANY;

    pattern->type = PAWN;
    pattern->or_bishop = pattern->from_file == FILE_B;
    if (pattern->from_file == ANY)
        pattern->from_file = square_file(pattern->to);
    return *text == '\0';
}

static bool read_pattern(const char *typed, int side, struct pattern *pattern)
{
    char text[TYPED_MOVE_SIZE] = "";
    squeeze(typed, text);
    *pattern = (struct pattern){.from_file = ANY, .from_rank = ANY};
    if (!strchr(typed, ',') && read_castling(text, side, pattern)) /* "0,0" is a stray cell */
        return true;

    size_t len = strlen(text);
    if (len > 0 && type_named(text[len - 1]) != NO_PIECE)
        pattern->promotion = type_named(text[--len]);
    if (len < 2 || !is_file(text[len - 2]) || !is_rank(text[len - 1]))
        return false;
    pattern->to = square_at(text[len - 2] - 'a', text[len - 1] - '1');
    text[len - 2] = '\0';
    if (!read_origin(text, pattern))
        return false;
    /* A capital among small letters was meant, and "bb4" is no way to write a pawn's move. */
    bool capital = typed[0] == 'B' && strpbrk(typed, "abcdefgh");
    if (pattern->or_bishop && (capital || square_file(pattern->to) == FILE_B))
        *pattern = (struct pattern){BISHOP, .from_file = ANY, .from_rank = ANY, .to = pattern->to};
    return true;
}

static bool fits(const struct pattern *pattern, const struct position *position, move_t move)
{
    int from = chess_move_from(move);
    enum piece_type type = piece_type(position->squares[from]);
    if (chess_move_to(move) != pattern->to ||
        (pattern->promotion != NO_PIECE && chess_move_promotion(move) != pattern->promotion))
        return false;
    if (pattern->castles)
        return position_is_castling(position, move);
    if (pattern->or_bishop && type == BISHOP)
        return true;
    return (pattern->type == NO_PIECE || pattern->type == type) &&
           (pattern->from_file == ANY || pattern->from_file == square_file(from)) &&
           (pattern->from_rank == ANY || pattern->from_rank == square_rank(from));
}

static void keep_fitting(const struct pattern *pattern, const struct position *position,
                         struct move_list *moves)
{
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (fits(pattern, position, moves->at[i]))
            moves->at[kept++] = moves->at[i];
    moves->count = kept;
}

/* Telling whether a move is legal is the dear part of reading one, and of replaying a round. */
static void list_legal_to(const struct position *position, int to, struct move_list *moves)
{
    movegen_candidates(position, moves);
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (chess_move_to(moves->at[i]) == to && position_is_safe(position, moves->at[i]))
            moves->at[kept++] = moves->at[i];
    moves->count = kept;
}

/* Exact notation comes first, as only its letter case tells "bxc3" from "Bxc3". */
static bool find_exact(const struct position *position, const struct move_list *moves,
                       const char *typed, move_t *move)
{
    size_t len = strcspn(typed, "+#!?");
    for (size_t i = 0; i < moves->count; i++) {
        char san[SAN_SIZE];
        notation_san(position, moves->at[i], san);
        if (strcspn(san, "+#") == len && strncmp(san, typed, len) == 0) {
            *move = moves->at[i];
            return true;
        }
    }
    return false;
}

static void explain_ambiguity(const struct position *position, const struct move_list *moves,
                              struct buf *why)
{
    bool promotes = chess_move_promotion(moves->at[0]) != NO_PIECE;
    buf_add_text(why, promotes ? "Say what the pawn becomes: " : "Say which move you mean: ");
    for (size_t i = 0; i < moves->count; i++) {
        char san[SAN_SIZE];
        notation_san(position, moves->at[i], san);
        if (i > 0)
            buf_add_text(why, i + 1 < moves->count ? ", " : " or ");
        buf_add_text(why, san);
    }
    buf_add_char(why, '.');
}

static void explain_unreachable(const struct pattern *pattern, const struct position *position,
                                struct buf *why)
{
    char to[SQUARE_NAME_SIZE];
    notation_square(pattern->to, to);
    if (pattern->type != NO_PIECE) {
        bool has_origin = pattern->from_file != ANY || pattern->from_rank != ANY;
        buf_printf(why, "No %s of yours can move to %s%s.",
                   pattern->or_bishop ? "pawn or bishop" : type_names[pattern->type], to,
                   has_origin ? " that way" : "");
        return;
    }
    char from[SQUARE_NAME_SIZE];
    int origin = square_at(pattern->from_file, pattern->from_rank);
    int piece = position->squares[origin];
    notation_square(origin, from);
    if (piece == NO_PIECE)
        buf_printf(why, "There is no piece on %s.", from);
    else if (piece_side(piece) != position->turn)
        buf_printf(why, "The %s on %s is not yours.", type_names[piece_type(piece)], from);
    else
        buf_printf(why, "Your %s on %s cannot move to %s.", type_names[piece_type(piece)], from,
                   to);
}

static void explain_illegal(struct pattern pattern, const struct position *position,
                            struct buf *why)
{
    bool promotes = pattern.promotion != NO_PIECE;
    pattern.promotion = NO_PIECE;
    struct move_list moves;
    movegen_candidates(position, &moves);
    keep_fitting(&pattern, position, &moves);
    if (moves.count > 0 && promotes && position_is_safe(position, moves.at[0]))
        buf_add_text(why, "Only a pawn that reaches the last rank is promoted, to q, r, b or n.");
    else if (moves.count > 0)
        buf_add_text(why, "That would leave your king in check.");
    else if (pattern.castles)
        buf_add_text(why, "You cannot castle there. The king and the rook must not have moved, "
                          "nothing may stand between them, and the king may not be in check or "
                          "pass through it.");
    else
        explain_unreachable(&pattern, position, why);
}

bool typed_read_move(const struct position *position, const char *typed, move_t *move,
                     struct buf *why)
{
    struct pattern pattern;
    if (!read_pattern(typed, position->turn, &pattern)) {
        buf_add_text(why, "That cannot be read as a move. Type two squares (e2 e4) or algebraic "
                          "notation (Nf3, O-O).");
        return false;
    }
    struct move_list moves;
    list_legal_to(position, pattern.to, &moves);
    if (!strchr(typed, ' ') && find_exact(position, &moves, typed, move))
        return true;

    keep_fitting(&pattern, position, &moves);
    if (moves.count == 0)
        explain_illegal(pattern, position, why);
    else if (moves.count > 1)
        explain_ambiguity(position, &moves, why);
    else
        *move = moves.at[0];
    return moves.count == 1;
}
