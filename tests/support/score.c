#include "tests/support/score.h"

#include <math.h>

void score_add_place(struct score *score, int place)
{
    score->won += place == 1;
    score->drawn += place == 0;
    score->lost += place > 1;
}

static double rounds_in(struct score score)
{
    return score.won + score.drawn + score.lost;
}

double score_share(struct score score)
{
    return (score.won + score.drawn / 2.0) / rounds_in(score);
}

struct interval score_interval(struct score score)
{
    const double z = 1.96, share = score_share(score), rounds = rounds_in(score);
    double centre = share + z * z / (2 * rounds);
    double spread = z * sqrt(share * (1 - share) / rounds + z * z / (4 * rounds * rounds));
    double scale = 1 + z * z / rounds;
    return (struct interval){(centre - spread) / scale, (centre + spread) / scale};
}
