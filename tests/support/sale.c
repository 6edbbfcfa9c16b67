#include "tests/support/sale.h"

#include <stdio.h>

#include "base/text.h"
#include "tests/support/test.h"

enum { PLAYERS };

static size_t side_count(const struct game_options *options)
{
    return (size_t)options->value[PLAYERS];
}

static void start(void *state, const struct game_options *options)
{
    struct sale *sale = state;
    sale->circle.sides = (uint8_t)side_count(options);
}

static int actor(const void *state)
{
    const struct sale *sale = state;
    return sale->bids[sale->circle.turn] > 0 ? SIDE_NONE : sale->circle.turn;
}

static int turn_in_progress(const void *state)
{
    const struct sale *sale = state;
    return sale->hands[sale->circle.turn] > 0 ? actor(sale) : SIDE_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    if (turn_in_progress(state) == SIDE_NONE) {
        move_list_add(moves, SALE_LEFT);
        move_list_add(moves, SALE_RIGHT);
        return;
    }
    move_list_add(moves, SALE_LEAST_BID);
    move_list_add(moves, SALE_MIDDLE_BID);
    move_list_add(moves, SALE_MOST_BID);
}

static void amounts(const void *state, struct amount_list *amounts)
{
    if (turn_in_progress(state) != SIDE_NONE)
        amount_list_add(amounts,
                        (struct amount){"bid", SALE_LEAST_BID, SALE_MOST_BID, SALE_LEAST_BID});
}

static void apply(void *state, move_t move)
{
    struct sale *sale = state;
    if (move >= SALE_LEFT) {
        sale->hands[sale->circle.turn] = (uint8_t)move;
        return;
    }
    sale->bids[sale->circle.turn] = (uint8_t)move;
    circle_pass_turn(&sale->circle);
}

static void retire(void *state, int side)
{
    struct sale *sale = state;
    circle_retire(&sale->circle, side);
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct sale *sale = state;
    int nearness[GAME_MAX_SIDES];
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        nearness[side] = -abs(sale->bids[side] - SALE_PRICE);
    circle_rank(&sale->circle, nearness, outcome);
    outcome->reason = "nearest";
}

static const char *hand_word(move_t hand)
{
    return hand == SALE_LEFT ? "left" : "right";
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    (void)state;
    if (move >= SALE_LEFT)
        text_copy(text, MOVE_TEXT_SIZE, hand_word(move));
    else
        snprintf(text, MOVE_TEXT_SIZE, "bid %d", move);
}

static bool secret_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    (void)state;
    text_copy(text, MOVE_TEXT_SIZE, "hidden");
    return move >= SALE_LEFT;
}

static void resample(void *state, int viewer, struct rng *rng)
{
    struct sale *sale = state;
    for (int side = 0; side < sale->circle.sides; side++)
        if (side != viewer && sale->hands[side] > 0)
            sale->hands[side] = rng_below(rng, 2) ? SALE_LEFT : SALE_RIGHT;
}

static void add_bids(const struct sale *sale, struct view *view)
{
    static const char *const heads[] = {"Side", "Bid", NULL};
    struct view_table *table = view_add_table(view, "Bids", heads);
    for (int side = 0; side < sale->circle.sides; side++) {
        struct view_table_row *row = view_add_table_row(table);
        view_set_cell(row, 0, "%s", sale_game.sides[side].name);
        view_set_cell(row, 1, "%d", sale->bids[side]);
    }
}

static void add_hands(const struct sale *sale, int viewer, struct view *view)
{
    static const char *const heads[] = {"Hand", "Holds", NULL};
    struct view_table *table = view_add_table(view, NULL, heads);
    for (move_t hand = SALE_LEFT; hand <= SALE_RIGHT; hand++) {
        struct view_table_row *row = view_add_table_row(table);
        text_copy(row->word, sizeof row->word, hand_word(hand));
        view_set_cell(row, 0, "%s", row->word);
        if (viewer != SIDE_NONE && sale->hands[viewer] == hand)
            view_set_cell(row, 1, "the coin");
    }
}

static void view(const void *state, int viewer, struct view *view)
{
    view_add_choice(view, "bid", "Bid");
    add_bids(state, view);
    add_hands(state, viewer, view);
}

const struct game sale_game = {
    .id = "sale",
    .title = "Sale",
    .rules = "Hide a coin, and then bid. The bid nearest to the price wins.\n",
    .rules_version = 1,
    .sides = {{.name = "a"},
              {.name = "b"},
              {.name = "c"},
              {.name = "d"},
              {.name = "e"},
              {.name = "f"},
              {.name = "g"},
              {.name = "h"}},
    .options = {[PLAYERS] = {.name = "players",
                             .help = "Bidders",
                             .type = OPTION_INT,
                             .min = 2,
                             .max = GAME_MAX_SIDES,
                             .fallback = 2}},
    .endings = (const struct game_ending[]){{"nearest", .how = "by the nearest bid"}, {0}},
    .state_size = sizeof(struct sale),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = view,
    .views_differ = true,
    .side_count = side_count,
    .turn_in_progress = turn_in_progress,
    .amounts = amounts,
    .secret_text = secret_text,
    .resample = resample,
    .retire = retire,
};

struct variant sale_variant(const struct game *game, int sides)
{
    struct variant variant = variant_begin(game);
    struct buf why = {0};
    assert_true(variant_set(&variant, PLAYERS, sides));
    assert_int_equal(variant_settle(&variant, &why), -1);
    return variant;
}
