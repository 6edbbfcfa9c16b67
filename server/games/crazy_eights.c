/* Crazy Eights. Chance picks each card as it is needed, so the only secrets are the hands. */
#include "base/text.h"
#include "games/cards.h"
#include "games/circle.h"

enum { MAX_PLAYERS = 5 };
enum { PLAYERS };
enum { EIGHT = 8, HAND_FOR_TWO = 7, HAND_FOR_MORE = 5 };

/* A side's move is one of these, or a card and the suit to follow it, packed by `play_of`. Chance's
 * is a card. */
enum { TAKE = CARDS_IN_PACK * SUIT_COUNT, PASS };

enum phase { DEALING, TURNING_UP, CHOOSING, TAKING, GONE_OUT, BLOCKED };

/* What one card fewer and one eight more are worth to `evaluate`. */
static const double card_worth = 0.4, eight_worth = 0.3;

struct eights {
    cards_t hands[MAX_PLAYERS]; /* a retired side's stays where it is, unseen */
    cards_t stock;
    cards_t pile;
    struct circle circle;
    uint8_t phase;                   /* enum phase */
    uint8_t top;                     /* of the pile, or NO_CARD */
    uint8_t suit;                    /* to follow */
    uint8_t passes;                  /* in a row */
    uint8_t just_taken[MAX_PLAYERS]; /* on that side's last turn, or NO_CARD; a secret too */
    int8_t last_side;                /* or SIDE_NONE */
    uint8_t last_move;
};

static const char *const titles[MAX_PLAYERS] = {"Red", "Blue", "Green", "Yellow", "Purple"};

static move_t play_of(int card, enum suit suit)
{
    return card * SUIT_COUNT + (int)suit;
}

static int card_of(move_t play)
{
    return play / SUIT_COUNT;
}

static enum suit suit_of(move_t play)
{
    return (enum suit)(play % SUIT_COUNT);
}

static size_t side_count(const struct game_options *options)
{
    return (size_t)options->value[PLAYERS];
}

static void start(void *state, const struct game_options *options)
{
    struct eights *game = state;
    game->circle.sides = (uint8_t)options->value[PLAYERS];
    game->stock = CARDS_PACK;
    game->top = NO_CARD;
    game->last_side = SIDE_NONE;
    memset(game->just_taken, NO_CARD, sizeof game->just_taken);
}

static int actor(const void *state)
{
    const struct eights *game = state;
    if (game->phase == GONE_OUT || game->phase == BLOCKED)
        return SIDE_NONE;
    return game->phase == CHOOSING ? game->circle.turn : SIDE_CHANCE;
}

/* Of the side to move. */
static cards_t playable(const struct eights *game)
{
    return game->hands[game->circle.turn] &
           (cards_of_suit(game->suit) | cards_of_rank(cards_rank(game->top)) |
            cards_of_rank(EIGHT));
}

static void add_side_moves(const struct eights *game, struct move_list *moves)
{
    for (cards_t rest = playable(game); rest;) {
        int card = cards_take_first(&rest);
        for (enum suit suit = 0; suit < SUIT_COUNT; suit++)
            if (cards_rank(card) == EIGHT || suit == cards_suit(card))
                move_list_add(moves, play_of(card, suit));
    }
    if (game->stock)
        move_list_add(moves, TAKE);
    else if (moves->count == 0)
        move_list_add(moves, PASS);
}

static void legal(const void *state, struct move_list *moves)
{
    const struct eights *game = state;
    if (game->phase == CHOOSING) {
        add_side_moves(game, moves);
        return;
    }
    cards_t rest = game->phase == TURNING_UP ? game->stock & ~cards_of_rank(EIGHT) : game->stock;
    while (rest)
        move_list_add(moves, cards_take_first(&rest));
}

static void lay_down(struct eights *game, int card, enum suit suit)
{
    game->pile |= cards_only(card);
    game->top = (uint8_t)card;
    game->suit = (uint8_t)suit;
}

static void apply_chance(struct eights *game, int card)
{
    int sides = game->circle.sides;
    int dealt = CARDS_IN_PACK - cards_count(game->stock);
    game->stock &= ~cards_only(card);
    if (game->phase == DEALING) {
        game->hands[dealt % sides] |= cards_only(card);
        if (dealt + 1 == sides * (sides == 2 ? HAND_FOR_TWO : HAND_FOR_MORE))
            game->phase = TURNING_UP;
        return;
    }
    if (game->phase == TURNING_UP) {
        lay_down(game, card, cards_suit(card));
    } else {
        game->hands[game->circle.turn] |= cards_only(card);
        game->just_taken[game->circle.turn] = (uint8_t)card;
        circle_pass_turn(&game->circle);
    }
    game->phase = CHOOSING;
}

static void apply_choice(struct eights *game, move_t move)
{
    int side = game->circle.turn;
    game->last_side = (int8_t)side;
    game->last_move = (uint8_t)move;
    game->just_taken[side] = NO_CARD;
    game->passes = move == PASS ? (uint8_t)(game->passes + 1) : 0;
    if (move == TAKE) {
        game->phase = TAKING;
        return;
    }
    if (move != PASS) {
        game->hands[side] &= ~cards_only(card_of(move));
        lay_down(game, card_of(move), suit_of(move));
    }
    if (!game->hands[side])
        game->phase = GONE_OUT;
    else if (game->passes == circle_playing_count(&game->circle))
        game->phase = BLOCKED;
    else
        circle_pass_turn(&game->circle);
}

static void apply(void *state, move_t move)
{
    struct eights *game = state;
    if (game->phase == CHOOSING)
        apply_choice(game, move);
    else
        apply_chance(game, move);
}

static void retire(void *state, int side)
{
    struct eights *game = state;
    game->passes = 0; /* one of them may have been this side's */
    if (circle_retire(&game->circle, side) && game->phase == TAKING)
        game->phase = CHOOSING;
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct eights *game = state;
    int scores[GAME_MAX_SIDES] = {0};
    for (int side = 0; side < game->circle.sides; side++)
        scores[side] = -cards_count(game->hands[side]);
    circle_rank(&game->circle, scores, outcome);
    outcome->reason = game->phase == GONE_OUT ? "out" : "blocked";
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct eights *game = state;
    if (game->phase != CHOOSING) {
        cards_word(move, text);
    } else if (move == TAKE || move == PASS) {
        text_copy(text, MOVE_TEXT_SIZE, move == TAKE ? "take" : "pass");
    } else {
        cards_word(card_of(move), text);
        if (cards_rank(card_of(move)) == EIGHT)
            stpcpy(stpcpy(text + strlen(text), " "), cards_suit_names[suit_of(move)]);
    }
}

static void move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    if (move == TAKE || move == PASS) {
        move_text(state, move, label);
        return;
    }
    cards_glyph(card_of(move), label);
    if (cards_rank(card_of(move)) == EIGHT)
        stpcpy(stpcpy(label + strlen(label), " "), cards_suit_names[suit_of(move)]);
}

static bool refuse(struct buf *why, const char *sentence)
{
    buf_add_text(why, sentence);
    return false;
}

static bool parse_play(const struct eights *game, const char *typed, move_t *move, struct buf *why)
{
    int card;
    enum suit suit;
    bool readable = cards_read_card(&typed, &card);
    bool names_suit = readable && cards_read_suit(&typed, &suit);
    if (!readable || *typed)
        return refuse(why, "That cannot be read as a move. Type a card (10h, qs), an eight and a "
                           "suit (8s hearts), or take.");
    char word[VIEW_WORD_SIZE];
    cards_word(card, word);
    if (!(game->hands[game->circle.turn] & cards_only(card))) {
        buf_printf(why, "You do not hold %s.", word);
    } else if (!(playable(game) & cards_only(card))) {
        cards_word(game->top, word);
        buf_printf(why, "That does not match. Play %s, the same rank as %s, or an eight.",
                   cards_suit_names[game->suit], word);
    } else if (names_suit && cards_rank(card) != EIGHT) {
        buf_add_text(why, "Only an eight names a suit.");
    } else if (!names_suit && cards_rank(card) == EIGHT &&
               cards_count(game->hands[game->circle.turn]) > 1) {
        buf_printf(why, "Name the suit to follow, as in %s hearts.", word);
    } else {
        *move = play_of(card, names_suit ? suit : cards_suit(card));
        return true;
    }
    return false;
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    static const char *const ways_to_take[] = {"take", "draw", "t", NULL};
    const struct eights *game = state;
    if (text_index(ways_to_take, typed) >= 0) {
        *move = TAKE;
        return game->stock || refuse(why, "The stock is empty. Play a card, or else pass.");
    }
    if (strcasecmp(typed, "pass") != 0)
        return parse_play(game, typed, move, why);
    *move = PASS;
    if (game->stock)
        return refuse(why, "You cannot pass while there is a stock. Play a card, or type take.");
    return !playable(game) || refuse(why, "You cannot pass, as you hold a card that matches.");
}

static void add_table(const struct eights *game, struct view *view)
{
    struct view_row *stock = view_add_row(view, "Stock");
    if (game->stock)
        text_copy(view_add_item(stock)->word, VIEW_WORD_SIZE, "take");
    struct view_row *pile = view_add_row(view, "Pile");
    if (game->top == NO_CARD)
        return;
    cards_show(game->top, pile);
    view_add_value(view, "Suit", "%s", cards_suit_names[game->suit]);
    if (cards_rank(game->top) == EIGHT)
        cards_show_suit(game->suit, view_add_row(view, "Named suit"));
}

/* In order, but with a card just taken at the end, where its owner will notice it. */
static void add_hand(const struct eights *game, int side, struct view *view)
{
    struct view_row *row = view_add_row(view, "Your hand");
    row->secret = true;
    int just_taken = game->just_taken[side];
    for (cards_t rest = game->hands[side] & ~cards_only(just_taken); rest;) {
        int card = cards_take_first(&rest);
        cards_word(card, cards_show(card, row)->word);
    }
    if (just_taken != NO_CARD)
        cards_word(just_taken, cards_show(just_taken, row)->word);
}

static struct view_value *add_count(const char *label, cards_t cards, struct view *view)
{
    int count = cards_count(cards);
    return view_add_value(view, label, "%d card%s", count, count == 1 ? "" : "s");
}

static void note_last_move(const struct eights *game, struct view *view)
{
    const char *title = titles[game->last_side];
    char card[VIEW_WORD_SIZE];
    cards_word(game->top, card);
    if (game->last_move == TAKE)
        view_add_note(view, "%s took a card.", title);
    else if (game->last_move == PASS)
        view_add_note(view, "%s passed.", title);
    else if (cards_rank(game->top) == EIGHT)
        view_add_note(view, "%s played %s and named %s.", title, card,
                      cards_suit_names[game->suit]);
    else
        view_add_note(view, "%s played %s.", title, card);
    if (game->phase == BLOCKED)
        view_add_note(view, "Nobody can play, so the fewest cards win.");
}

extern const struct game crazy_eights_game;

static void view(const void *state, int viewer, struct view *view)
{
    const struct eights *game = state;
    view_add_choice(view, "clubs", "Clubs");
    view_add_choice(view, "diamonds", "Diamonds");
    view_add_choice(view, "spades", "Spades");
    view_add_choice(view, "hearts", "Hearts");
    view_add_choice(view, "take", "Take a card");
    view_add_choice(view, "pass", "Pass");
    add_table(game, view);
    if (viewer != SIDE_NONE)
        add_hand(game, viewer, view);
    add_count("Stock", game->stock, view);
    for (int side = 0; side < game->circle.sides; side++) {
        struct view_value *count = circle_is_playing(&game->circle, side)
                                       ? add_count(titles[side], game->hands[side], view)
                                       : view_add_value(view, titles[side], "retired");
        count->side = crazy_eights_game.sides[side].name;
    }
    if (game->last_side != SIDE_NONE)
        note_last_move(game, view);
}

static void resample(void *state, int viewer, struct rng *rng)
{
    struct eights *game = state;
    game->stock = CARDS_PACK & ~game->pile & ~(viewer == SIDE_NONE ? 0 : game->hands[viewer]);
    for (int side = 0; side < game->circle.sides; side++) {
        if (side == viewer)
            continue;
        game->hands[side] = cards_take_random(&game->stock, cards_count(game->hands[side]), rng);
        game->just_taken[side] = NO_CARD;
    }
}

static double evaluate(const void *state, int side)
{
    const struct eights *game = state;
    double strengths[GAME_MAX_SIDES] = {0};
    for (int each = 0; each < game->circle.sides; each++)
        strengths[each] = eight_worth * cards_count(game->hands[each] & cards_of_rank(EIGHT)) -
                          card_worth * cards_count(game->hands[each]);
    if (game->phase == TAKING)
        strengths[game->circle.turn] -= card_worth;
    return circle_share(&game->circle, strengths, side);
}

const struct game crazy_eights_game = {
    .id = "crazy-eights",
    .title = "Crazy Eights",
    .rules = "Be the first to play all your cards. Two sides get seven each, and more get five. On "
             "your turn, play a card that matches the top of the pile by suit or by rank. An eight "
             "goes on anything, and names the suit to follow. The rest are placed by how few cards "
             "they hold.\n"
             "House rules: the pile never begins with an eight. Instead of playing you may take "
             "one card from the stock, which ends your turn. The pile is not shuffled back in: "
             "once the stock is empty you must play if you can, and otherwise pass. If everyone "
             "passes in a row, the fewest cards win.\n"
             "To move, type a card (10h, qs, ad), an eight and a suit (8s hearts), take, or "
             "pass.\n",
    .rules_version = 1,
    .sides = {{"red", COLOR_RED},
              {"blue", COLOR_BLUE},
              {"green", COLOR_GREEN},
              {"yellow", COLOR_YELLOW},
              {"purple", COLOR_MAGENTA}},
    .options = {[PLAYERS] = {.name = "players",
                             .help = "Sides at the table",
                             .type = OPTION_INT,
                             .min = 2,
                             .max = MAX_PLAYERS,
                             .fallback = 2}},
    .endings =
        (const struct game_ending[]){
            {"out", .how = "by going out first"},
            {"blocked", .how = "as the game is blocked"},
            {0},
        },
    .state_size = sizeof(struct eights),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = view,
    .uses_chance = true,
    .views_differ = true,
    .side_count = side_count,
    .parse = parse,
    .move_label = move_label,
    .resample = resample,
    .retire = retire,
    .evaluate = evaluate,
};
