/* It values the position after each move, for the side that made it. A round is studied from its
 * end: each position moves toward the value of the same side's next one, and the last toward the
 * result. Unknown positions are valued hopefully, so that they get tried. */
#include "bots/learner.h"

#include "base/alloc.h"
#include "bots/memory.h"
#include "bots/position_key.h"
#include "bots/search.h"
#include "games/play.h"
#include "games/transcript.h"

enum {
    VALUE_LOSS = 0,
    VALUE_WIN = UINT16_MAX,
    VALUE_DRAW = VALUE_WIN / 10 * 9, /* not losing comes first */
    VALUE_UNKNOWN = VALUE_DRAW,
    /* A value moves by its error divided by one of these. One loss shows that a position can be
     * lost, while a win may only mean that the opponent missed something. */
    FALL_DIVISOR = 2,
    RISE_DIVISOR = 16,
};

/* Saved as a version and the rounds, then a key, a value and the visits for each lesson. Numbers
 * have these sizes in bytes, lowest byte first. */
enum { FORMAT_VERSION = 1 };
enum { VERSION_SIZE = 4, ROUNDS_SIZE = 8, KEY_SIZE = 8, VALUE_SIZE = 2, VISITS_SIZE = 2 };
enum { HEAD_SIZE = VERSION_SIZE + ROUNDS_SIZE, LESSON_SIZE = KEY_SIZE + VALUE_SIZE + VISITS_SIZE };

struct learner {
    struct variant variant;
    uint64_t rounds;
    struct memory memory;
};

/* A move of the round being studied. */
struct trace {
    uint64_t key; /* of the position after it */
    int side;
};

struct learner *learner_new(const struct variant *variant)
{
    return alloc_copy(&(struct learner){.variant = *variant}, sizeof(struct learner));
}

void learner_free(struct learner *learner)
{
    if (learner)
        memory_free(&learner->memory);
    free(learner);
}

uint64_t learner_rounds(const struct learner *learner)
{
    return learner->rounds;
}

size_t learner_bytes(const struct learner *learner)
{
    return sizeof *learner + learner->memory.cap * sizeof *learner->memory.lessons;
}

static struct lesson recall(const struct learner *learner, uint64_t key)
{
    const struct lesson *known = memory_find(&learner->memory, key);
    return known ? *known : (struct lesson){.key = key, .value = VALUE_UNKNOWN};
}

/* Returns the new value. */
static int learn(struct learner *learner, uint64_t key, int target)
{
    struct lesson lesson = recall(learner, key);
    int error = target - lesson.value;
    lesson.value = (uint16_t)(lesson.value + error / (error < 0 ? FALL_DIVISOR : RISE_DIVISOR));
    if (lesson.visits < UINT16_MAX)
        lesson.visits++;
    memory_store(&learner->memory, lesson);
    return lesson.value;
}

/* Adds a trace for each move by a side. False if the transcript is not of this variant. */
static bool trace_round(const struct variant *variant, const char *transcript, struct buf *traces)
{
    const struct game *game = variant->game;
    void *state = variant_start(variant);
    struct step step;
    while (transcript_read(&transcript, variant, state, &step)) {
        step_apply(&step, game, state);
        if (step.kind != STEP_MOVE)
            continue;
        struct trace trace = {.key = position_key(game, state, step.side), .side = step.side};
        buf_add(traces, &trace, sizeof trace);
    }
    free(state);
    return *transcript == '\0';
}

static void back_up(struct learner *learner, const struct buf *traces,
                    const struct outcome *outcome)
{
    int target[GAME_MAX_SIDES];
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        target[side] = outcome_is_draw(outcome)    ? VALUE_DRAW
                       : outcome->place[side] == 1 ? VALUE_WIN
                                                   : VALUE_LOSS;
    struct trace trace;
    for (size_t end = traces->len; end > 0; end -= sizeof trace) {
        memcpy(&trace, traces->data + end - sizeof trace, sizeof trace);
        target[trace.side] = learn(learner, trace.key, target[trace.side]);
    }
}

void learner_study(struct learner *learner, const char *transcript, const struct outcome *outcome)
{
    struct buf traces = {0};
    if (trace_round(&learner->variant, transcript, &traces)) {
        back_up(learner, &traces, outcome);
        learner->rounds++;
    }
    buf_free(&traces);
}

static int value_of(const struct learner *learner, const void *after, int side)
{
    const struct game *game = learner->variant.game;
    switch (proof_of_end(game, after, side)) {
    case PROOF_WIN:
        return VALUE_WIN + 1;
    case PROOF_LOSS:
        return VALUE_LOSS - 1;
    case PROOF_DRAW:
        return VALUE_DRAW;
    default:
        return recall(learner, position_key(game, after, side)).value;
    }
}

move_t learner_choose(const struct learner *learner, const void *state, uint64_t seed)
{
    const struct game *game = learner->variant.game;
    struct rng rng = {seed};
    struct move_list moves;
    play_legal(game, state, &moves);
    void *after = alloc_zeroed(1, game->state_size);
    move_t best = moves.at[0];
    int most = INT32_MIN;
    size_t ties = 0;
    for (size_t i = 0; i < moves.count; i++) {
        game->apply(memcpy(after, state, game->state_size), moves.at[i]);
        int value = value_of(learner, after, game->actor(state));
        if (value > most) {
            most = value;
            ties = 0;
        }
        if (value == most && rng_below(&rng, ++ties) == 0)
            best = moves.at[i];
    }
    free(after);
    return best;
}

static void put_number(struct buf *out, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buf_add_char(out, (char)(number >> (8 * i)));
}

static uint64_t take_number(const unsigned char **bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number |= (uint64_t)(*bytes)[i] << (8 * i);
    *bytes += size;
    return number;
}

void learner_save(const struct learner *learner, struct buf *out)
{
    put_number(out, FORMAT_VERSION, VERSION_SIZE);
    put_number(out, learner->rounds, ROUNDS_SIZE);
    for (size_t i = 0; i < learner->memory.cap; i++) {
        const struct lesson *lesson = &learner->memory.lessons[i];
        if (lesson->visits == 0)
            continue;
        put_number(out, lesson->key, KEY_SIZE);
        put_number(out, lesson->value, VALUE_SIZE);
        put_number(out, lesson->visits, VISITS_SIZE);
    }
}

static bool load_lessons(struct memory *memory, const unsigned char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct lesson lesson = {.key = take_number(&bytes, KEY_SIZE)};
        lesson.value = (uint16_t)take_number(&bytes, VALUE_SIZE);
        lesson.visits = (uint16_t)take_number(&bytes, VISITS_SIZE);
        if (lesson.visits == 0)
            return false;
        memory_store(memory, lesson);
    }
    return true;
}

bool learner_load(struct learner *learner, const void *bytes, size_t len)
{
    const unsigned char *rest = bytes;
    if (len < HEAD_SIZE || (len - HEAD_SIZE) % LESSON_SIZE != 0 ||
        take_number(&rest, VERSION_SIZE) != FORMAT_VERSION)
        return false;
    uint64_t rounds = take_number(&rest, ROUNDS_SIZE);
    struct memory memory = {0};
    if (!load_lessons(&memory, rest, (len - HEAD_SIZE) / LESSON_SIZE)) {
        memory_free(&memory);
        return false;
    }
    memory_free(&learner->memory);
    learner->memory = memory;
    learner->rounds = rounds;
    return true;
}
