#include "tests/cluster/ledger.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

#define ROUND "round %" PRId64 " of room %s"

static struct told_round *round_of(struct ledger *ledger, const cJSON *state)
{
    const char *room = json_get_string(state, "room", "");
    int64_t number = json_get_int(state, "round", 0);
    for (size_t i = ledger->rounds.count; i-- > 0;) {
        struct told_round *round = ledger->rounds.items[i];
        if (round->number == number && strcmp(round->room, room) == 0)
            return round;
    }
    struct told_round *round = alloc_zeroed(1, sizeof *round);
    text_copy(round->room, sizeof round->room, room);
    round->number = number;
    vec_push(&ledger->rounds, round);
    return round;
}

void ledger_note_move(struct ledger *ledger, struct told_round *round, int64_t index,
                      const char *move)
{
    assert_in_range(index, 0, LEDGER_MAX_MOVES - 1);
    char *told = round->moves[index];
    if (told[0] && strcmp(told, move) != 0)
        stop_test("move %" PRId64 " in " ROUND " was %s, and is now %s", index + 1, round->number,
                  round->room, told, move);
    ledger->moves += !told[0];
    text_copy(told, LEDGER_MOVE_SIZE, move);
}

static void note_result(struct told_round *round, const cJSON *result, int64_t length)
{
    const char *reason = json_get_string(result, "reason", "(none)");
    const cJSON *first = json_first(result, "winners");
    int64_t winner = first ? first->valueint : 0;
    if (strcmp(reason, "line") != 0 && strcmp(reason, "full") != 0)
        stop_test(ROUND " has ended for the reason %s", round->number, round->room, reason);
    if (round->length && (round->length != length || round->winner != winner))
        stop_test(ROUND " has ended in two ways", round->number, round->room);
    round->length = length;
    round->winner = winner;
}

struct told_round *ledger_note_state(struct ledger *ledger, const cJSON *state)
{
    struct told_round *round = round_of(ledger, state);
    int64_t count = json_get_int(state, "move_count", 0);
    if (count > 0)
        ledger_note_move(ledger, round, count - 1, json_get_string(state, "last", "?"));
    if (json_get(state, "result"))
        note_result(round, json_get(state, "result"), count);
    return round;
}

static void audit_round(struct ledger *ledger, struct told_round *round, const cJSON *history)
{
    int64_t count = 0;
    for (const cJSON *move = json_first(history, "moves"); move; move = move->next)
        ledger_note_move(ledger, round, count++, move->valuestring);
    note_result(round, json_get(history, "result"), count);
    for (; count < LEDGER_MAX_MOVES; count++)
        if (round->moves[count][0])
            stop_test("move %" PRId64 " in " ROUND " is lost", count + 1, round->number,
                      round->room);
}

void ledger_audit(struct ledger *ledger, struct peer *auditor)
{
    for (size_t i = 0; i < ledger->rounds.count; i++) {
        struct told_round *round = ledger->rounds.items[i];
        audit_round(ledger, round,
                    peer_ok(auditor, "{'type':'history','room':'%s','round':%" PRId64 "}",
                            round->room, round->number));
    }
}

struct tally ledger_tally(const struct ledger *ledger, size_t player)
{
    struct tally tally = {0};
    for (size_t i = 0; i < ledger->rounds.count; i++) {
        const struct told_round *round = ledger->rounds.items[i];
        if (!round->teams[player])
            continue;
        tally.drawn += round->winner == 0;
        tally.won += round->winner == round->teams[player];
        tally.lost += round->winner != 0 && round->winner != round->teams[player];
    }
    return tally;
}

void ledger_free(struct ledger *ledger)
{
    vec_free_items(&ledger->rounds);
}
