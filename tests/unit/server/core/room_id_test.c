#include "core/rooms/room_id.h"
#include "core/runtime/driver.h"
#include "tests/support/scene.h"

static void spell(struct core *core, int64_t serial, char id[ROOM_ID_MAX_LEN + 1])
{
    core->rooms.serial = serial - 1;
    room_id_make(core, false, id);
}

/* The archive relies on this, to answer at once that there is no such room. Each letter of an id
 * depends only on the digits up to its own, so the serial is found a digit at a time. */
STAGE_TEST(no_room_is_given_the_id_of_a_game)
{
    const char *game = "draughts";
    const int64_t base = (int64_t)strlen(READABLE_ALPHABET);
    const int64_t top = base * base * base * base * base * base * base;
    char id[ROOM_ID_MAX_LEN + 1];
    int64_t serial = top;
    for (int64_t unit = 1, letter = 0; unit < top; unit *= base, letter++)
        for (spell(stage->core, serial, id); id[letter] != game[letter];)
            spell(stage->core, serial += unit, id);

    size_t skipped = 0;
    for (; serial < top * base; serial += top) {
        spell(stage->core, serial, id);
        assert_string_not_equal(id, game);
        skipped += stage->core->rooms.serial != serial;
    }
    assert_int_equal(skipped, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_room_is_given_the_id_of_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
