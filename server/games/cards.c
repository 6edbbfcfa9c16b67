#include "games/cards.h"

#include <stdio.h>

#include "base/text.h"

const char *const cards_suit_names[SUIT_COUNT] = {
    [CLUBS] = "clubs", [DIAMONDS] = "diamonds", [SPADES] = "spades", [HEARTS] = "hearts"};

static const char *const suit_glyphs[SUIT_COUNT] = {
    [CLUBS] = "♣", [DIAMONDS] = "♦", [SPADES] = "♠", [HEARTS] = "♥"};

static const char rank_names[CARDS_RANKS + 1][sizeof "10"] = {"",  "A", "2", "3",  "4", "5", "6",
                                                              "7", "8", "9", "10", "J", "Q", "K"};

cards_t cards_of_rank(int rank)
{
    cards_t cards = 0;
    for (enum suit suit = 0; suit < SUIT_COUNT; suit++)
        cards |= cards_only(cards_card(rank, suit));
    return cards;
}

cards_t cards_of_suit(enum suit suit)
{
    return (cards_only(CARDS_RANKS) - 1) << cards_card(1, suit);
}

cards_t cards_take_random(cards_t *cards, int count, struct rng *rng)
{
    cards_t taken = 0;
    for (; count > 0; count--) {
        cards_t rest = *cards & ~taken;
        for (size_t skip = rng_below(rng, (size_t)cards_count(rest)); skip > 0; skip--)
            cards_take_first(&rest);
        taken |= cards_only(cards_take_first(&rest));
    }
    *cards &= ~taken;
    return taken;
}

static void write_name(int card, char name[VIEW_WORD_SIZE])
{
    char *end = stpcpy(name, rank_names[cards_rank(card)]);
    end[0] = cards_suit_names[cards_suit(card)][0];
    end[1] = '\0';
}

void cards_word(int card, char word[VIEW_WORD_SIZE])
{
    write_name(card, word);
    text_lower(word);
}

static enum color color_of(enum suit suit)
{
    return suit == DIAMONDS || suit == HEARTS ? COLOR_RED : COLOR_NONE;
}

void cards_show_suit(enum suit suit, struct view_row *row)
{
    struct view_item *item = view_add_item(row);
    item->text[0] = cards_suit_names[suit][0];
    snprintf(item->glyph, sizeof item->glyph, "%s", suit_glyphs[suit]);
    item->color = color_of(suit);
}

void cards_glyph(int card, char glyph[VIEW_WORD_SIZE])
{
    snprintf(glyph, VIEW_WORD_SIZE, "%s%s", rank_names[cards_rank(card)],
             suit_glyphs[cards_suit(card)]);
}

struct view_item *cards_show(int card, struct view_row *row)
{
    enum suit suit = cards_suit(card);
    struct view_item *item = view_add_item(row);
    write_name(card, item->text);
    cards_glyph(card, item->glyph);
    item->color = color_of(suit);
    return item;
}

static bool take_prefix(const char **typed, const char *word, size_t len)
{
    if (strncasecmp(*typed, word, len) != 0)
        return false;
    *typed += (*typed)[len] == ' ' ? len + 1 : len;
    return true;
}

bool cards_read_suit(const char **typed, enum suit *suit)
{
    for (*suit = 0; *suit < SUIT_COUNT; ++*suit) {
        const char *name = cards_suit_names[*suit];
        if (take_prefix(typed, name, strlen(name)) || take_prefix(typed, name, strlen(name) - 1) ||
            take_prefix(typed, name, 1))
            return true;
    }
    return false;
}

bool cards_read_card(const char **typed, int *card)
{
    int rank = CARDS_RANKS;
    while (rank > 0 && !take_prefix(typed, rank_names[rank], strlen(rank_names[rank])))
        rank--;
    enum suit suit;
    if (rank == 0 || !cards_read_suit(typed, &suit))
        return false;
    *card = cards_card(rank, suit);
    return true;
}
