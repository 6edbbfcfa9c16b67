#include "ui/room/turn.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/pick.h"
#include "ui/room/view.h"

enum { MOST_WORDS_LISTED = 16 };

const char *turn_usual_move(const struct ui_room *room)
{
    bool is_open = room->my_turn && !room->covered && room->view && *room->view->usual;
    return is_open && pick_is_legal(buf_text(&room->legal), room->view->usual) ? room->view->usual
                                                                               : "";
}

const struct ui_amount *turn_amount(const struct ui_room *room, const char *word)
{
    for (size_t i = 0; i < room->amount_count; i++)
        if (words_equal(room->amounts[i].word, word))
            return &room->amounts[i];
    return NULL;
}

bool turn_complete_amount(const struct ui_room *room, const char *picked, const char *typed,
                          char move[UI_MOVE_SIZE])
{
    const struct ui_amount *amount = turn_amount(room, picked);
    if (!*picked && room->amount_count == 1 && !pick_allows(buf_text(&room->legal), "", typed))
        amount = &room->amounts[0];
    int64_t number;
    return amount && text_to_int(typed + (*typed == '$'), 0, INT32_MAX, &number) &&
           snprintf(move, UI_MOVE_SIZE, "%s %d", amount->word, (int)number) < UI_MOVE_SIZE;
}

/* Adds "a, b or c": the words that may follow. */
static void add_words(const char *legal, const char *picked, struct buf *out)
{
    struct buf words = {0};
    char word[UI_MOVE_SIZE];
    size_t count = 0;
    for (size_t at = 0; pick_next(legal, picked, &at, word);)
        if (count++ < MOST_WORDS_LISTED)
            buf_printf(&words, "%s ", word);
    words_offer(buf_text(&words), out);
    if (count > MOST_WORDS_LISTED)
        buf_printf(out, " (type moves for %zu more)", count - MOST_WORDS_LISTED);
    buf_free(&words);
}

static void add_range(const struct ui_amount *amount, struct buf *out)
{
    buf_printf(out, "After %s, add any number from %d to %d.", amount->word, amount->min,
               amount->max);
}

void turn_describe(const struct ui_room *room, struct buf *out)
{
    const char *legal = buf_text(&room->legal);
    buf_add_text(out, "You can play ");
    add_words(legal, "", out);
    buf_add_char(out, '.');
    char word[UI_MOVE_SIZE];
    for (size_t at = 0, count = 0; count < MOST_WORDS_LISTED && pick_next(legal, "", &at, word);
         count++) {
        if (turn_amount(room, word)) {
            buf_add_char(out, ' ');
            add_range(turn_amount(room, word), out);
        } else if (!pick_is_legal(legal, word)) {
            buf_printf(out, " After %s, add ", word);
            add_words(legal, word, out);
            buf_add_char(out, '.');
        }
    }
}

void turn_describe_amounts(const struct ui_room *room, struct buf *out)
{
    for (size_t i = 0; i < room->amount_count; i++) {
        add_range(&room->amounts[i], out);
        buf_add_char(out, '\n');
    }
}
