#include "tests/support/moves.h"

#include "base/alloc.h"
#include "games/play.h"
#include "tests/support/test.h"

static move_t read_move(const struct game *game, const void *state, const char *typed)
{
    int actor = game->actor(state);
    if (actor == SIDE_NONE || (actor == SIDE_CHANCE) != (typed[0] == '?'))
        stop_test("\"%s\" comes when the actor is %d", typed, actor);
    struct buf why = {0};
    move_t move;
    if (!(actor == SIDE_CHANCE ? play_find_move(game, state, typed + 1, &move)
                               : play_read_move(game, state, typed, &move, &why)))
        stop_test("\"%s\" is refused: %s", typed, buf_text(&why));
    return move;
}

void moves_play(const struct game *game, void *state, const char *moves)
{
    char *copy = alloc_text(moves);
    for (char *rest = copy; rest;)
        game->apply(state, read_move(game, state, strsep(&rest, ",")));
    free(copy);
}

bool moves_is_legal(const struct game *game, const void *state, move_t move)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    for (size_t i = 0; i < moves.count; i++)
        if (moves.at[i] == move)
            return true;
    struct amount_list amounts;
    play_amounts(game, state, &amounts);
    for (size_t i = 0; i < amounts.count; i++)
        if (amount_has_move(amounts.at[i], move))
            return true;
    return false;
}

void moves_expect_read(const struct game *game, const void *state, const char *typed,
                       const char *expected)
{
    char text[MOVE_TEXT_SIZE];
    game->move_text(state, read_move(game, state, typed), text);
    if (strcmp(text, expected) != 0)
        stop_test("\"%s\" is read as \"%s\", not \"%s\"", typed, text, expected);
}

void moves_expect_refused(const struct game *game, const void *state, const char *typed,
                          const char *part_of_reason)
{
    struct buf why = {0};
    move_t move;
    if (play_read_move(game, state, typed, &move, &why))
        stop_test("\"%s\" is accepted", typed);
    assert_contains(buf_text(&why), part_of_reason);
    buf_free(&why);
}

void moves_expect_legal(const struct game *game, const void *state, const char *expected)
{
    struct move_list moves;
    struct buf texts = {0};
    play_legal(game, state, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        game->move_text(state, moves.at[i], text);
        buf_printf(&texts, "%s%s", i > 0 ? "," : "", text);
    }
    assert_string_equal(buf_text(&texts), expected);
    buf_free(&texts);
}

void moves_expect_outcome(const struct game *game, const void *state, const char *places,
                          const char *reason)
{
    assert_int_equal(game->actor(state), SIDE_NONE);
    struct outcome outcome = play_outcome(game, state, strlen(places));
    char digits[GAME_MAX_SIDES + 1] = "";
    for (size_t side = 0; places[side]; side++)
        digits[side] = (char)('0' + outcome.place[side]);
    assert_string_equal(digits, places);
    assert_string_equal(outcome.reason, reason);
}
