/* The standard pack of 52. A card is a number, and a hand or a pile is a set of them with no order,
 * so that a state holds nothing about cards that have yet to be drawn. */
#ifndef GAMES_CARDS_H
#define GAMES_CARDS_H

#include "games/game.h"

enum suit { CLUBS, DIAMONDS, SPADES, HEARTS, SUIT_COUNT };

/* Ranks go from 1, the ace, to 13, the king. */
enum { CARDS_RANKS = 13, CARDS_IN_PACK = SUIT_COUNT * CARDS_RANKS, NO_CARD = CARDS_IN_PACK };

/* One bit for each card. */
typedef uint64_t cards_t;

#define CARDS_PACK ((UINT64_C(1) << CARDS_IN_PACK) - 1)

/* "clubs" and so on */
extern const char *const cards_suit_names[SUIT_COUNT];

static inline int cards_card(int rank, enum suit suit)
{
    return (int)suit * CARDS_RANKS + rank - 1;
}

static inline int cards_rank(int card)
{
    return card % CARDS_RANKS + 1;
}

static inline enum suit cards_suit(int card)
{
    return (enum suit)(card / CARDS_RANKS);
}

static inline cards_t cards_only(int card)
{
    return UINT64_C(1) << card;
}

static inline int cards_count(cards_t cards)
{
    return __builtin_popcountll(cards);
}

/* Removes the lowest card, by suit and then rank, from a set that is not empty. */
static inline int cards_take_first(cards_t *cards)
{
    int card = __builtin_ctzll(*cards);
    *cards &= *cards - 1;
    return card;
}

cards_t cards_of_rank(int rank);
cards_t cards_of_suit(enum suit suit);
/* Removes that many at random. */
cards_t cards_take_random(cards_t *cards, int count, struct rng *rng);

/* A card as a word of a move: "as", "10h", "qd". */
void cards_word(int card, char word[VIEW_WORD_SIZE]);
/* A card as people write it: "A♠", "10♥". */
void cards_glyph(int card, char glyph[VIEW_WORD_SIZE]);
/* Adds a card face up. Its `word` is for the caller to fill in, if it can be clicked. */
struct view_item *cards_show(int card, struct view_row *row);
void cards_show_suit(enum suit suit, struct view_row *row);

/* Each takes its word, in any letter case, and a space after it, off the front of `*typed`. A suit
 * is its name, with or without the last s, or its initial. */
bool cards_read_suit(const char **typed, enum suit *suit);
bool cards_read_card(const char **typed, int *card);

#endif
