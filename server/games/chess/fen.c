#include "games/chess/fen.h"

#include "base/text.h"

enum { FEN_SIZE = 128, MAX_QUIET_PLIES = 100, MAX_PIECES = 16 };

static uint8_t piece_named(char letter)
{
    for (int side = WHITE; side <= BLACK; side++)
        for (enum piece_type type = PAWN; type <= KING; type++)
            if (piece_letter(piece_of(side, type)) == letter)
                return piece_of(side, type);
    return NO_PIECE;
}

static bool read_rank(struct position *position, int rank, const char *text)
{
    int file = 0;
    for (; *text && file < CHESS_SPAN; text++) {
        uint8_t piece = piece_named(*text);
        if (piece != NO_PIECE)
            position->squares[square_at(file++, rank)] = piece;
        else if (*text >= '1' && *text <= '8')
            file += *text - '0';
        else
            return false;
    }
    return file == CHESS_SPAN && *text == '\0';
}

static bool read_pieces(struct position *position, char *text)
{
    for (int rank = CHESS_SPAN - 1; rank >= 0; rank--)
        if (!text || !read_rank(position, rank, strsep(&text, "/")))
            return false;
    return text == NULL;
}

static bool has_playable_pieces(const struct position *position)
{
    int kings[2] = {0, 0};
    int pieces[2] = {0, 0};
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        int piece = position->squares[square];
        int rank = square_rank(square);
        if (piece_type(piece) == PAWN && (rank == home_rank(WHITE) || rank == home_rank(BLACK)))
            return false;
        kings[piece_side(piece)] += piece_type(piece) == KING;
        pieces[piece_side(piece)] += piece != NO_PIECE;
    }
    return kings[WHITE] == 1 && kings[BLACK] == 1 &&
           MAX(pieces[WHITE], pieces[BLACK]) <= MAX_PIECES;
}

static bool read_turn(struct position *position, const char *text)
{
    position->turn = strcmp(text, "b") == 0 ? BLACK : WHITE;
    return position->turn == BLACK || strcmp(text, "w") == 0;
}

static bool read_castling(struct position *position, const char *text)
{
    if (strcmp(text, "-") == 0)
        return true;
    for (; *text; text++) {
        uint8_t piece = piece_named(*text);
        int side = piece_side(piece);
        bool is_short = piece_type(piece) == KING;
        const uint8_t *home = &position->squares[square_at(FILE_A, home_rank(side))];
        if (piece_type(piece) < QUEEN || home[FILE_E] != piece_of(side, KING) ||
            home[is_short ? FILE_H : FILE_A] != piece_of(side, ROOK))
            return false;
        position->castling |= (uint8_t)castling_right(side, is_short ? CASTLE_SHORT : CASTLE_LONG);
    }
    return position->castling != 0;
}

static bool read_en_passant(struct position *position, const char *text)
{
    if (strcmp(text, "-") == 0)
        return true;
    char rank = position->turn == WHITE ? '6' : '3';
    if (text[0] < 'a' || text[0] > 'h' || text[1] != rank || text[2] != '\0')
        return false;
    int square = square_at(text[0] - 'a', rank - '1');
    position->en_passant = (uint8_t)square;
    return position->squares[square] == NO_PIECE &&
           position->squares[square - pawn_step(position->turn)] == piece_of(!position->turn, PAWN);
}

static bool read_counts(struct position *position, char *text)
{
    int64_t quiet_plies = 0;
    int64_t move_number = 1;
    if (text && !(text_to_int(strsep(&text, " "), 0, MAX_QUIET_PLIES, &quiet_plies) && text &&
                  text_to_int(text, 1, INT16_MAX, &move_number)))
        return false;
    position->quiet_plies = (uint8_t)quiet_plies;
    position->move_number = (uint16_t)move_number;
    return true;
}

bool fen_read(struct position *position, const char *fen)
{
    char copy[FEN_SIZE];
    char *rest = copy;
    text_copy(copy, sizeof copy, fen);
    *position = (struct position){.en_passant = NO_SQUARE};
    if (!(read_pieces(position, strsep(&rest, " ")) && has_playable_pieces(position) && rest &&
          read_turn(position, strsep(&rest, " ")) && rest &&
          read_castling(position, strsep(&rest, " ")) && rest &&
          read_en_passant(position, strsep(&rest, " ")) && read_counts(position, rest)))
        return false;
    position_complete(position);
    return !position_in_check(position, !position->turn);
}

static void write_rank(const struct position *position, int rank, struct buf *out)
{
    for (int file = 0; file < CHESS_SPAN; file++) {
        int piece = position->squares[square_at(file, rank)];
        if (piece != NO_PIECE)
            buf_add_char(out, piece_letter(piece));
        else if (file > 0 && position->squares[square_at(file - 1, rank)] == NO_PIECE)
            out->data[out->len - 1]++;
        else
            buf_add_char(out, '1');
    }
}

static void write_rights(const struct position *position, struct buf *out)
{
    static const char wings[] = "KQkq"; /* in the order of their bits */
    for (int bit = 0; wings[bit]; bit++)
        if (position->castling >> bit & 1)
            buf_add_char(out, wings[bit]);
    if (!position->castling)
        buf_add_char(out, '-');
    if (position->en_passant == NO_SQUARE)
        buf_add_text(out, " -");
    else
        buf_printf(out, " %c%d", 'a' + square_file(position->en_passant),
                   square_rank(position->en_passant) + 1);
}

void fen_write(const struct position *position, char fen[SETUP_SIZE])
{
    struct buf out = {0};
    for (int rank = CHESS_SPAN - 1; rank >= 0; rank--) {
        write_rank(position, rank, &out);
        buf_add_char(&out, rank > 0 ? '/' : ' ');
    }
    buf_add_text(&out, position->turn == WHITE ? "w " : "b ");
    write_rights(position, &out);
    buf_printf(&out, " %d %d", position->quiet_plies, position->move_number);
    text_copy(fen, SETUP_SIZE, out.data);
    buf_free(&out);
}
