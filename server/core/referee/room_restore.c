/* A stored room is checked as if it came from a stranger: one that is damaged must be set aside,
 * not take the server down at every start. */
#include "core/referee/room_record.h"

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/name.h"
#include "core/referee/turn.h"
#include "core/rooms/faults.h"
#include "core/rooms/observer.h"
#include "core/rooms/seating.h"
#include "core/wire/bot_json.h"

/* Reading goes on after a fault, with harmless values, and the first fault is reported. */
struct reader {
    struct room *room;
    const char *fault;
    bool version_1; /* its `steps` hold all before the stored moves, which begin with a time */
    size_t moves;   /* that the record takes in; those after them also move clocks and turns on */
};

static void require(struct reader *reader, bool condition, const char *fault)
{
    if (!condition && !reader->fault)
        reader->fault = fault;
}

/* An absent one is 0. */
static int64_t number(struct reader *reader, const cJSON *value, int64_t max)
{
    int64_t found = value && json_is_int(value) ? (int64_t)value->valuedouble : 0;
    bool valid = !value || (json_is_int(value) && found >= 0 && found <= max);
    require(reader, valid, "a number is out of range");
    return valid ? found : 0;
}

static int64_t count(struct reader *reader, const cJSON *object, const char *key)
{
    return number(reader, json_get(object, key), INT64_MAX);
}

/* The core's time of a stored date. */
static int64_t date_ms(struct reader *reader, const cJSON *date)
{
    struct moment now = reader->room->core->now;
    return now.ms + (number(reader, date, INT64_MAX / SECOND_MS / 16) - now.unix_s) * SECOND_MS;
}

static size_t index_below(struct reader *reader, const cJSON *object, const char *key, size_t end)
{
    return (size_t)number(reader, json_get(object, key), (int64_t)MAX(end, 1) - 1);
}

static player_id read_id(const cJSON *object, const char *key)
{
    return player_key_parse(json_get_string(object, key, ""));
}

static struct member *read_member(struct reader *reader, const cJSON *object, const char *key)
{
    struct player *player = player_find(reader->room->core, read_id(object, key));
    require(reader, player && !player->deleted, "one of its players is missing");
    if (reader->fault)
        return NULL;
    struct member *member = room_find_member(reader->room, player);
    return member ? member : room_add_member(reader->room, player);
}

static bool has_own_seat(const struct team *team, const struct member *member)
{
    for (size_t i = 0; i < team->count; i++)
        if (team->seats[i].member == member && !team->seats[i].local_name[0])
            return true;
    return false;
}

static void read_seat(struct reader *reader, size_t team, const cJSON *json)
{
    struct room *room = reader->room;
    struct seat seat = {
        .serial = (uint32_t)number(reader, json_get(json, "serial"), room->seats_made),
        .lot = (uint32_t)number(reader, json_get(json, "lot"), UINT32_MAX),
        .played = json_get_bool(json, "played"),
        .bot_number =
            (uint8_t)number(reader, json_get(json, "number"), GAME_MAX_SIDES * TEAM_MAX_SIZE),
    };
    if (json_get(json, "bot"))
        require(reader, bot_json_restore(&seat.bot, json), "a bot is of no known kind");
    else
        seat.member = read_member(reader, json, "player");
    require(reader, (int64_t)room->teams[team].count < room->settings.team_size,
            "a team is too large");
    text_copy(seat.local_name, sizeof seat.local_name, json_get_string(json, "as", ""));
    require(reader, !seat.local_name[0] || (seat.member && name_is_valid(seat.local_name)),
            "a seat's name is damaged");
    require(reader,
            seat.local_name[0] || !seat.member || !has_own_seat(&room->teams[team], seat.member),
            "a player sits twice");
    if (reader->fault)
        return;
    seating_restore(room, team, seat);
    if (seat.member)
        seat.member->wants_again = json_get_bool(json, "again");
}

static void read_teams(struct reader *reader, const cJSON *json)
{
    struct room *room = reader->room;
    size_t index = 0;
    for (; json && index < room->team_count; json = json->next, index++) {
        for (const cJSON *seat = json_first(json, "seats"); seat; seat = seat->next)
            read_seat(reader, index, seat);
        room->teams[index].score = count(reader, json, "score");
        room->teams[index].cursor = index_below(reader, json, "cursor", room->teams[index].count);
    }
    require(reader, !json && index == room->team_count, "it has the wrong number of teams");
}

/* Someone who has deleted their account since still has a place in the round. */
static struct player *find_entrant(struct core *core, player_id id)
{
    struct player *player = player_find(core, id);
    if (!player) {
        player = player_new(core, id);
        player->deleted = true;
    }
    return player;
}

static void read_entrants(struct reader *reader, const cJSON *json)
{
    struct round *round = &reader->room->round;
    for (; json && round->entrants.count < MAX_ROUND_PLAYERS; json = json->next) {
        struct entrant entrant = {.team = index_below(reader, json, "team", round->lineup.count)};
        player_id id = read_id(json, "player");
        entrant.player = id ? find_entrant(reader->room->core, id) : NULL;
        text_copy_printable(entrant.name, sizeof entrant.name, json_get_string(json, "name", ""));
        entrant.rating = (int)number(reader, json_get(json, "rating"), MAX_RATING);
        entrant.was_removed = json_get_bool(json, "removed");
        round_add_entrant(round, entrant);
    }
}

static void read_clocks(struct reader *reader, const cJSON *json)
{
    struct clocks *clocks = &reader->room->round.clocks;
    clocks->rule = (struct clock_rule){
        .start_ms = count(reader, json, "start_ms"),
        .increment_ms = count(reader, json, "increment_ms"),
        .per_move = json_get_bool(json, "per_move"),
        .over_days = json_get(json, "since") != NULL,
    };
    clocks->since_ms = date_ms(reader, json_get(json, "since"));
    const cJSON *left = json_first(json, "left_ms");
    for (size_t team = 0; left && team < GAME_MAX_SIDES; left = left->next)
        clocks->left_ms[team++] = number(reader, left, INT64_MAX);
}

static unsigned read_team_set(struct reader *reader, const cJSON *object, const char *key)
{
    return (unsigned)index_below(reader, object, key, 1U << reader->room->round.lineup.count);
}

static void read_offer(struct reader *reader, const cJSON *json)
{
    struct round *round = &reader->room->round;
    int kind = text_index(offer_names, json_get_string(json, "kind", ""));
    if (kind >= 0)
        round->offer = (struct offer){
            .kind = (enum offer_kind)kind,
            .team = index_below(reader, json, "team", round->lineup.count),
            .agreed = read_team_set(reader, json, "agreed"),
        };
}

static void read_standing(struct reader *reader, const cJSON *json)
{
    struct round *round = &reader->room->round;
    const cJSON *place = json_first(json, "places");
    for (size_t side = 0; place && side < GAME_MAX_SIDES; place = place->next)
        round->place[side++] = (uint8_t)number(reader, place, GAME_MAX_SIDES);
    round->out = read_team_set(reader, json, "out");
    round->ended_s = count(reader, json, "ended");
    text_copy_printable(round->reason, sizeof round->reason, json_get_string(json, "reason", ""));
    if (round->reason[0])
        round->status = STATUS_OVER;
}

static void read_faults(struct reader *reader, const cJSON *json)
{
    struct round *round = &reader->room->round;
    for (; json && round->entrants.count > 0; json = json->next) {
        struct round_fault fault = {
            .kind = (enum fault_kind)number(reader, json_get(json, "kind"), FAULT_DISCONNECTED),
            .player = index_below(reader, json, "entrant", round->entrants.count),
        };
        text_copy_printable(fault.move, sizeof fault.move, json_get_string(json, "move", ""));
        text_copy_printable(fault.message, sizeof fault.message,
                            json_get_string(json, "message", ""));
        faults_add(round, &fault);
    }
}

static int entrant_by_serial(const struct room *room, int64_t serial)
{
    for (size_t team = 0; team < room->team_count; team++)
        for (size_t i = 0; i < room->teams[team].count; i++)
            if (room->teams[team].seats[i].serial == serial)
                return seating_entrant(room, team, &room->teams[team].seats[i]);
    return STAMP_UNKNOWN;
}

/* Only in data format 1 are there moves among them, and `seat` then lists who made each. */
static void read_steps(struct reader *reader, const char *steps, const cJSON *seat)
{
    struct round *round = &reader->room->round;
    for (struct step step; transcript_read(&steps, &round->variant, round->state, &step);) {
        if (step.kind == STEP_MOVE) {
            require(reader, seat != NULL, "a move has no seat");
            step.stamp.player = entrant_by_serial(reader->room, number(reader, seat, UINT32_MAX));
            seat = seat ? seat->next : NULL;
        }
        round_take_step(round, &step);
    }
    require(reader, *steps == '\0', "one of its moves is not legal");
    require(reader, !seat, "a move has no seat");
}

static void read_round(struct reader *reader, const cJSON *json)
{
    struct round *round = &reader->room->round;
    struct variant variant;
    require(reader, variant_parse(&variant, json_get_string(json, "game", "")),
            "its game or options are unknown");
    if (reader->fault)
        return;
    round_begin(round, &variant, index_below(reader, json, "shift", GAME_MAX_SIDES));
    round->number = count(reader, json, "number");
    require(reader, count(reader, json, "rules") == variant.game->rules_version,
            "it was played under other rules");
    read_entrants(reader, json_first(json, "entrants"));
    read_steps(reader, json_get_string(json, "steps", ""), json_first(json, "seats"));
    reader->version_1 = !json_get(json, "moves");
    reader->moves = (size_t)count(reader, json, "moves");
    read_faults(reader, json_first(json, "faults"));
    read_standing(reader, json);
    read_clocks(reader, json_get(json, "clocks"));
    read_offer(reader, json_get(json, "offer"));
    require(reader,
            !room_is_playing(reader->room) || variant_equal(&variant, &reader->room->variant),
            "its round is of another game");
}

static struct bar read_bar(const cJSON *json)
{
    struct bar bar = {.id = read_id(json, "player")};
    text_copy_printable(bar.name, sizeof bar.name, json_get_string(json, "name", ""));
    return bar;
}

static void read_challenge(struct reader *reader, const cJSON *json)
{
    struct room *room = reader->room;
    if (room->host)
        room_invite(room, player_find(room->core, read_id(json, "invited")));
    room->is_exclusive = json_get_bool(json, "exclusive");
    room->side_choice =
        (enum side_choice)number(reader, json_get(json, "side_choice"), SIDE_BY_LOT);
    const cJSON *closes = json_get(json, "closes");
    room->closing = (struct closing){
        .at_ms = closes ? date_ms(reader, closes) : NEVER,
        .cause = (enum closing_cause)number(reader, json_get(json, "closes_as"), CLOSING_WITHDRAWN),
    };
}

static void read_room(struct reader *reader, const cJSON *json)
{
    struct room *room = reader->room;
    room->seq = count(reader, json, "seq");
    room->seats_made = (uint32_t)number(reader, json_get(json, "seats_made"), UINT32_MAX);
    room->rounds_left = count(reader, json, "rounds_left");
    room->draws = count(reader, json, "draws");
    room->unattended.since_s = count(reader, json, "unattended");
    if (json_get(json, "address"))
        room_set_address(room, json_get_string(json, "address", ""));
    text_copy_printable(room->tournament, sizeof room->tournament,
                        json_get_string(json, "tournament", ""));
    for (const cJSON *key = json_first(json, "hosts"); key && cJSON_IsString(key); key = key->next)
        room_note_host(room, player_key_parse(key->valuestring));
    if (room->policy->has_host)
        read_member(reader, json, "host");
    read_teams(reader, json_first(json, "teams"));
    read_challenge(reader, json);
    for (const cJSON *bar = json_first(json, "bars"); bar; bar = bar->next)
        room_bar(room, read_bar(bar));
    if (json_get(json, "round"))
        read_round(reader, json_get(json, "round"));
    room->listing.serial = count(reader, json, "serial");
}

/* Takes a number, and the space after it, off the front of a stored move. */
static int64_t take_number(struct reader *reader, char **line, int64_t max)
{
    int64_t found = 0;
    bool valid = *line && text_to_int(strsep(line, " "), 0, max, &found) && *line;
    require(reader, valid, "one of its moves is damaged");
    return found;
}

static bool retake_move(struct round *round, const char *steps)
{
    size_t move = round->moves;
    return round_take_steps(round, steps) && round->moves == move + 1;
}

static void replay_move(struct reader *reader, char *line)
{
    struct round *round = &reader->room->round;
    int64_t lead = take_number(reader, &line, INT32_MAX);
    size_t move = reader->version_1 ? round->moves : (size_t)lead;
    require(reader, move == round->moves, "its moves are out of order");
    if (!reader->fault)
        require(reader,
                move < reader->moves
                    ? retake_move(round, line)
                    : turn_replay(reader->room, line, reader->version_1 ? lead : 0),
                "one of its moves is not legal");
}

static void replay_moves(struct reader *reader, const char *moves)
{
    char *lines = alloc_text(moves);
    for (char *rest = lines; !reader->fault && rest && *rest;)
        replay_move(reader, strsep(&rest, "\n"));
    free(lines);
}

static void check_round(struct reader *reader)
{
    const struct room *room = reader->room;
    const struct round *round = &room->round;
    require(reader, round->moves >= reader->moves, "some of its moves are missing");
    if (reader->fault || !room_is_playing(room))
        return;
    int to_move = round_team_to_move(round);
    require(reader, to_move >= 0 && !(round->out >> to_move & 1), "nobody is to move in it");
    for (size_t team = 0; team < room->team_count; team++)
        require(reader, room->teams[team].count > 0 || round->out >> team & 1, "a team is empty");
}

static const char *restore(struct core *core, const char *id, const cJSON *json, const char *moves)
{
    struct variant variant;
    struct settings settings;
    if (!variant_parse(&variant, json_get_string(json, "game", "")))
        return "its game or options are unknown";
    if (!settings_restore(&settings, json_get(json, "settings")))
        return "its settings are damaged";
    const char *usual = policy_of(POLICY_HOSTED)->name;
    const struct policy *policy = policy_find(json_get_string(json, "policy", usual));
    if (!policy)
        return "its policy is unknown";

    struct reader reader = {.room = room_new(core, id, &variant, &settings, policy)};
    read_room(&reader, json);
    replay_moves(&reader, moves);
    check_round(&reader);
    if (reader.fault) {
        room_free(reader.room);
        return reader.fault;
    }
    /* A room of version 1 is stored afresh, before any move is added to it. */
    reader.room->round.stored_moves = reader.version_1 ? 0 : reader.room->round.moves;
    reader.room->changes = CHANGED_ROOM | (reader.version_1 ? CHANGED_RECORD : 0U);
    OBSERVERS_TELL(core, opened, reader.room);
    return NULL;
}

const char *room_record_restore(struct core *core, const char *id, const char *body,
                                const char *moves)
{
    if (strlen(id) > ROOM_ID_MAX_LEN || map_get(&core->rooms.by_id, id))
        return "its id is damaged";
    cJSON *json = json_read(body, strlen(body), NULL);
    const char *fault = json ? restore(core, id, json, moves) : "it is not JSON";
    cJSON_Delete(json);
    return fault;
}
