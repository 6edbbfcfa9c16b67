#include "games/transcript.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"
#include "games/play.h"

enum { CHANCE_SIGN = '?', RETIRE_SIGN = '!', STAMP_SIGN = '@', STAMP_GAP = ':' };

static const struct stamp no_stamp = {STAMP_UNKNOWN, STAMP_UNKNOWN, STAMP_UNKNOWN};

struct step step_of_move(const struct game *game, const void *state, move_t move)
{
    int actor = game->actor(state);
    struct step step = {
        .kind = actor == SIDE_CHANCE ? STEP_CHANCE : STEP_MOVE,
        .side = actor,
        .move = move,
        .stamp = no_stamp,
    };
    game->move_text(state, move, step.text);
    return step;
}

struct step step_of_retirement(int side)
{
    return (struct step){
        .kind = STEP_RETIRE, .side = side, .text = {(char)('0' + side)}, .stamp = no_stamp};
}

void step_apply(const struct step *step, const struct game *game, void *state)
{
    if (step->kind == STEP_RETIRE)
        game->retire(state, step->side);
    else
        game->apply(state, step->move);
}

void transcript_add(struct buf *transcript, const struct step *step)
{
    if (transcript->len > 0)
        buf_add_char(transcript, ',');
    if (step->kind != STEP_MOVE)
        buf_add_char(transcript, step->kind == STEP_CHANCE ? CHANCE_SIGN : RETIRE_SIGN);
    buf_add_text(transcript, step->text);
    const int64_t parts[] = {step->stamp.player, step->stamp.spent_ms, step->stamp.left_ms};
    for (size_t i = 0; i < COUNT_OF(parts) && parts[i] != STAMP_UNKNOWN; i++) {
        buf_add_char(transcript, i == 0 ? STAMP_SIGN : STAMP_GAP);
        buf_add_int(transcript, parts[i]);
    }
}

bool transcript_has_only_moves(const char *transcript)
{
    return !strchr(transcript, CHANCE_SIGN) && !strchr(transcript, RETIRE_SIGN);
}

/* A game's own parser, where it has one, is much quicker than trying every legal move's text. */
static bool read_move(const struct game *game, const void *state, const char *text, move_t *move)
{
    if (!game->parse)
        return play_find_move(game, state, text, move);
    struct buf why = {0};
    bool legal = play_read_move(game, state, text, move, &why);
    buf_free(&why);
    return legal;
}

static bool read_step(const char *text, const struct variant *variant, const void *state,
                      struct step *step)
{
    const struct game *game = variant->game;
    int actor = game->actor(state);
    if (actor == SIDE_NONE)
        return false;
    if (text[0] == RETIRE_SIGN) {
        int64_t side;
        int64_t last_side = (int64_t)variant_side_count(variant) - 1;
        if (!game->retire || !text_to_int(text + 1, 0, last_side, &side))
            return false;
        *step = step_of_retirement((int)side);
        return true;
    }
    move_t move;
    bool legal = actor == SIDE_CHANCE
                     ? text[0] == CHANCE_SIGN && play_find_move(game, state, text + 1, &move)
                     : read_move(game, state, text, &move);
    if (legal)
        *step = step_of_move(game, state, move);
    return legal;
}

/* Returns what follows the stamp, if there is one. */
static const char *read_stamp(const char *text, struct stamp *stamp)
{
    enum { MOST_DIGITS = 15 };
    int64_t *const parts[] = {&stamp->player, &stamp->spent_ms, &stamp->left_ms};
    for (size_t i = 0; i < COUNT_OF(parts) && *text == (i == 0 ? STAMP_SIGN : STAMP_GAP); i++) {
        size_t digits = strspn(text + 1, "0123456789");
        if (digits == 0 || digits > MOST_DIGITS)
            break;
        *parts[i] = strtoll(text + 1, NULL, 10);
        text += 1 + digits;
    }
    return text;
}

bool transcript_read(const char **rest, const struct variant *variant, const void *state,
                     struct step *step)
{
    char text[MOVE_TEXT_SIZE + 1] = "";
    size_t len = strcspn(*rest, ",@");
    if (len == 0 || len >= sizeof text)
        return false;
    memcpy(text, *rest, len);
    if (!read_step(text, variant, state, step))
        return false;
    const char *end = read_stamp(*rest + len, &step->stamp);
    if (*end != ',' && *end != '\0')
        return false;
    *rest = *end == ',' ? end + 1 : end;
    return true;
}

struct replay replay_begin(const struct variant *variant, const char *transcript)
{
    return (struct replay){.variant = variant, .state = variant_start(variant), .rest = transcript};
}

bool replay_next(struct replay *replay)
{
    if (replay->step_pending) {
        step_apply(&replay->step, replay->variant->game, replay->state);
        if (replay->step.kind == STEP_MOVE)
            replay->moves++;
    }
    replay->step_pending =
        transcript_read(&replay->rest, replay->variant, replay->state, &replay->step);
    return replay->step_pending;
}

bool replay_seek(struct replay *replay, size_t moves)
{
    while (!(replay->step_pending && replay->step.kind == STEP_MOVE && replay->moves >= moves) &&
           replay_next(replay))
        continue;
    return replay->moves == moves;
}

bool replay_end(struct replay *replay)
{
    free(replay->state);
    replay->state = NULL;
    return *replay->rest == '\0';
}
