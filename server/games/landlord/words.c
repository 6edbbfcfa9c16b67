#include "games/landlord/words.h"

#include <stdio.h>
#include <strings.h>

#include "base/text.h"
#include "games/landlord/moves.h"

static void write_side_move(move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct verb_form *form = &landlord_verbs[landlord_verb(move)];
    int argument = landlord_argument(move);
    switch (form->argument) {
    case ARGUMENT_NONE:
        text_copy(text, MOVE_TEXT_SIZE, form->word);
        break;
    case ARGUMENT_DEED:
        snprintf(text, MOVE_TEXT_SIZE, "%s %s", form->word, town_squares[argument].word);
        break;
    case ARGUMENT_SIDE:
        snprintf(text, MOVE_TEXT_SIZE, "%s %s", form->word, landlord_game.sides[argument].name);
        break;
    case ARGUMENT_SUM:
        snprintf(text, MOVE_TEXT_SIZE, "%s %d", form->word, argument);
        break;
    }
}

void landlord_move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct landlord *round = state;
    enum pack pack = landlord_pack_at(landlord_here(round));
    if (round->phase == PHASE_DICE)
        snprintf(text, MOVE_TEXT_SIZE, "%d %d", landlord_die(move, 0), landlord_die(move, 1));
    else if (round->phase == PHASE_CARD)
        text_copy(text, MOVE_TEXT_SIZE, pack_cards[pack][move].word);
    else
        write_side_move(move, text);
}

void landlord_move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    static const char *const phrases[VERB_COUNT] = {
        [VERB_ROLL] = "Roll",
        [VERB_BAIL] = "Pay bail",
        [VERB_WRIT] = "Use a writ",
        [VERB_BUY] = "Buy",
        [VERB_AUCTION] = "Auction",
        [VERB_PASS] = "Pass",
        [VERB_BID] = "Bid",
        [VERB_BUILD] = "Build on",
        [VERB_REDEEM] = "Redeem",
        [VERB_SELL] = "Sell a house on",
        [VERB_MORTGAGE] = "Mortgage",
        [VERB_TRADE] = "Trade with",
        [VERB_SEND] = "Send the offer",
        [VERB_GIVE] = "Offer",
        [VERB_TAKE] = "Ask for",
        [VERB_PAY] = "Offer",
        [VERB_ASK] = "Ask for",
        [VERB_CANCEL] = "Cancel the offer",
        [VERB_REFUSE] = "Refuse the trade",
        [VERB_AGREE] = "Agree to the trade",
    };
    enum verb verb = landlord_verb(move);
    enum argument kind = landlord_verbs[verb].argument;
    int argument = landlord_argument(move);
    const char *phrase = phrases[verb];
    if (verb == VERB_BUY || verb == VERB_AUCTION)
        snprintf(label, MOVE_LABEL_SIZE, "%s %s", phrase, town_squares[landlord_here(state)].name);
    else if (kind == ARGUMENT_DEED)
        snprintf(label, MOVE_LABEL_SIZE, "%s %s", phrase, town_squares[argument].name);
    else if (kind == ARGUMENT_SIDE)
        snprintf(label, MOVE_LABEL_SIZE, "%s %s", phrase, landlord_title(argument));
    else if (kind == ARGUMENT_SUM)
        snprintf(label, MOVE_LABEL_SIZE, "%s $%d", phrase, argument);
    else
        text_copy(label, MOVE_LABEL_SIZE, phrase);
}

/* VERB_COUNT for a word that is no verb. */
static enum verb find_verb(const char *word)
{
    if (strcasecmp(word, "r") == 0)
        return VERB_ROLL;
    if (strcasecmp(word, "unmortgage") == 0)
        return VERB_REDEEM;
    enum verb verb = 0;
    while (verb < VERB_COUNT && strcasecmp(word, landlord_verbs[verb].word) != 0)
        verb++;
    return verb;
}

static int find_side(const char *text)
{
    for (int side = 0; side < LANDLORD_MAX_SIDES; side++)
        if (strcasecmp(text, landlord_game.sides[side].name) == 0)
            return side;
    return SIDE_NONE;
}

/* Negative if the text is no argument of that kind. */
static int read_argument(enum argument kind, const char *text)
{
    int64_t sum;
    switch (kind) {
    case ARGUMENT_DEED:
        return town_find(text);
    case ARGUMENT_SIDE:
        return find_side(text);
    case ARGUMENT_SUM:
        return text_to_int(text + (*text == '$'), 0, LANDLORD_ARGUMENTS - 1, &sum) ? (int)sum : -1;
    default:
        return *text == '\0' ? 0 : -1;
    }
}

static void explain_form(const struct verb_form *form, struct buf *why)
{
    static const char *const wanted[] = {
        [ARGUMENT_NONE] = "nothing",
        [ARGUMENT_DEED] = "a deed, such as alder",
        [ARGUMENT_SIDE] = "a side, such as blue",
        [ARGUMENT_SUM] = "a sum, such as 50",
    };
    buf_printf(why, "After %s, type %s.", form->word, wanted[form->argument]);
}

static void suggest_verbs(const struct landlord *round, struct buf *why)
{
    struct move_list moves = {0};
    landlord_legal(round, &moves);
    enum verb last = landlord_verb(moves.at[moves.count - 1]);
    for (size_t i = 0; i < moves.count; i++) {
        enum verb verb = landlord_verb(moves.at[i]);
        if (i > 0 && verb == landlord_verb(moves.at[i - 1]))
            continue;
        buf_add_text(why, i == 0 ? " Try " : verb == last ? " or " : ", ");
        buf_add_text(why, landlord_verbs[verb].word);
    }
    buf_add_char(why, '.');
}

static bool refuse(const struct landlord *round, const char *reason, struct buf *why)
{
    buf_add_text(why, reason);
    suggest_verbs(round, why);
    return false;
}

bool landlord_parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    char words[TYPED_MOVE_SIZE];
    text_copy(words, sizeof words, typed);
    char *rest = words;
    enum verb verb = find_verb(strsep(&rest, " "));
    if (verb == VERB_COUNT)
        return refuse(state, "That is not a move.", why);
    int argument = read_argument(landlord_verbs[verb].argument, rest ? rest : "");
    if (argument < 0) {
        explain_form(&landlord_verbs[verb], why);
        return false;
    }
    *move = landlord_move(verb, argument);
    const char *obstacle = landlord_obstacle(state, *move);
    return !obstacle || refuse(state, obstacle, why);
}
