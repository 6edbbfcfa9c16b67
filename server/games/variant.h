/* A game with its options: what a room plays, and what statistics and learning are kept by. */
#ifndef GAMES_VARIANT_H
#define GAMES_VARIANT_H

#include "games/game.h"

#define VARIANT_SETUP_MARK " setup="

struct variant {
    const struct game *game;
    struct game_options options;
    char setup[SETUP_SIZE]; /* the position that it starts from; empty for the usual one */
};

size_t variant_option_count(const struct game *game);
/* An option's index by name, or -1. */
int variant_find_option(const struct game *game, const char *name);
/* Adds what an option may be, such as "a number from 3 to 19". */
void variant_describe_option(const struct game_option *option, struct buf *out);

/* Building one: begin with the defaults, set what was asked for, then settle. */
struct variant variant_begin(const struct game *game);
/* False if the value is not one that the option allows. */
bool variant_set(struct variant *variant, int option, int64_t value);
/* -1, or the index of an option that does not go with the others, and a sentence in `why`. */
int variant_settle(struct variant *variant, struct buf *why);

/* The rest take settled variants. */

/* Has it start from a position in the game's notation, or says in `why` what is wrong with that. */
bool variant_set_up(struct variant *variant, const char *position, struct buf *why);
/* The same game and options, from the usual start. */
struct variant variant_plain(const struct variant *variant);

size_t variant_side_count(const struct variant *variant);
bool variant_equal(const struct variant *a, const struct variant *b);
/* The starting position, to be freed with free(). */
void *variant_start(const struct variant *variant);

/* Adds the text under which it is stored, such as "tictactoe rows=4 cols=5 line=3". Equal variants
 * have equal texts, and defaults are left out, so that a game can gain options. A setup comes last,
 * after VARIANT_SETUP_MARK. */
void variant_format(const struct variant *variant, struct buf *out);
/* Reads that text, or any with fewer options, and settles it. */
bool variant_parse(struct variant *variant, const char *text);

#endif
