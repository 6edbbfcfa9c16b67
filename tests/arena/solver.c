/* Times the analysis of Pascal Pons's Connect Four positions, by CPU time, and checks each proof
 * and each best move. Fails on a wrong answer. */
#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "tests/support/bots.h"
#include "tests/support/variants.h"

enum { DEFAULT_LINES = 500, DEFAULT_MS = 2000 };

static const struct set {
    const char *name;
    int sample_divisor; /* of the lines, where all would take too long */
} sets[] = {{"L3_R1", 1}, {"L2_R1", 1}, {"L2_R2", 1}, {"L1_R1", 1}, {"L1_R2", 1}, {"L1_R3", 10}};

struct bench {
    struct variant variant;
    struct workspace *workspace;
    int64_t limit_ms;
};

struct tally {
    int positions, proven, wrong;
    double total_ms, longest_ms;
};

/* Every move keeps a loss. */
static bool is_right(const struct bench *bench, const struct solved_position *solved,
                     struct analysis analysis)
{
    struct effort unlimited = {.workspace = bench->workspace};
    return analysis.proof == solved->proof &&
           (solved->proof == PROOF_LOSS ||
            bots_proof_after(&bench->variant, solved->state, analysis.best, &unlimited) ==
                solved->proof);
}

static void measure(const struct bench *bench, const struct solved_position *solved,
                    struct tally *tally)
{
    double start_ms = bots_cpu_ms(), deadline_ms = start_ms + (double)bench->limit_ms;
    struct effort effort = {
        .workspace = bench->workspace, .expired = bots_cpu_is_past, .context = &deadline_ms};
    struct analysis analysis = bot_analyse(&bench->variant, solved->state, 0, &effort);
    double taken_ms = bots_cpu_ms() - start_ms;
    tally->positions++;
    tally->total_ms += taken_ms;
    tally->longest_ms = MAX(tally->longest_ms, taken_ms);
    if (analysis.proof != PROOF_NONE) {
        tally->proven++;
        tally->wrong += !is_right(bench, solved, analysis);
    }
}

static bool report_set(const struct bench *bench, const char *folder, const char *name,
                       int64_t lines)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/Test_%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    struct tally tally = {0};
    struct solved_position solved;
    while (tally.positions < lines && bots_read_solved(file, &bench->variant, &solved)) {
        measure(bench, &solved, &tally);
        free(solved.state);
    }
    fclose(file);
    double positions = MAX(tally.positions, 1);
    printf("%-6s %9d %6.1f%% %5d %9.3f %10.1f\n", name, tally.positions,
           100 * tally.proven / positions, tally.wrong, tally.total_ms / positions,
           tally.longest_ms);
    fflush(stdout);
    return tally.wrong == 0;
}

int main(int argc, char **argv)
{
    int64_t lines = DEFAULT_LINES;
    struct bench bench = {.variant = variants_named("connect4"), .limit_ms = DEFAULT_MS};
    if (argc < 2 || argc > 4 || !*argv[1] ||
        (argc > 2 && !text_to_int(argv[2], 1, INT_MAX, &lines)) ||
        (argc > 3 && !text_to_int(argv[3], 1, INT_MAX, &bench.limit_ms))) {
        fputs("usage: make bench-solver DATA=folder [SOLVER='LINES MS']\n"
              "The folder holds Test_L3_R1 and the other sets from blog.gamesolver.org.\n",
              stderr);
        return EXIT_FAILURE;
    }
    bench.workspace = workspace_new();
    puts("set    positions  proven wrong   mean ms longest ms");
    bool all_right = true;
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        all_right &= report_set(&bench, argv[1], sets[i].name, lines / sets[i].sample_divisor);
    workspace_free(bench.workspace);
    return all_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
