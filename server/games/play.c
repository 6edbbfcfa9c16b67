#include "games/play.h"

#include <ctype.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"

void play_legal(const struct game *game, const void *state, struct move_list *moves)
{
    moves->count = 0;
    if (game->actor(state) != SIDE_NONE)
        game->legal(state, moves);
}

void play_amounts(const struct game *game, const void *state, struct amount_list *amounts)
{
    amounts->count = 0;
    if (game->amounts && game->actor(state) >= 0)
        game->amounts(state, amounts);
}

int play_turn_in_progress(const struct game *game, const void *state)
{
    return game->turn_in_progress ? game->turn_in_progress(state) : SIDE_NONE;
}

/* The amount whose word the text has before a number, which goes to `*number`. */
static bool find_amount(const struct game *game, const void *state, const char *text,
                        struct amount *amount, int64_t *number)
{
    struct amount_list amounts;
    play_amounts(game, state, &amounts);
    for (size_t i = 0; i < amounts.count; i++) {
        *amount = amounts.at[i];
        size_t len = strlen(amount->word);
        if (strncasecmp(text, amount->word, len) == 0 &&
            text_to_int(text + len + (text[len] == ' '), INT64_MIN, INT64_MAX, number))
            return true;
    }
    return false;
}

static bool move_of_amount(struct amount amount, int64_t number, move_t *move)
{
    if (number < amount.min || number > amount.max)
        return false;
    *move = amount.first + (move_t)(number - amount.min);
    return true;
}

static bool same_but_for_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (text_lower_char(*a) != text_lower_char(*b))
            return false;
        if (*a == '\0')
            return true;
    }
}

bool play_find_move(const struct game *game, const void *state, const char *text, move_t *move)
{
    struct amount amount;
    int64_t number;
    if (find_amount(game, state, text, &amount, &number))
        return move_of_amount(amount, number, move);

    struct move_list moves;
    play_legal(game, state, &moves);
    size_t matches = 0;
    for (size_t i = 0; i < moves.count; i++) {
        char legal[MOVE_TEXT_SIZE];
        game->move_text(state, moves.at[i], legal);
        if (!same_but_for_spaces(legal, text))
            continue;
        *move = moves.at[i];
        if (strcmp(legal, text) == 0)
            return true;
        matches++; /* "1 12" and "11 2" differ only by a space */
    }
    return matches == 1;
}

/* Trims, respells in ASCII and leaves single spaces. False for what no move can be: nothing, too
 * much, or a character that has no such spelling, which goes to `*stray`. */
static bool tidy(const char *typed, char tidied[TYPED_MOVE_SIZE], int32_t *stray)
{
    char *plain = alloc_text(typed);
    text_respell(plain);
    size_t len = 0;
    const char *at = plain;
    for (bool gap = false; *at; at++) {
        if (isspace((unsigned char)*at)) {
            gap = len > 0;
            continue;
        }
        if (*at < '!' || *at > '~')
            text_decode(at, strlen(at), stray);
        if (*stray || len + 2 >= TYPED_MOVE_SIZE)
            break;
        if (gap)
            tidied[len++] = ' ';
        tidied[len++] = *at;
        gap = false;
    }
    tidied[len] = '\0';
    bool is_whole = *at == '\0';
    free(plain);
    return is_whole && len > 0;
}

static bool refuse(const struct game *game, const void *state, const char *fault, struct buf *why)
{
    struct move_list moves;
    char example[MOVE_TEXT_SIZE];
    play_legal(game, state, &moves);
    assert(moves.count > 0);
    game->move_text(state, moves.at[0], example);
    buf_printf(why, "%s Try something like %s.", fault, example);
    return false;
}

bool play_read_move(const struct game *game, const void *state, const char *typed, move_t *move,
                    struct buf *why)
{
    char tidied[TYPED_MOVE_SIZE];
    int32_t stray = 0;
    if (!tidy(typed, tidied, &stray)) {
        if (stray > 0)
            buf_printf(why, "No move has the character U+%04X. ", (unsigned)stray);
        return refuse(game, state, "That cannot be read as a move.", why);
    }
    struct amount amount;
    int64_t number;
    if (find_amount(game, state, tidied, &amount, &number)) {
        if (move_of_amount(amount, number, move))
            return true;
        buf_printf(why, "After %s, give a number from %d to %d.", amount.word, amount.min,
                   amount.max);
        return false;
    }
    if (game->parse)
        return game->parse(state, tidied, move, why);
    return play_find_move(game, state, tidied, move) ||
           refuse(game, state, "That is not a legal move here.", why);
}

void play_label(const struct game *game, const void *state, move_t move,
                char label[MOVE_LABEL_SIZE])
{
    if (game->move_label)
        game->move_label(state, move, label);
    else
        game->move_text(state, move, label);
}

bool play_mask(const struct game *game, const void *state, move_t move, struct shown_move *shown)
{
    if (!game->secret_text || !game->secret_text(state, move, shown->text))
        return false;
    memcpy(shown->label, shown->text, sizeof shown->text);
    return true;
}

struct shown_move play_show(const struct game *game, const void *state, move_t move, bool may_know)
{
    struct shown_move shown = {0};
    if (may_know || !play_mask(game, state, move, &shown)) {
        game->move_text(state, move, shown.text);
        play_label(game, state, move, shown.label);
    }
    return shown;
}

move_t play_chance(const struct game *game, const void *state, uint64_t random)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    assert(moves.count > 0);
    if (!game->chance_weight)
        return moves.at[random % moves.count];

    uint64_t total = 0;
    for (size_t i = 0; i < moves.count; i++)
        total += game->chance_weight(state, moves.at[i]);
    assert(total > 0);
    uint64_t rest = random % total;
    size_t chosen = 0;
    while (chosen + 1 < moves.count && rest >= game->chance_weight(state, moves.at[chosen]))
        rest -= game->chance_weight(state, moves.at[chosen++]);
    return moves.at[chosen];
}

static const struct game_ending *find_ending(const struct game_ending *ending, const char *reason)
{
    while (ending->reason && strcmp(ending->reason, reason) != 0)
        ending++;
    return ending->reason ? ending : NULL;
}

const struct game_ending *play_ending(const struct game *game, const char *reason)
{
    static const struct game_ending of_rooms[] = {
        {"resigned", .how = "by resignation"},
        {REASON_TIMEOUT, .how = "on time",
         .drawn = "Time ran out, but the other side could not have won: a draw."},
        {REASON_ABORTED, .how = "as it was aborted", .drawn = "The round was aborted."},
        {"agreed", .how = "by agreement"},
        {REASON_ABANDONED, .how = "by forfeit"},
        {REASON_CLOSED, .how = "as the room was closed"},
        {0},
    };
    const struct game_ending *ending = find_ending(game->endings, reason);
    return ending ? ending : find_ending(of_rooms, reason);
}

bool outcome_is_draw(const struct outcome *outcome)
{
    return memchr(outcome->place, 1, sizeof outcome->place) == NULL;
}

struct outcome play_outcome(const struct game *game, const void *state, size_t sides)
{
    struct outcome outcome = {0};
    game->outcome(state, &outcome);
    for (size_t side = 0; side < sides && !outcome_is_draw(&outcome); side++)
        if (outcome.place[side] == 0)
            outcome.place[side] = 2;
    return outcome;
}

void play_view(const struct game *game, const void *state, int viewer, struct view *view)
{
    view_clear(view);
    game->view(state, viewer, view);
}

void play_open_view(const struct game *game, const void *state, int viewer, struct view *view)
{
    view_clear(view);
    (game->open_view ? game->open_view : game->view)(state, viewer, view);
}

void play_offer_forced_move(const struct game *game, const void *state, struct view *view)
{
    static_assert(sizeof view->usual >= MOVE_TEXT_SIZE, "it holds any move");
    if (game->actor(state) < 0)
        return;
    struct move_list moves;
    play_legal(game, state, &moves);
    if (moves.count != 1)
        return;
    char label[MOVE_LABEL_SIZE];
    game->move_text(state, moves.at[0], view->usual);
    play_label(game, state, moves.at[0], label);
    text_copy(view->usual_label, sizeof view->usual_label, label);
}

bool outcome_is_void(const struct outcome *outcome)
{
    return outcome_is_draw(outcome) && (strcmp(outcome->reason, REASON_CLOSED) == 0 ||
                                        strcmp(outcome->reason, REASON_ABORTED) == 0 ||
                                        strcmp(outcome->reason, REASON_ABANDONED) == 0);
}
