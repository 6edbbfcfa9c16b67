#include "ui/room/pick.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/util.h"

static const char *next_move(const char *move)
{
    move += strcspn(move, "\n");
    return *move ? move + 1 : move;
}

/* What follows the words `start` in a move: a space or its end. NULL if it does not begin so. */
static const char *after_words(const char *move, const char *start)
{
    size_t len = strlen(start);
    if (strncasecmp(move, start, len) != 0)
        return NULL;
    return move[len] == ' ' || move[len] == '\n' ? move + len : NULL;
}

/* The first move that begins with those words, or is just those; NULL if none. */
static const char *find_move(const char *legal, const char *start, bool whole)
{
    for (const char *move = legal; *move; move = next_move(move)) {
        const char *rest = after_words(move, start);
        if (rest && (!whole || *rest == '\n'))
            return move;
    }
    return NULL;
}

/* False if it is too long to be a move. */
static bool join(char joined[UI_MOVE_SIZE], const char *picked, const char *word)
{
    int len = snprintf(joined, UI_MOVE_SIZE, "%s%s%s", picked, *picked ? " " : "", word);
    return *word && len < UI_MOVE_SIZE;
}

enum pick_result pick_add(const char *legal, char picked[UI_MOVE_SIZE], const char *word)
{
    char joined[UI_MOVE_SIZE];
    const char *move = join(joined, picked, word) ? find_move(legal, joined, false) : NULL;
    if (!move)
        return PICK_REFUSED;
    text_copy(picked, strlen(joined) + 1, move);
    return pick_is_legal(legal, picked) ? PICK_COMPLETE : PICK_PARTIAL;
}

bool pick_back(char picked[UI_MOVE_SIZE])
{
    bool had_word = *picked != '\0';
    char *space = strrchr(picked, ' ');
    *(space ? space : picked) = '\0';
    return had_word;
}

bool pick_allows(const char *legal, const char *picked, const char *word)
{
    char joined[UI_MOVE_SIZE];
    return join(joined, picked, word) && find_move(legal, joined, false);
}

bool pick_next(const char *legal, const char *picked, size_t *cursor, char word[UI_MOVE_SIZE])
{
    for (const char *move = legal + *cursor; *move; move = next_move(move)) {
        const char *rest = *picked ? after_words(move, picked) : move;
        if (!rest || *rest == '\n')
            continue;
        rest += *picked != '\0';
        text_copy(word, MIN(strcspn(rest, " \n") + 1, (size_t)UI_MOVE_SIZE), rest);
        /* No two moves are the same, so only a word of a longer move can have come before. */
        bool alone = !*picked && rest[strlen(word)] == '\n';
        char joined[UI_MOVE_SIZE];
        if (alone || (join(joined, picked, word) && find_move(legal, joined, false) == move)) {
            *cursor = (size_t)(next_move(move) - legal);
            return true;
        }
    }
    return false;
}

bool pick_is_legal(const char *legal, const char *move)
{
    return find_move(legal, move, true) != NULL;
}

bool pick_move_has(const char *move, const char *word)
{
    size_t len = strlen(word);
    while (move && *move && len > 0) {
        size_t here = strcspn(move, " ");
        if (here == len && memcmp(move, word, len) == 0)
            return true;
        move += here + (move[here] == ' ');
    }
    return false;
}
