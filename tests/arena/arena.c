/* Prints how the expert scores against the weaker levels. Seeds and node budgets are fixed, so the
 * table repeats exactly. Fails if a target is missed. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "tests/support/bots.h"
#include "tests/support/variants.h"

enum { DEFAULT_ROUNDS = 100, DEFAULT_NODES = 50000, EVERY_SIDE = -1 };

struct match {
    const char *variant;
    enum bot_level opponent; /* on every other side */
    int side;                /* the expert's, or EVERY_SIDE in turn */
    double target;           /* the least score; 0 for clearly above an even share */
};

static const struct match matches[] = {
    {"gomoku", BOT_ADVANCED, EVERY_SIDE, 0.95}, {"connect4", BOT_ADVANCED, EVERY_SIDE, 0.95},
    {"chess", BOT_ADVANCED, EVERY_SIDE, 0.95},  {"order-chaos", BOT_ADVANCED, 0, 0.95},
    {"ludo", BOT_EASY, EVERY_SIDE, 0},          {"ludo players=4", BOT_EASY, EVERY_SIDE, 0},
    {"crazy-eights", BOT_EASY, EVERY_SIDE, 0},  {"crazy-eights players=4", BOT_EASY, EVERY_SIDE, 0},
    {"draughts", BOT_EASY, EVERY_SIDE, 0.95},   {"sea-battle", BOT_EASY, EVERY_SIDE, 0.95},
    {"pardon", BOT_EASY, EVERY_SIDE, 0},        {"pardon players=4", BOT_EASY, EVERY_SIDE, 0},
    {"landlord", BOT_EASY, EVERY_SIDE, 0},      {"landlord players=4", BOT_EASY, EVERY_SIDE, 0},
};

struct tally {
    int won, drawn, lost;
};

struct interval {
    double low, high;
};

/* Wilson's, at 95%. */
static struct interval interval_of(double share, double rounds)
{
    const double z = 1.96;
    double centre = share + z * z / (2 * rounds);
    double spread = z * sqrt(share * (1 - share) / rounds + z * z / (4 * rounds * rounds));
    double scale = 1 + z * z / rounds;
    return (struct interval){(centre - spread) / scale, (centre + spread) / scale};
}

static struct tally play_match(const struct match *match, const struct variant *variant, int rounds,
                               const struct effort *effort)
{
    int sides = (int)variant_side_count(variant);
    assert(sides > 1);
    struct bots_table table = {.variant = variant, .effort = *effort};
    struct tally tally = {0};
    struct rng rng = {1};
    for (int round = 0; round < rounds; round++) {
        int expert = match->side == EVERY_SIDE ? round % sides : match->side;
        for (int side = 0; side < sides; side++)
            table.levels[side] = side == expert ? BOT_EXPERT : match->opponent;
        int place = bots_play_round(&table, &rng, NULL).place[expert];
        tally.won += place == 1;
        tally.drawn += place == 0;
        tally.lost += place > 1;
    }
    return tally;
}

static bool report_match(const struct match *match, int rounds, const struct effort *effort)
{
    struct variant variant = variants_named(match->variant);
    struct tally tally = play_match(match, &variant, rounds, effort);
    double score = (tally.won + tally.drawn / 2.0) / rounds;
    double even = 1.0 / (double)variant_side_count(&variant);
    struct interval interval = interval_of(score, rounds);
    bool met = match->target > 0 ? score >= match->target : interval.low > even;
    printf("%-22s %-6s %-9s %4d %5d %4d %6.1f%% %5.1f to %5.1f%%  %-8s %2.0f%%  %s\n",
           match->variant,
           match->side == EVERY_SIDE ? "each" : variant.game->sides[match->side].name,
           bot_level_names[match->opponent], tally.won, tally.drawn, tally.lost, 100 * score,
           100 * interval.low, 100 * interval.high, match->target > 0 ? "at least" : "above",
           100 * (match->target > 0 ? match->target : even), met ? "met" : "MISSED");
    fflush(stdout);
    return met;
}

int main(int argc, char **argv)
{
    int64_t rounds = DEFAULT_ROUNDS, nodes = DEFAULT_NODES;
    if (argc > 4 || (argc > 1 && !text_to_int(argv[1], 1, 1000000, &rounds)) ||
        (argc > 2 && !text_to_int(argv[2], 1, INT64_MAX, &nodes))) {
        fputs("usage: arena [ROUNDS [NODES [WORD]]]\n", stderr);
        return EXIT_FAILURE;
    }
    struct effort effort = {.workspace = workspace_new(), .nodes = (uint64_t)nodes};
    printf("The expert, with %lld nodes a move. A draw scores a half.\n", (long long)nodes);
    puts("game                   side   against    won drawn lost   score    95% interval  target");
    bool all_met = true;
    for (size_t i = 0; i < COUNT_OF(matches); i++)
        if (argc < 4 || strstr(matches[i].variant, argv[3]))
            all_met &= report_match(&matches[i], (int)rounds, &effort);
    workspace_free(effort.workspace);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
