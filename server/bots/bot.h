/* The built-in players. They see games and nothing else, keep nothing between calls, and may run on
 * any thread. In a game with secrets the caller resamples the state first, so that a bot is never
 * handed what its side cannot see. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "games/variant.h"

enum bot_level { BOT_EASY, BOT_ADVANCED, BOT_EXPERT, BOT_LEARNER, BOT_LEVEL_COUNT };

/* By level, and then NULL. */
extern const char *const bot_level_names[BOT_LEVEL_COUNT + 1];
/* One line for a menu on what the level does. */
const char *bot_level_summary(enum bot_level level);

enum { BOT_FULL_STRENGTH = 5 };

struct bot {
    enum bot_level level;
    uint8_t strength; /* an expert's, from 1; 0 at any other level */
};

/* An expert is at full strength. */
static inline struct bot bot_of(enum bot_level level)
{
    return (struct bot){level, level == BOT_EXPERT ? BOT_FULL_STRENGTH : 0};
}

/* What stands before "bot" in its name, such as "easy" or "level 2". */
const char *bot_kind(struct bot bot);

struct strength_words {
    const char *kind, *title, *summary;
};

const struct strength_words *bot_strength_words(int strength);

/* Tables that a thread reuses from one search to the next, of a bounded size. */
struct workspace;

struct workspace *workspace_new(void);
void workspace_free(struct workspace *workspace);

/* What a search may spend. It stops at whichever limit comes first, and always has an answer, even
 * when `expired` is true from the start. */
struct effort {
    struct workspace *workspace;
    uint64_t nodes; /* 0 for no limit; with a limit and no `expired`, a search repeats exactly */
    bool (*expired)(void *context); /* optional, and asked about once a millisecond */
    void *context;
};

/* A legal move for the side to move. The learner is in learner.h; here it has learned nothing. */
move_t bot_choose(struct bot bot, const struct variant *variant, const void *state, uint64_t seed,
                  const struct effort *effort);

/* What best play gives the side to move. Only a proof is anything but PROOF_NONE. */
enum proof { PROOF_NONE, PROOF_LOSS, PROOF_DRAW, PROOF_WIN };

struct analysis {
    move_t best; /* keeps what is proven */
    enum proof proof;
    double chances; /* from 0 to 1; only an estimate sets it */
};

/* The expert's opinion of a position in which a side is to move. */
struct analysis bot_analyse(const struct variant *variant, const void *state, uint64_t seed,
                            const struct effort *effort);

#endif
