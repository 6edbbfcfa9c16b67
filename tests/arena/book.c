/* Prints Connect Four's opening book. It follows the expert's move and every reply to it, for each
 * side, and keeps the positions that the search would not prove in time. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/map.h"
#include "base/text.h"
#include "base/vec.h"
#include "bots/connect4/book.h"
#include "bots/specialists.h"
#include "games/mnk.h"
#include "games/play.h"
#include "tests/support/bots.h"
#include "tests/support/variants.h"

enum {
    CELLS = BOOK_ROWS * BOOK_COLS,
    ALL_KEPT_DISCS = 2, /* every position of up to so many is in the book */
    /* With fewer discs than this a position is kept unless it is easy, so that it is answered at
     * once. */
    EARLY_DISCS = 8,
    EASY_NODES = 500000,
    /* With this many, a line ends at any easy position. Before that, only at an easy win. */
    LATE_DISCS = 11,
    LARGE_TABLE_BITS = 24, /* 1 GB */
};

struct position {
    char key[CELLS + 1], moves[CELLS + 1];
    struct mnk mnk; /* the way round that the book holds it */
    struct analysis analysis;
    bool easy, kept, queued;
};

struct maker {
    struct variant variant;
    struct workspace *workspace;
    struct search thorough; /* has no limit, and never forgets */
    struct map positions;
    struct vec queue; /* of those where the expert is to move */
};

static void mirror(struct position *position)
{
    book_mirror(&position->mnk.board);
    for (char *move = position->moves; *move; move++)
        *move = (char)('1' + BOOK_COLS - 1 - (*move - '1'));
}

static struct position *intern(struct maker *maker, struct position position)
{
    if (book_compare_with_mirror(&position.mnk.board) > 0)
        mirror(&position);
    for (int cell = 0; cell < CELLS; cell++)
        position.key[cell] = (char)('0' + position.mnk.board.cells[cell]);
    struct position *known = map_get(&maker->positions, position.key);
    if (!known) {
        known = alloc_copy(&position, sizeof position);
        map_put(&maker->positions, known->key, known);
    }
    return known;
}

static struct position *after(struct maker *maker, const struct position *before, move_t col)
{
    struct position position = {.mnk = before->mnk};
    text_copy(position.moves, sizeof position.moves, before->moves);
    position.moves[position.mnk.board.filled] = (char)('1' + col);
    connect4_game.apply(&position.mnk, col);
    return intern(maker, position);
}

static bool is_over(const struct position *position)
{
    return position->mnk.turn == SIDE_NONE;
}

/* Whether the expert has any thinking to do there. */
static bool is_open(const struct position *position)
{
    return !is_over(position) && bots_count_wins(&connect4_game, &position->mnk) == 0;
}

static void keep(struct position *position)
{
    if (position->kept)
        return;
    position->kept = true;
    static const char *const proofs[] = {
        [PROOF_LOSS] = "LOSS", [PROOF_DRAW] = "DRAW", [PROOF_WIN] = "WIN"};
    printf("OPENING(\"%s\", %s, %d)\n", position->moves, proofs[position->analysis.proof],
           position->analysis.best + 1);
    fflush(stdout);
}

/* Tries as the expert would, from an empty table, and then for as long as it takes. */
static void solve(struct maker *maker, struct position *position)
{
    if (position->analysis.proof != PROOF_NONE)
        return;
    int discs = position->mnk.board.filled;
    struct effort effort = {.workspace = maker->workspace, .nodes = BOOK_SOLVING_NODES};
    struct search search = search_begin(&maker->variant, PURPOSE_ANALYSIS, 0, &effort);
    if (discs < EARLY_DISCS) {
        search.purpose = PURPOSE_PROOF;
        budget_narrow(&search.budget, EASY_NODES);
    }
    position->analysis = connect4_solve(&search, &position->mnk);
    bool in_time = position->analysis.proof != PROOF_NONE && !search.budget.spent;
    position->easy = in_time && search.budget.used < EASY_NODES;
    if (position->analysis.proof == PROOF_NONE)
        position->analysis = connect4_solve(&maker->thorough, &position->mnk);
    if (!in_time || discs <= ALL_KEPT_DISCS)
        keep(position);
}

static void enqueue(struct maker *maker, struct position *position)
{
    if (position->queued || !is_open(position))
        return;
    position->queued = true;
    vec_push(&maker->queue, position);
}

static void for_each_reply(struct maker *maker, const struct position *position,
                           void (*visit)(struct maker *, struct position *))
{
    struct move_list replies;
    play_legal(&connect4_game, &position->mnk, &replies);
    for (size_t i = 0; i < replies.count; i++)
        visit(maker, after(maker, position, replies.at[i]));
}

static bool ends_its_line(const struct position *position)
{
    return position->easy &&
           (position->analysis.proof == PROOF_WIN || position->mnk.board.filled >= LATE_DISCS);
}

static void follow_lines(struct maker *maker)
{
    for (size_t i = 0; i < maker->queue.count; i++) {
        struct position *position = maker->queue.items[i];
        solve(maker, position);
        if (!ends_its_line(position))
            for_each_reply(maker, after(maker, position, position->analysis.best), enqueue);
        fprintf(stderr, "\r%zu of %zu positions, at %d discs", i + 1, maker->queue.count,
                position->mnk.board.filled);
    }
    fputc('\n', stderr);
}

/* Keeps what follows a book move too, with the reply that is best by what is known already. */
static void keep_sequel(struct maker *maker, const struct position *position)
{
    static const move_t from_the_centre[BOOK_COLS] = {3, 2, 4, 1, 5, 0, 6};
    struct position *sequel = after(maker, position, position->analysis.best);
    for (size_t i = 0; i < BOOK_COLS && !sequel->kept && is_open(sequel); i++) {
        move_t col = from_the_centre[i];
        if (board_at(&sequel->mnk.board, 0, col) == MARK_NONE &&
            after(maker, sequel, col)->analysis.proof == position->analysis.proof) {
            sequel->analysis =
                (struct analysis){.best = col, .proof = proof_reversed(position->analysis.proof)};
            keep(sequel);
        }
    }
}

static void solve_replies(struct maker *maker, struct position *position)
{
    for_each_reply(maker, position, solve);
}

int main(void)
{
    struct maker maker = {.variant = variants_named("connect4"), .workspace = workspace_new()};
    struct table large = {.bits = LARGE_TABLE_BITS};
    table_forget(&large);
    maker.thorough = search_begin(&maker.variant, PURPOSE_ANALYSIS, 0, &(struct effort){0});
    maker.thorough.table = &large;

    struct position empty = {0};
    connect4_game.start(&empty.mnk, &maker.variant.options);
    struct position *start = intern(&maker, empty);
    enqueue(&maker, start);
    for_each_reply(&maker, start, enqueue);
    follow_lines(&maker);
    for (size_t i = 0; i < maker.queue.count; i++) {
        const struct position *position = maker.queue.items[i];
        if (position->kept)
            keep_sequel(&maker, position);
    }
    for_each_reply(&maker, start, solve_replies);

    vec_free(&maker.queue);
    map_free_values(&maker.positions);
    table_free(&large);
    workspace_free(maker.workspace);
    return EXIT_SUCCESS;
}
