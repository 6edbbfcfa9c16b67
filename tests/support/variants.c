#include "tests/support/variants.h"

#include "base/alloc.h"
#include "games/transcript.h"
#include "tests/support/test.h"

static void add_if_new(struct variant variant, struct variant_list *list)
{
    struct buf why = {0};
    bool valid = variant_settle(&variant, &why) < 0;
    buf_free(&why);
    if (!valid)
        return;
    for (size_t i = 0; i < list->count; i++)
        if (variant_equal(&list->at[i], &variant))
            return;
    assert_true(list->count < VARIANTS_MAX);
    list->at[list->count++] = variant;
}

/* Tries every extreme of the options from `index` on. */
static void vary(struct variant variant, int index, struct variant_list *list)
{
    if ((size_t)index == variant_option_count(variant.game)) {
        add_if_new(variant, list);
        return;
    }
    vary(variant, index + 1, list);
    const struct game_option *option = &variant.game->options[index];
    int stride = option->type == OPTION_INT ? MAX(1, option->max - option->min) : 1;
    for (int value = option->min; variant_set(&variant, index, value); value += stride)
        vary(variant, index + 1, list);
}

void variants_at_extremes(const struct game *game, struct variant_list *list)
{
    list->count = 0;
    vary(variant_begin(game), 0, list);
    assert_true(list->count > 0);
}

struct variant variants_named(const char *text)
{
    struct variant variant;
    if (!variant_parse(&variant, text))
        stop_test("\"%s\" is no variant", text);
    return variant;
}

void *variants_position(const struct variant *variant, const char *transcript)
{
    struct replay replay = replay_begin(variant, transcript);
    while (replay_next(&replay))
        continue;
    void *state = alloc_copy(replay.state, variant->game->state_size);
    if (!replay_end(&replay))
        stop_test("cannot play \"%s\"", replay.rest);
    return state;
}

void *variants_position_in(const char *variant_text, const char *transcript)
{
    struct variant variant = variants_named(variant_text);
    return variants_position(&variant, transcript);
}
