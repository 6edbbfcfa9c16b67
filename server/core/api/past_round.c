#include "core/api/past_round.h"

#include <inttypes.h>
#include <limits.h>

#include "base/text.h"
#include "base/util.h"
#include "games/play.h"
#include "games/variant.h"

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

/* A fact that only some rounds have is a word and then its fields. */
static void write_facts(const struct past_round *round, struct buf *out)
{
    const struct clock_rule *clock = &round->clock;
    if (clock->start_ms > 0)
        buf_printf(out, "clock\t%" PRId64 "\t%" PRId64 "\t%d\t", clock->start_ms,
                   clock->increment_ms, clock->per_move + clock->over_days);
    if (round->tournament[0])
        buf_printf(out, "tournament\t%s\t", round->tournament);
    for (size_t i = 0; i < round->hosts.count; i++)
        buf_printf(out, "host\t%" PRIu64 "\t", round->hosts.ids[i]);
    for (size_t i = 0; i < round->player_count; i++) {
        if (round->players[i].left)
            buf_printf(out, "left\t%zu\t", i);
        if (round->players[i].rating > 0)
            buf_printf(out, "rating\t%zu\t%d\t", i, round->players[i].rating);
    }
    for (const struct round_fault *fault = round->faults;
         fault < round->faults + round->fault_count; fault++)
        buf_printf(out, "fault\t%zu\t%d\t%s\t%s\t", fault->player, (int)fault->kind, fault->move,
                   fault->message);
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
    write_facts(round, out);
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

static size_t read_player_index(struct fields *fields, const struct past_round *round)
{
    return (size_t)read_int(fields, (int64_t)round->player_count - 1);
}

static void read_clock(struct fields *fields, struct clock_rule *clock)
{
    clock->start_ms = read_int(fields, INT32_MAX);
    clock->increment_ms = read_int(fields, INT32_MAX);
    int64_t kind = read_int(fields, 2);
    clock->per_move = kind >= 1;
    clock->over_days = kind == 2;
}

static void read_fault(struct fields *fields, struct past_round *round)
{
    struct round_fault *fault = &round->faults[round->fault_count++];
    fault->player = read_player_index(fields, round);
    fault->kind = (enum fault_kind)read_int(fields, FAULT_DISCONNECTED);
    text_copy_printable(fault->move, sizeof fault->move, read_text(fields));
    text_copy_printable(fault->message, sizeof fault->message, read_text(fields));
}

static void read_fact(struct fields *fields, struct past_round *round)
{
    const char *word = read_text(fields);
    struct hosts *hosts = &round->hosts;
    if (strcmp(word, "clock") == 0) {
        read_clock(fields, &round->clock);
    } else if (strcmp(word, "tournament") == 0) {
        text_copy(round->tournament, sizeof round->tournament, read_text(fields));
    } else if (strcmp(word, "host") == 0 && hosts->count < COUNT_OF(hosts->ids)) {
        hosts->ids[hosts->count++] = (player_id)read_int(fields, INT64_MAX);
    } else if (strcmp(word, "left") == 0) {
        round->players[read_player_index(fields, round)].left = true;
    } else if (strcmp(word, "rating") == 0) {
        struct past_player *player = &round->players[read_player_index(fields, round)];
        player->rating = (int)read_int(fields, MAX_RATING);
    } else if (strcmp(word, "fault") == 0 && round->fault_count < MAX_FAULTS) {
        read_fault(fields, round);
    } else {
        fields->rest = NULL;
    }
}

static void read_facts(struct fields *fields, struct past_round *round)
{
    round->clock = (struct clock_rule){0};
    round->tournament[0] = '\0';
    round->hosts.count = round->fault_count = 0;
    while (fields->rest && strchr(fields->rest, '\t'))
        read_fact(fields, round);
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
        *player = (struct past_player){.id = (player_id)read_int(&fields, INT64_MAX)};
        player->side = (size_t)read_int(&fields, GAME_MAX_SIDES - 1);
        text_copy(player->name, sizeof player->name, read_text(&fields));
    }
    read_facts(&fields, round);
    return fields.rest;
}

int past_round_side_of(const struct past_round *round, player_id id)
{
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].id == id)
            return (int)round->players[i].side;
    return SIDE_NONE;
}

bool past_round_is_open_to(const struct past_round *round, player_id id)
{
    for (size_t i = 0; i < round->hosts.count; i++)
        if (round->hosts.ids[i] == id)
            return true;
    return !round->is_private || past_round_side_of(round, id) != SIDE_NONE;
}

bool past_round_has_setup(const struct past_round *round)
{
    return strstr(round->variant, VARIANT_SETUP_MARK) != NULL;
}

struct outcome past_round_outcome(const struct past_round *round)
{
    struct outcome outcome = {.reason = round->reason};
    memcpy(outcome.place, round->place, sizeof outcome.place);
    return outcome;
}
