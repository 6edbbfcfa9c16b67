/* Variants and positions for tests of any game. Whatever goes wrong in here fails the test. */
#ifndef TESTS_SUPPORT_VARIANTS_H
#define TESTS_SUPPORT_VARIANTS_H

#include "games/variant.h"

enum { VARIANTS_MAX = 256 };

struct variant_list {
    size_t count;
    struct variant at[VARIANTS_MAX];
};

/* Every different settled variant in which each option is left out or at an end of its range, or
 * any of its choices. The first is the default. */
void variants_at_extremes(const struct game *game, struct variant_list *list);

/* From text such as "tictactoe size=4". */
struct variant variants_named(const char *text);

/* The position after a transcript such as "b2,a1", to be freed with free(). */
void *variants_position(const struct variant *variant, const char *transcript);
/* The same, in a variant given as text. */
void *variants_position_in(const char *variant_text, const char *transcript);

#endif
