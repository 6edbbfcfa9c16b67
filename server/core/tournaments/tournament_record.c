/* What is read is checked as if it came from a stranger. Matches are plain numbers, since a request
 * for a finished tournament reads thousands of them on the loop. */
#include "core/tournaments/tournament_record.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/runtime/driver.h"
#include "core/wire/bot_json.h"
#include "proto/json_write.h"

enum { CONTESTANT_PART = 'e', MATCH_PART = 'm', PART_DIGITS = 5 };
enum { MATCH_OVER = 1, MATCH_CORRECTED = 2, MAX_STAGES = MAX_ROUND_ROBIN_ENTRANTS };

_Static_assert((int)MAX_SWISS_STAGES <= MAX_STAGES, "a round robin has the most stages");

static void write_key(struct buf *out, const char *name, player_id id)
{
    char key[PLAYER_KEY_SIZE];
    player_key(id, key);
    json_string(out, name, key);
}

void tournament_save_heading(const struct tournament *tournament)
{
    struct moment now = tournament->core->now;
    struct buf *out = driver_begin_record(tournament->core);
    json_object(out, NULL);
    json_string(out, "id", tournament->id);
    json_array(out, "players");
    if (tournament->organiser)
        write_key(out, NULL, tournament->organiser);
    json_end_array(out);
    json_string(out, "organiser", tournament->organiser_name);
    tournament_terms_save(&tournament->terms, "terms", out);
    json_int(out, "created", tournament->created_s);
    json_int(out, "entrants", tournament->entrant_count);
    json_int(out, "stage", tournament->stage);
    json_int(out, "stages", tournament->stages);
    if (tournament->next_stage_ms != NEVER)
        json_int(out, "next", now.unix_s + (tournament->next_stage_ms - now.ms) / SECOND_MS);
    json_flag(out, "private", tournament->terms.settings.is_private);
    json_flag(out, "playing", tournament->status == STATUS_PLAYING);
    json_flag(out, "over", tournament->status == STATUS_OVER);
    json_flag(out, "cancelled", tournament->cancelled);
    if (tournament->note[0])
        json_string(out, "note", tournament->note);
    if (tournament->address[0] && tournament->status != STATUS_OVER)
        json_string(out, "address", tournament->address);
    json_end_object(out);
    driver_end_record(tournament->core, RECORD_TOURNAMENT, tournament->id);
}

static void end_part(const struct tournament *tournament, char kind, size_t index)
{
    char key[2 * ROOM_ID_MAX_LEN];
    snprintf(key, sizeof key, "%s/%c%0*zu", tournament->id, kind, PART_DIGITS, index);
    driver_end_record(tournament->core, RECORD_TOURNAMENT_PART, key);
}

static void write_competitor(const struct competitor *competitor, struct buf *out)
{
    json_object(out, NULL);
    json_string(out, "name", competitor->name);
    if (competitor->id) {
        write_key(out, "player", competitor->id);
    } else {
        bot_json_save(competitor->bot, out);
        json_int(out, "number", competitor->bot_number);
    }
    json_end_object(out);
}

void tournament_save_contestant(const struct tournament *tournament, size_t index)
{
    const struct contestant *contestant = tournament_contestant(tournament, index);
    struct buf *out = driver_begin_record(tournament->core);
    json_object(out, NULL);
    json_string(out, "name", contestant->name);
    json_array(out, "players");
    for (size_t i = 0; i < contestant->count && tournament_lists(contestant); i++)
        if (contestant->members[i].id)
            write_key(out, NULL, contestant->members[i].id);
    json_end_array(out);
    json_array(out, "members");
    for (size_t i = 0; i < contestant->count; i++)
        write_competitor(&contestant->members[i], out);
    json_end_array(out);
    json_flag(out, "program", contestant->is_program);
    json_flag(out, "withdrawn", contestant->withdrawn);
    json_flag(out, "removed", contestant->removed);
    if (contestant->forfeits)
        json_int(out, "forfeits", contestant->forfeits);
    json_end_object(out);
    end_part(tournament, CONTESTANT_PART, index);
}

void tournament_save_match(const struct tournament *tournament, const struct match *match)
{
    struct buf *out = driver_begin_record(tournament->core);
    buf_printf(out, "%d %d %d %d ", match->stage, match->board, match->played,
               (match->over ? MATCH_OVER : 0) | (match->corrected ? MATCH_CORRECTED : 0));
    for (const struct match_seat *seat = match->seats; seat < match->seats + 2; seat++)
        buf_printf(out, "%d %d %d %d %d ", seat->entrant, seat->won, seat->drawn, seat->lost,
                   seat->forfeited);
    buf_add_text(out, match->room);
    end_part(tournament, MATCH_PART, (size_t)(match - tournament->matches));
}

static void read_text(char *text, size_t size, const cJSON *json, const char *key)
{
    text_copy_printable(text, size, json_get_string(json, key, ""));
}

static int64_t read_count(const cJSON *json, const char *key, int64_t max)
{
    int64_t count = json_get_int(json, key, 0);
    return MIN(MAX(count, 0), max);
}

static void read_heading(struct tournament *tournament, const cJSON *json)
{
    const cJSON *organiser = json_first(json, "players");
    if (organiser && cJSON_IsString(organiser))
        tournament->organiser = player_key_parse(organiser->valuestring);
    read_text(tournament->organiser_name, sizeof tournament->organiser_name, json, "organiser");
    read_text(tournament->address, sizeof tournament->address, json, "address");
    read_text(tournament->note, sizeof tournament->note, json, "note");
    tournament->created_s = read_count(json, "created", tournament->core->now.unix_s);
    tournament->entrant_count = read_count(json, "entrants", MAX_SWISS_ENTRANTS);
    tournament->stages = read_count(json, "stages", MAX_STAGES);
    tournament->stage = read_count(json, "stage", tournament->stages);
    tournament->cancelled = json_get_bool(json, "cancelled");
    tournament->stored_next_s = read_count(json, "next", INT64_MAX);
    if (json_get_bool(json, "over"))
        tournament->status = STATUS_OVER;
    else if (json_get_bool(json, "playing"))
        tournament->status = STATUS_PLAYING;
}

struct tournament *tournament_read_heading(struct core *core, const char *body)
{
    struct tournament *tournament = NULL;
    struct tournament_terms terms;
    cJSON *json = json_read(body, strlen(body), NULL);
    const char *id = json_get_string(json, "id", "");
    if (id[0] && strlen(id) <= ROOM_ID_MAX_LEN && !id[strspn(id, READABLE_ALPHABET)] &&
        tournament_terms_restore(&terms, json_get(json, "terms"), &core->config)) {
        tournament = tournament_new(core, id, &terms);
        read_heading(tournament, json);
    }
    cJSON_Delete(json);
    return tournament;
}

static bool read_competitor(struct competitor *competitor, const cJSON *json)
{
    read_text(competitor->name, sizeof competitor->name, json, "name");
    competitor->id = player_key_parse(json_get_string(json, "player", ""));
    competitor->bot_number = (uint8_t)read_count(json, "number", MAX_TOURNAMENT_BOTS);
    return competitor->id || bot_json_restore(&competitor->bot, json);
}

static bool read_contestant(struct tournament *tournament, const char *body)
{
    struct contestant *contestant = alloc_zeroed(1, sizeof *contestant);
    vec_push(&tournament->contestants, contestant);
    cJSON *json = json_read(body, strlen(body), NULL);
    bool valid = json && tournament->contestants.count <= MAX_SWISS_ENTRANTS;
    for (const cJSON *member = json_first(json, "members"); valid && member; member = member->next)
        valid = (int64_t)contestant->count < tournament->terms.settings.team_size &&
                read_competitor(&contestant->members[contestant->count++], member);
    read_text(contestant->name, sizeof contestant->name, json, "name");
    contestant->is_program = json_get_bool(json, "program");
    contestant->withdrawn = json_get_bool(json, "withdrawn");
    contestant->removed = json_get_bool(json, "removed");
    contestant->forfeits = read_count(json, "forfeits", MAX_FORFEITS);
    cJSON_Delete(json);
    return valid;
}

/* Takes a number off the front. A bad one leaves `*rest` NULL. */
static uint16_t take(char **rest, int64_t max)
{
    int64_t number = 0;
    if (*rest && !text_to_int(strsep(rest, " "), 0, max, &number))
        *rest = NULL;
    return (uint16_t)number;
}

static bool is_sound(const struct tournament *tournament, const struct match *match)
{
    size_t entrants = tournament->contestants.count;
    size_t first = match->seats[0].entrant, second = match->seats[1].entrant;
    if (match_is_bye(match))
        return first < entrants && match->over;
    return first < entrants && second < entrants && first != second &&
           (match->over ||
            (match->stage == tournament->stage && match->played < tournament->terms.games));
}

/* `earlier` holds the matches before it, and it is added to them. */
static bool read_match(const struct tournament *tournament, char *rest, struct buf *earlier)
{
    int64_t games = tournament->terms.games;
    struct match match = {.stage = take(&rest, tournament->stage)};
    match.board = take(&rest, MAX_SWISS_ENTRANTS);
    match.played = take(&rest, games);
    unsigned flags = take(&rest, MATCH_OVER | MATCH_CORRECTED);
    match.over = flags & MATCH_OVER;
    match.corrected = flags & MATCH_CORRECTED;
    for (struct match_seat *seat = match.seats; seat < match.seats + 2; seat++) {
        seat->entrant = take(&rest, MATCH_NOBODY);
        seat->won = take(&rest, games);
        seat->drawn = take(&rest, games);
        seat->lost = take(&rest, games);
        seat->forfeited = take(&rest, 1);
    }
    text_copy_printable(match.room, sizeof match.room, rest ? rest : "");
    struct match last = {.stage = 1};
    if (earlier->len > 0)
        memcpy(&last, earlier->data + earlier->len - sizeof last, sizeof last);
    buf_add(earlier, &match, sizeof match);
    return rest && match.stage >= last.stage && is_sound(tournament, &match);
}

static bool read_part(struct tournament *tournament, char *line, struct buf *matches)
{
    const char *name = strsep(&line, " ");
    size_t due =
        name[0] == MATCH_PART ? matches->len / sizeof(struct match) : tournament->contestants.count;
    int64_t index;
    if (!line || !name[0] || !text_to_int(name + 1, (int64_t)due, (int64_t)due, &index))
        return false;
    return name[0] == MATCH_PART ? read_match(tournament, line, matches)
                                 : name[0] == CONTESTANT_PART && read_contestant(tournament, line);
}

struct tournament *tournament_read(struct core *core, const char *body, const char *parts)
{
    struct tournament *tournament = tournament_read_heading(core, body);
    if (!tournament)
        return NULL;
    struct buf matches = {0};
    buf_reserve(&matches, 0);
    char *lines = alloc_text(parts);
    bool valid = true;
    for (char *rest = lines; valid && rest && *rest;)
        valid = read_part(tournament, strsep(&rest, "\n"), &matches);
    if (valid)
        tournament_add_matches(tournament, (void *)matches.data,
                               matches.len / sizeof(struct match));
    free(lines);
    buf_free(&matches);
    if (valid)
        return tournament;
    tournament_free(tournament);
    return NULL;
}
