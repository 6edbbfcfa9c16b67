/* Plays Connect Four's expert, with the server's time for a move, against an opponent that tries
 * every reply in the opening and is perfect after it. Fails if the expert gives anything away. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/map.h"
#include "base/text.h"
#include "bots/search.h"
#include "core/api/limits.h"
#include "games/mnk.h"
#include "games/play.h"
#include "tests/support/bots.h"
#include "tests/support/score.h"
#include "tests/support/variants.h"

enum { DEFAULT_REPLIES = 3 };

struct trial {
    struct variant variant;
    struct workspace *workspace;
    int64_t replies, limit_ms;
    int expert;      /* its side */
    struct map seen; /* fingerprints, as text */
    struct score score;
    int moves, slips;
    double longest_ms;
};

struct line {
    struct mnk mnk;
    char columns[BOARD_MAX_CELLS + 1];
    enum proof owed; /* the best that the expert has been handed */
};

static struct line line_after(struct line line, move_t col)
{
    line.columns[line.mnk.board.filled] = (char)('1' + col);
    connect4_game.apply(&line.mnk, col);
    return line;
}

static struct analysis solve(const struct trial *trial, const struct line *line)
{
    struct effort unlimited = {.workspace = trial->workspace};
    return bot_analyse(&trial->variant, &line->mnk, 0, &unlimited);
}

static move_t ask_expert(struct trial *trial, const struct line *line)
{
    double start_ms = bots_cpu_ms(), deadline_ms = start_ms + (double)trial->limit_ms;
    struct effort effort = {trial->workspace, .expired = bots_cpu_is_past, .context = &deadline_ms};
    move_t col = bot_choose(bot_of(BOT_EXPERT), &trial->variant, &line->mnk,
                            (uint64_t)trial->moves++, &effort);
    double taken_ms = bots_cpu_ms() - start_ms;
    trial->longest_ms = MAX(trial->longest_ms, taken_ms);
    return col;
}

/* Mirror images and other orders of the same moves are tried once. */
static bool is_new(struct trial *trial, const struct line *line)
{
    char key[24];
    snprintf(key, sizeof key, "%llx", (unsigned long long)connect4_game.fingerprint(&line->mnk));
    if (map_get(&trial->seen, key))
        return false;
    char *kept = alloc_text(key);
    map_put(&trial->seen, kept, kept);
    return true;
}

static void check(struct trial *trial, struct line *line, enum proof proof)
{
    if (proof < line->owed) {
        printf("Given away in %s\n", line->columns);
        trial->slips++;
    }
    line->owed = proof;
}

static void play_on(struct trial *trial, struct line line)
{
    enum proof end = proof_of_end(&connect4_game, &line.mnk, trial->expert);
    int replies_made = (line.mnk.board.filled + trial->expert) / 2;
    if (end != PROOF_NONE) {
        check(trial, &line, end);
        score_add_place(&trial->score, end == PROOF_WIN ? 1 : end == PROOF_DRAW ? 0 : 2);
    } else if (line.mnk.turn == trial->expert) {
        check(trial, &line, solve(trial, &line).proof);
        if (replies_made > trial->replies || is_new(trial, &line))
            play_on(trial, line_after(line, ask_expert(trial, &line)));
    } else if (replies_made >= trial->replies) {
        play_on(trial, line_after(line, solve(trial, &line).best));
    } else {
        struct move_list replies;
        play_legal(&connect4_game, &line.mnk, &replies);
        for (size_t i = 0; i < replies.count; i++)
            play_on(trial, line_after(line, replies.at[i]));
    }
}

static bool report_side(struct trial trial, int expert)
{
    struct line start = {0};
    connect4_game.start(&start.mnk, &trial.variant.options);
    trial.expert = expert;
    play_on(&trial, start);
    printf("%-6s %5d %5d %5d %6d %10d %10.0f\n", expert == 0 ? "first" : "second", trial.score.won,
           trial.score.drawn, trial.score.lost, trial.moves, trial.slips, trial.longest_ms);
    fflush(stdout);
    map_free_values(&trial.seen);
    return trial.slips == 0;
}

int main(int argc, char **argv)
{
    struct trial trial = {.variant = variants_named("connect4"),
                          .replies = DEFAULT_REPLIES,
                          .limit_ms = BOT_THINK_MS};
    if (argc > 3 || (argc > 1 && !text_to_int(argv[1], 0, 21, &trial.replies)) ||
        (argc > 2 && !text_to_int(argv[2], 0, 60000, &trial.limit_ms))) {
        fputs("usage: make bench-openings [OPENINGS='REPLIES MS']\n", stderr);
        return EXIT_FAILURE;
    }
    trial.workspace = workspace_new();
    puts("moving   won drawn  lost  moves given away longest ms");
    bool perfect = report_side(trial, 0);
    perfect &= report_side(trial, 1);
    workspace_free(trial.workspace);
    return perfect ? EXIT_SUCCESS : EXIT_FAILURE;
}
