#include "tests/support/landlords.h"

#include <stdio.h>

#include "base/alloc.h"
#include "games/play.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

struct landlord landlords_start(const char *options)
{
    char variant[64];
    snprintf(variant, sizeof variant, "landlord%s%s", *options ? " " : "", options);
    struct landlord *state = variants_position_in(variant, "");
    struct landlord round = *state;
    free(state);
    return round;
}

int landlords_square(const char *word)
{
    int square = town_find(word);
    if (square == TOWN_NOWHERE)
        stop_test("there is no square \"%s\"", word);
    return square;
}

struct landlord_deed *landlords_deed(struct landlord *round, const char *word)
{
    return &round->deeds[landlords_square(word)];
}

void landlords_grant(struct landlord *round, int side, const char *deeds)
{
    char *copy = alloc_text(deeds);
    for (char *rest = copy; rest;)
        landlords_deed(round, strsep(&rest, " "))->owner = (int16_t)side;
    free(copy);
}

void landlords_build(struct landlord *round, const char *deeds, int houses)
{
    char *copy = alloc_text(deeds);
    for (char *rest = copy; rest;)
        landlords_deed(round, strsep(&rest, " "))->houses = (uint8_t)houses;
    free(copy);
}

void landlords_place(struct landlord *round, int side, const char *word)
{
    round->sides[side].square = landlords_square(word);
}

void landlords_play(struct landlord *round, const char *moves)
{
    moves_play(&landlord_game, round, moves);
}

void landlords_land_on(struct landlord *round, const char *word)
{
    int from = (landlords_square(word) + TOWN_SQUARES - 3) % TOWN_SQUARES;
    round->sides[round->circle.turn].square = from;
    landlords_play(round, "roll,?1 2");
}

void landlords_expect_legal(const struct landlord *round, const char *moves)
{
    moves_expect_legal(&landlord_game, round, moves);
}

void landlords_expect_refused(const struct landlord *round, const char *typed,
                              const char *part_of_reason)
{
    moves_expect_refused(&landlord_game, round, typed, part_of_reason);
}

void landlords_expect_notes(const struct landlord *round, const char *notes)
{
    struct view view;
    struct buf text = {0};
    play_view(&landlord_game, round, SIDE_NONE, &view);
    for (size_t i = 0; i < view.note_count; i++)
        buf_printf(&text, "%s%s", i > 0 ? " " : "", view.notes[i]);
    assert_string_equal(buf_text(&text), notes);
    buf_free(&text);
}
