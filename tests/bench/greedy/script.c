#include "tests/bench/greedy/script.h"

#include "tests/bench/greedy/long_round.h"
#include "tests/support/test.h"

/* Names are as long as they may be, and differ only at the end, so that comparing them is slow. */
#define NAME_STEM "greedy_with_name"

enum { CHAT_BYTES = 500, LONGEST_BYTES = 16000, LEAST_SIDE = 3, SIDES = 17 };

void script_write_name(size_t hand, struct buf *out)
{
    buf_printf(out, NAME_STEM "_%03zu", hand);
}

static void write_filler(size_t len, struct buf *out)
{
    char *at = buf_reserve(out, len);
    memset(at, 'x', len);
    buf_end_at(out, at + len);
}

static const char *room_of(const struct hand *hand, size_t turn)
{
    if (hand->rooms_made == 0)
        return "none";
    return hand->rooms[turn % MIN(hand->rooms_made, (size_t)MAX_ROOMS_BY_PLAYER)];
}

static bool is(struct span word, const char *text)
{
    return word.len == strlen(text) && crowd_begins_with(word, text);
}

static void write_word(struct span word, const struct hand *hand, size_t lap, struct buf *out)
{
    if (is(word, "room")) /* the host's rooms, in turn */
        buf_add_text(out, room_of(&hand->mob->hands[0], lap));
    else if (is(word, "own")) /* the hand's own, in turn */
        buf_add_text(out, room_of(hand, lap));
    else if (is(word, "new")) /* the last that it made */
        buf_add_text(out, room_of(hand, hand->rooms_made - 1));
    else if (is(word, "move")) /* those of the long round, in turn */
        buf_add_text(out, long_round_move(lap));
    else if (is(word, "last"))
        buf_add_text(out, long_round_move(LONG_ROUND_MOVES - 1));
    else if (is(word, "token"))
        buf_add_text(out, hand->token.text);
    else if (is(word, "seek")) /* the first of the last list */
        buf_add_text(out, hand->seek);
    else if (is(word, "password"))
        buf_add_text(out, "a long password");
    else if (is(word, "me"))
        script_write_name(hand->index, out);
    else if (is(word, "other")) /* the other hands, in turn */
        script_write_name((hand->index + 1 + lap % (HAND_COUNT - 1)) % HAND_COUNT, out);
    else if (is(word, "account")) /* the accounts, in turn */
        script_write_name(FIRST_ACCOUNT + lap % ACCOUNT_COUNT, out);
    else if (is(word, "absent")) /* a name that nobody has, new in each lap */
        buf_printf(out, NAME_STEM "x%03zu", lap);
    else if (is(word, "board")) /* options of tic-tac-toe that differ from hand to hand */
        buf_printf(out, "{\"rows\":%zu,\"cols\":%zu}", LEAST_SIDE + hand->index % SIDES,
                   LEAST_SIDE + hand->index / SIDES % SIDES);
    else if (is(word, "text"))
        write_filler(CHAT_BYTES, out);
    else if (is(word, "longest")) /* nearly fills a line */
        write_filler(LONGEST_BYTES, out);
    else
        stop_test("a line has the unknown word $%.*s", (int)word.len, word.data);
}

void script_write(const char *line, const struct hand *hand, size_t lap, struct buf *out)
{
    size_t type_len = strcspn(line, " ");
    buf_printf(out, "{\"type\":\"%.*s\"%s", (int)type_len, line, line[type_len] ? "," : "");
    for (const char *at = line + type_len; *at; at++) {
        if (*at == '$') {
            struct span word = {at + 1, strspn(at + 1, "abcdefghijklmnopqrstuvwxyz")};
            write_word(word, hand, lap, out);
            at += word.len;
        } else {
            buf_add(out, *at == '\'' ? "\"" : at, 1);
        }
    }
    buf_add_text(out, "}\n");
}

bool script_needs_replies(const char *line)
{
    return strstr(line, "$new") || strstr(line, "$seek");
}

bool script_makes_room(const char *line)
{
    struct span type = {line, strcspn(line, " ")};
    return is(type, "create") || is(type, "challenge") || is(type, "tournament_create");
}
