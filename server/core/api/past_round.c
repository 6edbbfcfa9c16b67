#include "core/api/past_round.h"

#include <limits.h>

#include "base/text.h"
#include "games/play.h"

enum { FLAG_PRIVATE = 1, FLAG_RATED = 2, FLAG_WITH_BOTS = 4, ALL_FLAGS = 7 };

static void write_text(struct buf *out, const char *text)
{
    buf_add_text(out, text);
    buf_add_char(out, '\t');
}

static void write_int(struct buf *out, int64_t number)
{
    buf_add_int(out, number);
    buf_add_char(out, '\t');
}

void past_round_write(const struct past_round *round, const char *transcript, struct buf *out)
{
    write_int(out, round->number);
    write_text(out, round->variant);
    write_int(out, round->rules_version);
    write_int(out, (int64_t)round->shift);
    write_int(out, (round->is_private ? FLAG_PRIVATE : 0) | (round->rated ? FLAG_RATED : 0) |
                       (round->with_bots ? FLAG_WITH_BOTS : 0));
    write_int(out, round->ended_s);
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        buf_add_char(out, (char)('0' + round->place[side]));
    buf_add_char(out, '\t');
    write_text(out, round->reason);
    write_int(out, (int64_t)round->player_count);
    for (size_t i = 0; i < round->player_count; i++) {
        write_int(out, (int64_t)round->players[i].id);
        write_int(out, (int64_t)round->players[i].side);
        write_text(out, round->players[i].name);
    }
    buf_add_text(out, transcript);
}

/* After the first fault `rest` is NULL, and every later field reads as empty. */
struct fields {
    char *rest;
};

static const char *read_text(struct fields *fields)
{
    return fields->rest ? strsep(&fields->rest, "\t") : "";
}

static int64_t read_int(struct fields *fields, int64_t max)
{
    int64_t number = 0;
    if (!text_to_int(read_text(fields), 0, max, &number))
        fields->rest = NULL;
    return number;
}

static void read_places(struct fields *fields, uint8_t place[GAME_MAX_SIDES])
{
    const char *digits = read_text(fields);
    size_t count = strspn(digits, "0123456789");
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        place[side] = (uint8_t)(side < count ? digits[side] - '0' : 0);
}

const char *past_round_read(struct past_round *round, const char *room, char *body)
{
    struct fields fields;
    fields.rest = body;
    text_copy(round->room, sizeof round->room, room);
    round->number = read_int(&fields, INT64_MAX);
    text_copy(round->variant, sizeof round->variant, read_text(&fields));
    round->rules_version = (int)read_int(&fields, INT_MAX);
    round->shift = (size_t)read_int(&fields, GAME_MAX_SIDES - 1);
    int64_t flags = read_int(&fields, ALL_FLAGS);
    round->is_private = flags & FLAG_PRIVATE;
    round->rated = flags & FLAG_RATED;
    round->with_bots = flags & FLAG_WITH_BOTS;
    round->ended_s = read_int(&fields, INT64_MAX);
    read_places(&fields, round->place);
    text_copy(round->reason, sizeof round->reason, read_text(&fields));
    round->player_count = (size_t)read_int(&fields, MAX_ROUND_PLAYERS);
    for (size_t i = 0; i < round->player_count; i++) {
        struct past_player *player = &round->players[i];
        player->id = (player_id)read_int(&fields, INT64_MAX);
        player->side = (size_t)read_int(&fields, GAME_MAX_SIDES - 1);
        text_copy(player->name, sizeof player->name, read_text(&fields));
    }
    return fields.rest;
}

struct outcome past_round_outcome(const struct past_round *round)
{
    struct outcome outcome = {.reason = round->reason};
    memcpy(outcome.place, round->place, sizeof outcome.place);
    return outcome;
}
