/* A move is a pawn. Where the card offers a pawn more than one thing, a second word says which. */
#include "games/pardon/notation.h"

#include <stdio.h>

#include "base/text.h"
#include "games/pardon/uses.h"

struct pawn_name pardon_pawn_name(int pawn)
{
    return (struct pawn_name){{race_titles[pawn_side(pawn)][0], (char)('1' + pawn_piece(pawn))}};
}

const char *pardon_card_name(int card)
{
    static const char *const names[] = {"",  "1", "2", "3", "4",  "5",
                                        "6", "7", "8", "9", "10", "Pardon"};
    return names[card];
}

static void write_second_word(struct pawn_move use, char word[VIEW_WORD_SIZE])
{
    if (use.action == ACTION_SWAP || use.action == ACTION_REPLACE)
        race_piece_word(pawn_side(use.rival), pawn_piece(use.rival), word);
    else if (use.action == ACTION_FORWARD)
        snprintf(word, VIEW_WORD_SIZE, "%d", use.steps);
    else
        text_copy(word, VIEW_WORD_SIZE, use.action == ACTION_BACKWARD ? "reverse" : "out");
}

static void write_use(const struct pardon *game, struct pawn_move use, char text[MOVE_TEXT_SIZE])
{
    char pawn[VIEW_WORD_SIZE];
    char second[VIEW_WORD_SIZE] = "";
    race_piece_word(pawn_side(use.pawn), pawn_piece(use.pawn), pawn);
    if (uses_of_card(game, use.pawn).count > 1)
        write_second_word(use, second);
    snprintf(text, MOVE_TEXT_SIZE, "%s%s%s", pawn, second[0] ? " " : "", second);
}

void pardon_move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct pardon *game = state;
    if (game->card == CARD_NONE) {
        text_copy(text, MOVE_TEXT_SIZE, pardon_card_name(move));
        text_lower(text);
    } else if (move == USE_PASS) {
        text_copy(text, MOVE_TEXT_SIZE, "pass");
    } else {
        write_use(game, use_of_move(move), text);
    }
}

void pardon_move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    (void)state;
    struct pawn_move use = use_of_move(move);
    struct pawn_name pawn = pardon_pawn_name(use.pawn);
    if (use.action == ACTION_PASS)
        text_copy(label, MOVE_LABEL_SIZE, "pass");
    else if (use.action == ACTION_ENTER)
        snprintf(label, MOVE_LABEL_SIZE, "%s out", pawn.text);
    else if (use.action == ACTION_FORWARD || use.action == ACTION_BACKWARD)
        snprintf(label, MOVE_LABEL_SIZE, "%s %c%d", pawn.text,
                 use.action == ACTION_FORWARD ? '+' : '-', use.steps);
    else
        snprintf(label, MOVE_LABEL_SIZE, "%s %s %s", pawn.text,
                 use.action == ACTION_SWAP ? "swaps" : "bumps", pardon_pawn_name(use.rival).text);
}

/* Takes "r2" or "2". Any pawn of a stack means its top one. */
static bool take_own_pawn(const struct track *track, const char **rest, int *pawn)
{
    int side = track->circle.turn;
    if (text_lower_char(**rest) == text_lower_char(race_titles[side][0]))
        ++*rest;
    int piece = **rest - '1';
    if (piece < 0 || piece >= RACE_PIECES)
        return false;
    *pawn = track_top_of_stack(track, pawn_of(side, piece));
    *rest += (*rest)[1] == ' ' ? 2 : 1;
    return true;
}

/* The uses that a second word can mean: all of them if there is no word. */
static struct uses uses_meant(const struct pardon *game, int pawn, const char *typed)
{
    struct uses all = uses_of_card(game, pawn);
    struct uses meant = {0};
    for (size_t i = 0; i < all.count; i++) {
        char word[VIEW_WORD_SIZE];
        write_second_word(all.at[i], word);
        if (!*typed || strcasecmp(typed, word) == 0)
            meant.at[meant.count++] = all.at[i];
    }
    return meant;
}

static bool read_use(const struct pardon *game, int pawn, const char *second_word, move_t *move,
                     struct buf *why)
{
    struct uses meant = uses_meant(game, pawn, second_word);
    size_t legal = 0;
    for (size_t i = 0; i < meant.count; i++) {
        if (uses_obstacle(game, meant.at[i]))
            continue;
        if (legal++ == 0)
            *move = use_to_move(meant.at[i]);
    }
    if (meant.count == 0)
        buf_printf(why, "The %s does not allow that.", pardon_card_name(game->card));
    else if (legal == 0)
        buf_printf(why, "%s %s.", pardon_pawn_name(pawn).text, uses_obstacle(game, meant.at[0]));
    else if (legal > 1)
        buf_printf(why, "Say what %s is to do.", pardon_pawn_name(pawn).text);
    return legal == 1;
}

/* Until it is read, `*move` is a legal move to suggest. */
bool pardon_parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct pardon *game = state;
    struct move_list moves = {0};
    uses_add_legal(game, &moves);
    *move = moves.count > 0 ? moves.at[0] : USE_PASS;
    int pawn;
    if (strcasecmp(typed, "pass") == 0) {
        if (*move == USE_PASS)
            return true;
        buf_add_text(why, "You must move when you can.");
    } else if (!take_own_pawn(&game->track, &typed, &pawn)) {
        buf_add_text(why, "That is not one of your pawns.");
    } else if (read_use(game, pawn, typed, move, why)) {
        return true;
    }
    char example[MOVE_TEXT_SIZE];
    pardon_move_text(game, *move, example);
    buf_printf(why, " Try %s.", example);
    return false;
}
