/* Prints how the expert scores against the weaker levels, and each of its strengths against the one
 * below. Seeds and node budgets are fixed, so the table repeats exactly. Fails if a target is
 * missed. */
#include <stdlib.h>

#include "base/text.h"
#include "bots/connect4/book.h"
#include "tests/support/bots.h"
#include "tests/support/score.h"
#include "tests/support/variants.h"

enum { DEFAULT_ROUNDS = 100, USUAL_NODES = 50000, LADDER_NODES = 20000 };

struct match {
    const char *variant;
    enum bot_level opponent; /* on every other side */
    bool keeps_first_side;   /* instead of taking each in turn */
    uint8_t strength;        /* against an expert, which is then one weaker */
    double least, most;      /* the target; with no `least`, clearly above an even share */
    uint64_t nodes;          /* for a move, in place of the usual number */
};

static const struct match matches[] = {
    {"gomoku", BOT_ADVANCED, .least = 0.95, .most = 1},
    {"connect4", BOT_ADVANCED, .least = 0.95, .most = 1},
    {"chess", BOT_ADVANCED, .least = 0.95, .most = 1},
    {"order-chaos", BOT_ADVANCED, .least = 0.95, .most = 1, .keeps_first_side = true},
    {"ludo", .opponent = BOT_EASY},
    {"ludo players=4", .opponent = BOT_EASY},
    {"crazy-eights", .opponent = BOT_EASY},
    {"crazy-eights players=4", .opponent = BOT_EASY},
    {"draughts", BOT_EASY, .least = 0.95, .most = 1},
    {"sea-battle", BOT_EASY, .least = 0.95, .most = 1},
    {"pardon", .opponent = BOT_EASY},
    {"pardon players=4", .opponent = BOT_EASY},
    {"landlord", .opponent = BOT_EASY},
    {"landlord players=4", .opponent = BOT_EASY},
};

/* Each is played at every strength but the first. */
static const struct match ladders[] = {
    {"connect4", BOT_EXPERT, .least = 0.65, .most = 0.95, .nodes = BOOK_SOLVING_NODES},
    {"gomoku", BOT_EXPERT, .least = 0.65, .most = 0.95, .nodes = LADDER_NODES},
    {"chess", BOT_EXPERT, .least = 0.65, .most = 0.95, .nodes = LADDER_NODES},
};

struct arena {
    int64_t rounds;
    int64_t nodes; /* 0 leaves it to each match */
    struct workspace *workspace;
    const char *word; /* that picks matches by their title */
    bool missed;
};

static struct bot contender_in(const struct match *match)
{
    return (struct bot){BOT_EXPERT, match->strength ? match->strength : BOT_FULL_STRENGTH};
}

static struct bot opponent_in(const struct match *match)
{
    return (struct bot){match->opponent, match->strength ? match->strength - 1 : 0};
}

static uint64_t nodes_in(const struct arena *arena, const struct match *match)
{
    if (arena->nodes > 0)
        return (uint64_t)arena->nodes;
    return match->nodes > 0 ? match->nodes : USUAL_NODES;
}

static struct score play_match(const struct arena *arena, const struct match *match,
                               const struct variant *variant)
{
    int sides = (int)variant_side_count(variant);
    assert(sides > 1);
    struct bots_table table = {
        .variant = variant,
        .effort = {.workspace = arena->workspace, .nodes = nodes_in(arena, match)}};
    struct score score = {0};
    struct rng rng = {1};
    for (int round = 0; round < arena->rounds; round++) {
        int contender = match->keeps_first_side ? 0 : round % sides;
        for (int side = 0; side < sides; side++)
            table.bots[side] = side == contender ? contender_in(match) : opponent_in(match);
        score_add_place(&score, bots_play_round(&table, &rng, NULL).place[contender]);
    }
    return score;
}

static void report_match(struct arena *arena, const struct match *match)
{
    char title[80];
    snprintf(title, sizeof title, "%s%s: %s v %s", match->variant,
             match->keeps_first_side ? ", first side" : "", bot_kind(contender_in(match)),
             bot_kind(opponent_in(match)));
    if (!strstr(title, arena->word))
        return;
    struct variant variant = variants_named(match->variant);
    struct score score = play_match(arena, match, &variant);
    struct interval interval = score_interval(score);
    double share = score_share(score), even = 1.0 / (double)variant_side_count(&variant);
    bool met =
        match->least > 0 ? share >= match->least && share <= match->most : interval.low > even;
    printf("%-43s %7llu %4d %5d %4d %6.1f%% %5.1f to %5.1f%%  ", title,
           (unsigned long long)nodes_in(arena, match), score.won, score.drawn, score.lost,
           100 * share, 100 * interval.low, 100 * interval.high);
    if (match->least > 0)
        printf("%2.0f to %3.0f%%", 100 * match->least, 100 * match->most);
    else
        printf("above %3.0f%%", 100 * even);
    puts(met ? "  met" : "  MISSED");
    fflush(stdout);
    arena->missed |= !met;
}

int main(int argc, char **argv)
{
    struct arena arena = {.rounds = DEFAULT_ROUNDS, .word = argc > 3 ? argv[3] : ""};
    if (argc > 4 || (argc > 1 && !text_to_int(argv[1], 1, 1000000, &arena.rounds)) ||
        (argc > 2 && !text_to_int(argv[2], 0, INT64_MAX, &arena.nodes))) {
        fputs("usage: arena [ROUNDS [NODES [WORD]]]\n", stderr);
        return EXIT_FAILURE;
    }
    arena.workspace = workspace_new();
    printf("%-43s   nodes  won drawn lost   score    95%% interval  target\n", "match");
    for (size_t i = 0; i < COUNT_OF(matches); i++)
        report_match(&arena, &matches[i]);
    for (size_t i = 0; i < COUNT_OF(ladders); i++) {
        struct match rung = ladders[i];
        for (rung.strength = 2; rung.strength <= BOT_FULL_STRENGTH; rung.strength++)
            report_match(&arena, &rung);
    }
    workspace_free(arena.workspace);
    return arena.missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
