/* The rules of Ludo. */
#include "games/ludo/ludo.h"

#include <stdio.h>

#include "base/text.h"
#include "games/ludo/display.h"

enum { PLAYERS, TOKENS };

enum {
    SIX = 6,
    ROLLS_PER_SIDE = 500,
    /* What leaving the yard and reaching home are worth, in squares, to `evaluate`. */
    ENTRY_WORTH = 12,
    HOME_WORTH = 8,
};

/* The lead, in squares, that makes a side e times as likely to win as another. */
static const double telling_lead = 30;

static const struct ludo_token no_token = {.side = SIDE_NONE};

static size_t side_count(const struct game_options *options)
{
    return (size_t)options->value[PLAYERS];
}

static void start(void *state, const struct game_options *options)
{
    struct ludo *ludo = state;
    ludo->circle.sides = (uint8_t)options->value[PLAYERS];
    ludo->tokens = (uint8_t)options->value[TOKENS];
    ludo->rolls_left = (uint16_t)(ROLLS_PER_SIDE * ludo->circle.sides);
    ludo->news.mover = ludo->news.victim = no_token;
    memset(ludo->at, LUDO_YARD, sizeof ludo->at);
    for (int side = 0; side < ludo->circle.sides; side++)
        ludo->at[side][0] = 0;
}

static int actor(const void *state)
{
    const struct ludo *ludo = state;
    if (ludo->ending != LUDO_PLAYING)
        return SIDE_NONE;
    return ludo->die == 0 ? SIDE_CHANCE : ludo->circle.turn;
}

static bool is_on_track(int at)
{
    return at > LUDO_YARD && at < LUDO_HOME;
}

/* A square of the track, counted the same way for every side. */
static int track_square(const struct ludo *ludo, int side, int at)
{
    return (ludo_corner(ludo, side) * LUDO_TRACK / LUDO_CORNERS + at) % LUDO_TRACK;
}

static int destination(const struct ludo *ludo, int token)
{
    int at = (int)ludo->at[ludo->circle.turn][token];
    return at == LUDO_YARD ? 0 : at + ludo->die;
}

/* Why a token of the side to move cannot use the roll, or NULL if it can. */
static const char *obstacle(const struct ludo *ludo, int token)
{
    const int8_t *own = ludo->at[ludo->circle.turn];
    if (own[token] == LUDO_YARD && ludo->die != SIX)
        return "needs a 6 to leave the yard";
    int to = destination(ludo, token);
    if (to >= LUDO_END)
        return "would go past the end of its home column";
    return memchr(own, to, ludo->tokens) ? "would land on another of yours" : NULL;
}

static bool can_move(const struct ludo *ludo)
{
    for (int token = 0; token < ludo->tokens; token++)
        if (!obstacle(ludo, token))
            return true;
    return false;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct ludo *ludo = state;
    if (ludo->die == 0) {
        for (int roll = 1; roll <= SIX; roll++)
            move_list_add(moves, roll);
        return;
    }
    for (int token = 0; token < ludo->tokens; token++)
        if (!obstacle(ludo, token))
            move_list_add(moves, token);
    if (moves->count == 0)
        move_list_add(moves, LUDO_PASS);
}

int ludo_tokens_home(const struct ludo *ludo, int side)
{
    int count = 0;
    for (int token = 0; token < ludo->tokens; token++)
        count += ludo->at[side][token] >= LUDO_HOME;
    return count;
}

static void put_die_away(struct ludo *ludo)
{
    ludo->die = 0;
    if (ludo->ending == LUDO_PLAYING && ludo->rolls_left == 0)
        ludo->ending = LUDO_OUT_OF_ROLLS;
}

static void finish_roll(struct ludo *ludo)
{
    if (ludo->die != SIX)
        circle_pass_turn(&ludo->circle);
    put_die_away(ludo);
}

/* A roll that allows no move passes by itself while the notes have room for it. After that the side
 * is asked to pass, which is a move, so everyone is sent the notes and no roll goes unseen. */
static void roll(struct ludo *ludo, int die)
{
    ludo->die = (uint8_t)die;
    ludo->rolls_left--;
    uint8_t *count = &ludo->news.unused_count[ludo->circle.turn];
    if (can_move(ludo) || *count == LUDO_MAX_UNUSED)
        return;
    ludo->news.unused[ludo->circle.turn][(*count)++] = ludo->die;
    finish_roll(ludo);
}

static struct ludo_token token_on(const struct ludo *ludo, int square)
{
    for (int8_t side = 0; side < (int8_t)ludo->circle.sides; side++)
        for (int8_t token = 0; token < (int8_t)ludo->tokens; token++)
            if (is_on_track(ludo->at[side][token]) &&
                track_square(ludo, side, ludo->at[side][token]) == square)
                return (struct ludo_token){side, token};
    return no_token;
}

static void move_token(struct ludo *ludo, int token)
{
    int side = ludo->circle.turn;
    int to = destination(ludo, token);
    struct ludo_token victim =
        is_on_track(to) ? token_on(ludo, track_square(ludo, side, to)) : no_token;
    if (victim.side != SIDE_NONE)
        ludo->at[victim.side][victim.number] = LUDO_YARD;
    ludo->news.victim = victim;
    ludo->news.from = ludo->at[side][token];
    ludo->at[side][token] = (int8_t)to;
    if (ludo_tokens_home(ludo, side) == ludo->tokens)
        ludo->ending = LUDO_ALL_HOME;
}

static void apply(void *state, move_t move)
{
    struct ludo *ludo = state;
    if (ludo->die == 0) {
        roll(ludo, move);
        return;
    }
    ludo->news = (struct ludo_news){
        .mover = {(int8_t)ludo->circle.turn, (int8_t)move},
        .victim = no_token,
        .die = ludo->die,
    };
    if (move != LUDO_PASS)
        move_token(ludo, move);
    finish_roll(ludo);
    ludo->news.first_to_roll = ludo->circle.turn;
}

static void retire(void *state, int side)
{
    struct ludo *ludo = state;
    memset(ludo->at[side], LUDO_YARD, sizeof ludo->at[side]);
    if (circle_retire(&ludo->circle, side))
        put_die_away(ludo);
}

/* Tokens at home come before any distance, so that whoever has them all there is first. */
static int standing(const struct ludo *ludo, int side)
{
    int distance = 0;
    for (int token = 0; token < ludo->tokens; token++)
        distance += MIN(ludo->at[side][token], LUDO_HOME) - LUDO_YARD;
    return ludo_tokens_home(ludo, side) * LUDO_MAX_TOKENS * LUDO_END + distance;
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct ludo *ludo = state;
    int scores[GAME_MAX_SIDES] = {0};
    for (int side = 0; side < ludo->circle.sides; side++)
        scores[side] = standing(ludo, side);
    circle_rank(&ludo->circle, scores, outcome);
    outcome->reason = ludo->ending == LUDO_ALL_HOME ? "home" : "limit";
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct ludo *ludo = state;
    if (ludo->die == 0)
        snprintf(text, MOVE_TEXT_SIZE, "%d", move);
    else if (move == LUDO_PASS)
        text_copy(text, MOVE_TEXT_SIZE, "pass");
    else
        race_piece_word(ludo->circle.turn, move, text);
}

static bool read_token(const struct ludo *ludo, const char *typed, move_t *token)
{
    if (text_lower_char(typed[0]) == ludo_game.sides[ludo->circle.turn].name[0])
        typed += typed[1] == ' ' ? 2 : 1;
    *token = typed[0] - '1';
    return *token >= 0 && *token < ludo->tokens && typed[1] == '\0';
}

static void suggest_moves(const struct ludo *ludo, struct buf *why)
{
    struct move_list moves = {0};
    legal(ludo, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        move_text(ludo, moves.at[i], text);
        buf_printf(why, "%s%s", i == 0 ? " Type " : i + 1 < moves.count ? ", " : " or ", text);
    }
    buf_add_char(why, '.');
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct ludo *ludo = state;
    if (strcasecmp(typed, "pass") == 0) {
        *move = LUDO_PASS;
        if (!can_move(ludo))
            return true;
        buf_add_text(why, "You must move when you can.");
    } else if (read_token(ludo, typed, move)) {
        if (!obstacle(ludo, *move))
            return true;
        buf_printf(why, "Token %d %s.", *move + 1, obstacle(ludo, *move));
    } else {
        buf_add_text(why, "That is not one of your tokens.");
    }
    suggest_moves(ludo, why);
    return false;
}

/* How many tokens of other sides could reach a square of the track with one roll. */
static int threats(const struct ludo *ludo, int side, int square)
{
    int count = 0;
    for (int other = 0; other < ludo->circle.sides; other++) {
        int goal = (square - track_square(ludo, other, 0) + LUDO_TRACK) % LUDO_TRACK;
        for (int token = 0; token < ludo->tokens && other != side; token++) {
            int at = (int)ludo->at[other][token];
            count += at != LUDO_YARD && at < goal && goal <= at + SIX;
        }
    }
    return count;
}

static double token_worth(const struct ludo *ludo, int side, int at)
{
    if (!is_on_track(at))
        return at == LUDO_YARD ? 0 : ENTRY_WORTH + at + HOME_WORTH;
    int safe_rolls = MAX(0, SIX - threats(ludo, side, track_square(ludo, side, at)));
    return (double)((ENTRY_WORTH + at) * safe_rolls) / SIX;
}

static double evaluate(const void *state, int side)
{
    const struct ludo *ludo = state;
    double strengths[GAME_MAX_SIDES] = {0};
    for (int each = 0; each < ludo->circle.sides; each++)
        for (int token = 0; token < ludo->tokens; token++)
            strengths[each] += token_worth(ludo, each, ludo->at[each][token]) / telling_lead;
    return circle_share(&ludo->circle, strengths, side);
}

const struct game ludo_game = {
    .id = "ludo",
    .title = "Ludo",
    .rules =
        "Race your tokens clockwise once round the track, from the arrow beside your yard into "
        "the home column marked with your letter. The first side with all its tokens in its "
        "column wins. The rest are placed by tokens at home, then by distance covered.\n"
        "One token each begins on the track; the others need a 6 to leave the yard. The die "
        "is rolled for you, and you must move a token that many squares if you can. A 6 earns "
        "another roll. Landing on another side's token sends it back to its yard.\n"
        "House rules: no square is safe. Tokens jump over each other, but may not land on "
        "their own side or go past the end of the column. A roll with no move passes by "
        "itself, though after a long run of them you are asked to pass. After 500 rolls for "
        "each side that began, the round ends as it stands.\n"
        "To move, type a token's name (r1) or just its number (1).\n",
    .rules_version = 1,
    .sides = RACE_SIDES,
    .options =
        {
            [PLAYERS] = {.name = "players",
                         .help = "Sides in the race",
                         .type = OPTION_INT,
                         .min = 2,
                         .max = LUDO_CORNERS,
                         .fallback = 2},
            [TOKENS] = {.name = "tokens",
                        .help = "Tokens for each side; fewer make a shorter race",
                        .type = OPTION_INT,
                        .min = 2,
                        .max = LUDO_MAX_TOKENS,
                        .fallback = LUDO_MAX_TOKENS},
        },
    .endings = race_endings,
    .state_size = sizeof(struct ludo),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = display_ludo,
    .uses_chance = true,
    .side_count = side_count,
    .parse = parse,
    .retire = retire,
    .evaluate = evaluate,
};
