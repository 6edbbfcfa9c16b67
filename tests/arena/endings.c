/* Has the expert play random won chess endings against Stockfish. Fails unless it wins them all. */
#include <stdlib.h>

#include "base/text.h"
#include "games/chess/chess.h"
#include "games/chess/fen.h"
#include "games/play.h"
#include "tests/support/bots.h"
#include "tests/support/child.h"
#include "tests/support/endings.h"
#include "tests/support/variants.h"

enum { DEFAULT_POSITIONS = 100, DEFAULT_NODES = 20000 };

struct bench {
    struct variant variant;
    struct effort effort;
    struct child *stockfish;
    int64_t positions, nodes;
    struct rng rng;
};

/* `told` is the command that sets up the position. */
static move_t ask_stockfish(const struct bench *bench, const struct buf *told,
                            const struct chess *chess)
{
    char go[64];
    snprintf(go, sizeof go, "\ngo nodes %lld\n", (long long)bench->nodes);
    child_send(bench->stockfish, buf_text(told));
    child_send(bench->stockfish, go);
    child_await(bench->stockfish, "bestmove ");
    char word[8] = "";
    move_t move;
    if (sscanf(child_await(bench->stockfish, "\n"), "%7s", word) != 1 ||
        !play_find_move(&chess_game, chess, word, &move)) {
        fprintf(stderr, "Stockfish answered \"%s\" to %s\n", word, buf_text(told));
        exit(EXIT_FAILURE);
    }
    return move;
}

static void add_move(const struct chess *chess, move_t move, struct buf *told)
{
    char text[MOVE_TEXT_SIZE];
    chess_game.move_text(chess, move, text);
    buf_add_char(told, ' ');
    for (const char *at = text; *at; at++)
        if (*at != ' ')
            buf_add_char(told, *at);
}

/* Returns the moves that the mate took, or 0 if there was none. */
static int play_ending_out(struct bench *bench, int side, enum piece_type type)
{
    struct chess chess = {.position = endings_draw_won(side, type, &bench->rng)};
    chess.keys[0] = chess.position.key;
    struct buf told = {0};
    char fen[SETUP_SIZE];
    fen_write(&chess.position, fen);
    buf_printf(&told, "position fen %s moves", fen);
    int moves = 0;
    while (chess.ending == CHESS_PLAYING) {
        bool is_expert = chess.position.turn == side;
        move_t move = is_expert ? bot_choose(bot_of(BOT_EXPERT), &bench->variant, &chess,
                                             rng_next(&bench->rng), &bench->effort)
                                : ask_stockfish(bench, &told, &chess);
        moves += is_expert;
        add_move(&chess, move, &told);
        chess_game.apply(&chess, move);
    }
    if (chess.ending != CHESS_CHECKMATE)
        printf("Not won: %s\n", buf_text(&told));
    buf_free(&told);
    return chess.ending == CHESS_CHECKMATE ? moves : 0;
}

static bool report_ending(struct bench *bench, enum piece_type type)
{
    int won = 0, longest = 0;
    for (int i = 0; i < bench->positions; i++) {
        int moves = play_ending_out(bench, i % 2, type);
        won += moves > 0;
        longest = MAX(longest, moves);
    }
    printf("K%cK    %9lld %4d %12d\n", piece_letter(piece_of(WHITE, type)),
           (long long)bench->positions, won, longest);
    fflush(stdout);
    return won == bench->positions;
}

int main(int argc, char **argv)
{
    struct bench bench = {
        .variant = variants_named("chess"), .positions = DEFAULT_POSITIONS, .nodes = DEFAULT_NODES};
    if (argc < 2 || argc > 4 || (argc > 2 && !text_to_int(argv[2], 1, 100000, &bench.positions)) ||
        (argc > 3 && !text_to_int(argv[3], 1, 10000000, &bench.nodes))) {
        fputs("usage: make bench-endings [STOCKFISH=path] [ENDINGS='POSITIONS NODES']\n", stderr);
        return EXIT_FAILURE;
    }
    bench.effort = (struct effort){.workspace = workspace_new(), .nodes = (uint64_t)bench.nodes};
    bench.stockfish = child_start((struct child_options){.argv = WORDS(argv[1])});
    puts("ending positions  won longest mate");
    bool all_won = report_ending(&bench, PAWN);
    all_won &= report_ending(&bench, ROOK);
    all_won &= report_ending(&bench, QUEEN);
    child_free(bench.stockfish);
    workspace_free(bench.effort.workspace);
    return all_won ? EXIT_SUCCESS : EXIT_FAILURE;
}
