/* The course of a round of Pardon. Chance picks each card as it is drawn, so the pack has no order
 * and the game no secrets. */
#include "games/pardon/pardon.h"

#include "games/pardon/display.h"
#include "games/pardon/notation.h"
#include "games/pardon/uses.h"

enum { PLAYERS };

/* What leaving the start and reaching the lane are worth, in squares, to `evaluate`. */
enum { ENTRY_WORTH = 10, SAFETY_WORTH = 10 };

/* The lead, in squares, that makes a side e times as likely to win as another. */
static const double telling_lead = 40;

static size_t side_count(const struct game_options *options)
{
    return (size_t)options->value[PLAYERS];
}

static void start(void *state, const struct game_options *options)
{
    struct pardon *game = state;
    int sides = options->value[PLAYERS];
    game->track.circle.sides = (uint8_t)sides;
    game->draws_left = (uint16_t)(PARDON_DRAWS_PER_SIDE * sides);
    memset(game->track.places, PLACE_START, sizeof game->track.places);
    for (int side = 0; side < sides; side++)
        game->track.places[pawn_of(side, 0)] = PLACE_ENTRY;
}

static int actor(const void *state)
{
    const struct pardon *game = state;
    if (game->ending != PARDON_PLAYING)
        return SIDE_NONE;
    return game->card == CARD_NONE ? SIDE_CHANCE : game->track.circle.turn;
}

static int turn_in_progress(const void *state)
{
    const struct pardon *game = state;
    return game->steps_owed > 0 ? game->track.circle.turn : SIDE_NONE;
}

static uint32_t copies_in_pack(const void *state, move_t card)
{
    const struct pardon *game = state;
    return PARDON_CARD_COPIES - (uint32_t)game->drawn[card];
}

static void legal(const void *state, struct move_list *moves)
{
    const struct pardon *game = state;
    if (game->card == CARD_NONE) {
        for (int card = 1; card <= CARD_PARDON; card++)
            if (copies_in_pack(game, card) > 0)
                move_list_add(moves, card);
        return;
    }
    uses_add_legal(game, moves);
    if (moves->count == 0)
        move_list_add(moves, USE_PASS);
}

static void discard(struct pardon *game)
{
    game->card = CARD_NONE;
    game->steps_owed = 0;
    if (game->ending == PARDON_PLAYING && game->draws_left == 0)
        game->ending = PARDON_OUT_OF_DRAWS;
}

static void end_turn(struct pardon *game)
{
    circle_pass_turn(&game->track.circle);
    discard(game);
}

static void take_from_pack(struct pardon *game, int card)
{
    game->drawn[card]++;
    for (int each = 1; each <= CARD_PARDON; each++)
        if (copies_in_pack(game, each) > 0)
            return;
    memset(game->drawn, 0, sizeof game->drawn);
}

/* A card that allows no move passes by itself while the notes have room for it. After that the side
 * is asked to pass, so that no card goes unseen. */
static void draw_card(struct pardon *game, int card)
{
    take_from_pack(game, card);
    game->card = (uint8_t)card;
    game->draws_left--;
    struct pardon_news *news = &game->news;
    struct move_list moves;
    moves.count = 0;
    uses_add_legal(game, &moves);
    if (moves.count > 0 || news->unused_count == PARDON_MAX_UNUSED)
        return;
    news->unused[news->unused_count++] = (struct unused_card){game->track.circle.turn, game->card};
    end_turn(game);
}

static void use_card(struct pardon *game, struct pawn_move use)
{
    struct track *track = &game->track;
    game->news = (struct pardon_news){
        .card = game->card,
        .side = track->circle.turn,
        .move = use,
        .from = track->places[use.pawn],
    };
    game->steps_owed = (uint8_t)uses_steps_left(game, use);
    if (use.action != ACTION_PASS)
        game->news.aftermath = track_move(track, use);
    if (track_count(track, track->circle.turn, PLACE_HOME) == RACE_PIECES)
        game->ending = PARDON_ALL_HOME;
    if (game->steps_owed == 0)
        end_turn(game);
}

static void apply(void *state, move_t move)
{
    struct pardon *game = state;
    if (game->card == CARD_NONE)
        draw_card(game, move);
    else
        use_card(game, use_of_move(move));
}

static void retire(void *state, int side)
{
    struct pardon *game = state;
    memset(&game->track.places[pawn_of(side, 0)], PLACE_START, RACE_PIECES);
    if (circle_retire(&game->track.circle, side))
        discard(game);
}

/* A pawn at home counts for more than all the distance that the others can cover. */
static void outcome(const void *state, struct outcome *outcome)
{
    const struct pardon *game = state;
    int scores[GAME_MAX_SIDES] = {0};
    for (int pawn = 0; pawn < TRACK_PAWNS; pawn++) {
        int place = track_place(&game->track, pawn);
        scores[pawn_side(pawn)] += place == PLACE_HOME ? RACE_PIECES * PLACE_HOME : place;
    }
    circle_rank(&game->track.circle, scores, outcome);
    outcome->reason = game->ending == PARDON_ALL_HOME ? "home" : "limit";
}

static int worth_of(int place)
{
    if (place == PLACE_START)
        return 0;
    return ENTRY_WORTH + place + (place >= PLACE_LANE ? SAFETY_WORTH : 0);
}

static double evaluate(const void *state, int side)
{
    const struct pardon *game = state;
    double strengths[GAME_MAX_SIDES] = {0};
    for (int pawn = 0; pawn < TRACK_PAWNS; pawn++)
        strengths[pawn_side(pawn)] += worth_of(track_place(&game->track, pawn)) / telling_lead;
    return circle_share(&game->track.circle, strengths, side);
}

const struct game pardon_game = {
    .id = "pardon",
    .title = "Pardon",
    .rules =
        "Race your four pawns clockwise round the track, up the lane marked with your letter and "
        "home, which takes an exact count. One begins on the track and three in the start. The "
        "first side with all four home wins; the rest are placed by pawns at home, then by "
        "distance.\n"
        "A card is drawn for you, and you must use it if you can. A number moves a pawn that far "
        "forward, but a 4 moves it backward, even past its own lane. A 1, 2 or 3 may bring a pawn "
        "out instead. A 7 may be split between two pawns. A 9 may go 1 backward instead, and a 10 "
        "may swap your pawn with a rival's on the track. A Pardon puts a pawn from your start in "
        "the place of a rival's on the track. The pack has four of each card.\n"
        "Landing on a rival bumps it to its start; you may not land on your own. A pawn that "
        "lands on an arrow slides three squares, and bumps every pawn on the way, yours too. After "
        "400 cards for each side that began, the round ends as it stands.\n"
        "To move, type a pawn (r1, or just 1). Where it has a choice, add the squares (r1 3), "
        "reverse (r1 reverse) or the rival (r1 b2).\n",
    .rules_version = 1,
    .sides = RACE_SIDES,
    .options = {[PLAYERS] = {.name = "players",
                             .help = "Sides in the race",
                             .type = OPTION_INT,
                             .min = 2,
                             .max = RACE_CORNERS,
                             .fallback = 2}},
    .endings = race_endings,
    .state_size = sizeof(struct pardon),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = pardon_move_text,
    .view = display_pardon,
    .uses_chance = true,
    .side_count = side_count,
    .parse = pardon_parse,
    .move_label = pardon_move_label,
    .turn_in_progress = turn_in_progress,
    .chance_weight = copies_in_pack,
    .retire = retire,
    .evaluate = evaluate,
};
