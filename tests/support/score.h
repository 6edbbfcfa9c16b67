/* One player's results in a match, and what they say of its strength. */
#ifndef TESTS_SUPPORT_SCORE_H
#define TESTS_SUPPORT_SCORE_H

struct score {
    int won, drawn, lost;
};

struct interval {
    double low, high;
};

/* `place` is as in `struct outcome`. */
void score_add_place(struct score *score, int place);
/* From 0 to 1, with a draw as a half. */
double score_share(struct score score);
/* Wilson's for that share, at 95%. */
struct interval score_interval(struct score score);

#endif
