#include "bots/bot.h"

#include "base/alloc.h"
#include "bots/defence.h"
#include "bots/expert.h"
#include "bots/learner.h"
#include "bots/strength.h"

const char *const bot_level_names[BOT_LEVEL_COUNT + 1] = {
    [BOT_EASY] = "easy",
    [BOT_ADVANCED] = "advanced",
    [BOT_EXPERT] = "expert",
    [BOT_LEARNER] = "learner",
};

const char *bot_level_summary(enum bot_level level)
{
    static const char *const summaries[BOT_LEVEL_COUNT] = {
        [BOT_EASY] = "plays at random",
        [BOT_ADVANCED] = "blocks your winning move, never attacks on purpose",
        [BOT_EXPERT] = "looks ahead and plays to win",
        [BOT_LEARNER] = "starts knowing nothing and learns from every round",
    };
    return summaries[level];
}

const struct strength_words *bot_strength_words(int strength)
{
    static const struct strength_words words[BOT_FULL_STRENGTH] = {
        {"level 1", "Beginner", "often overlooks your reply"},
        {"level 2", "Casual", "sees simple threats, and misses traps"},
        {"level 3", "Skilled", "looks a few moves ahead"},
        {"level 4", "Strong", "looks far ahead, with a lapse now and then"},
        {"expert", "Expert", "plays as well as it can"},
    };
    assert(strength >= 1 && strength <= BOT_FULL_STRENGTH);
    return &words[strength - 1];
}

const char *bot_kind(struct bot bot)
{
    return bot.level == BOT_EXPERT ? bot_strength_words(bot.strength)->kind
                                   : bot_level_names[bot.level];
}

/* A copy that owes nothing to what the mover cannot see, to be freed with free(). */
static void *as_mover_sees(struct search *search, const void *state)
{
    const struct game *game = search->variant->game;
    void *seen = alloc_copy(state, game->state_size);
    if (game->resample)
        game->resample(seen, game->actor(state), &search->rng);
    return seen;
}

static move_t choose_unlearned(struct search *search, const void *state)
{
    struct learner *learner = learner_new(search->variant);
    move_t move = learner_choose(learner, state, rng_next(&search->rng));
    learner_free(learner);
    return move;
}

static move_t choose(struct bot bot, struct search *search, const void *state)
{
    switch (bot.level) {
    case BOT_ADVANCED:
        return defence_choose(search, state);
    case BOT_EXPERT:
        return strength_choose(bot.strength, search, state);
    case BOT_LEARNER:
        return choose_unlearned(search, state);
    default:
        return search_random_move(search, state);
    }
}

move_t bot_choose(struct bot bot, const struct variant *variant, const void *state, uint64_t seed,
                  const struct effort *effort)
{
    struct search search = search_begin(variant, PURPOSE_MOVE, seed, effort);
    void *seen = as_mover_sees(&search, state);
    move_t move = choose(bot, &search, seen);
    free(seen);
    return move;
}

struct analysis bot_analyse(const struct variant *variant, const void *state, uint64_t seed,
                            const struct effort *effort)
{
    struct search search = search_begin(variant, PURPOSE_ANALYSIS, seed, effort);
    void *seen = as_mover_sees(&search, state);
    struct analysis analysis = expert_search(&search, seen);
    free(seen);
    return analysis;
}
