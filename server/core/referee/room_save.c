#include "core/referee/room_record.h"

#include "core/runtime/driver.h"
#include "core/wire/bot_json.h"
#include "proto/json_write.h"

static void write_variant(const struct variant *variant, struct buf *out)
{
    json_key(out, "game");
    buf_add_char(out, '"');
    variant_format(variant, out);
    buf_add_char(out, '"');
}

/* What must follow the calendar while the server is down is stored in Unix time. */
static int64_t date_of(int64_t at_ms, struct moment now)
{
    return now.unix_s + (at_ms - now.ms) / SECOND_MS;
}

static bool is_stored(const struct player *player)
{
    return player && !player->deleted;
}

/* Everyone that the rest refers to. */
static void write_players(const struct room *room, struct buf *out)
{
    json_array(out, "players");
    LIST_EACH (struct member, member, &room->members, in_room)
        if (member->teams || member == room->host)
            json_string(out, NULL, member->player->key);
    for (size_t i = 0; i < room->round.entrants.count; i++) {
        const struct entrant *entrant = room->round.entrants.items[i];
        const struct member *member =
            entrant->player ? room_find_member(room, entrant->player) : NULL;
        if (is_stored(entrant->player) && !(member && member->teams))
            json_string(out, NULL, entrant->player->key);
    }
    if (is_stored(room->invited))
        json_string(out, NULL, room->invited->key);
    json_end_array(out);
}

static void write_seat(const struct room *room, const struct seat *seat, struct buf *out)
{
    json_object(out, NULL);
    json_int(out, "serial", seat->serial);
    if (seat->member) {
        json_string(out, "player", seat->member->player->key);
        json_flag(out, "again", seat->member->wants_again);
        if (seat->local_name[0])
            json_string(out, "as", seat->local_name);
    } else {
        bot_json_save(seat->bot, out);
        json_int(out, "number", seat->bot_number);
    }
    if (room->settings.team_size > 1)
        json_int(out, "lot", seat->lot);
    json_flag(out, "played", seat->played);
    json_end_object(out);
}

static void write_teams(const struct room *room, struct buf *out)
{
    json_array(out, "teams");
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++) {
        json_object(out, NULL);
        json_int(out, "score", team->score);
        json_int(out, "cursor", (int64_t)team->cursor);
        json_array(out, "seats");
        for (size_t i = 0; i < team->count; i++)
            write_seat(room, &team->seats[i], out);
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_bars(const struct room *room, struct buf *out)
{
    json_array(out, "bars");
    for (size_t i = 0; i < room->bars.count; i++) {
        const struct bar *bar = room->bars.items[i];
        char key[PLAYER_KEY_SIZE];
        player_key(bar->id, key);
        json_object(out, NULL);
        json_string(out, "player", key);
        json_string(out, "name", bar->name);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_entrants(const struct round *round, struct buf *out)
{
    json_array(out, "entrants");
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        json_object(out, NULL);
        json_int(out, "team", (int64_t)entrant->team);
        if (entrant->player)
            json_string(out, "player", entrant->player->key);
        json_string(out, "name", entrant->name);
        if (entrant->rating > 0)
            json_int(out, "rating", entrant->rating);
        json_flag(out, "removed", entrant->was_removed);
        json_end_object(out);
    }
    json_end_array(out);
}

/* As they stood when the turn began: the move that ends it brings the time that it took. */
static void write_clocks(const struct round *round, struct moment now, struct buf *out)
{
    const struct clocks *clocks = &round->clocks;
    json_object(out, "clocks");
    json_int(out, "start_ms", clocks->rule.start_ms);
    json_int(out, "increment_ms", clocks->rule.increment_ms);
    json_flag(out, "per_move", clocks->rule.per_move);
    if (clocks->rule.over_days)
        json_int(out, "since", date_of(clocks->since_ms, now));
    json_array(out, "left_ms");
    for (size_t team = 0; team < round->lineup.count; team++)
        json_int(out, NULL, clocks->left_ms[team]);
    json_end_array(out);
    json_end_object(out);
}

static void write_offer(const struct offer *offer, struct buf *out)
{
    json_object(out, "offer");
    json_string(out, "kind", offer_names[offer->kind]);
    json_int(out, "team", (int64_t)offer->team);
    json_int(out, "agreed", offer->agreed);
    json_end_object(out);
}

static void write_faults(const struct round *round, struct buf *out)
{
    json_array(out, "faults");
    for (size_t i = 0; i < round->faults.count; i++) {
        const struct round_fault *fault = round->faults.items[i];
        json_object(out, NULL);
        json_int(out, "kind", fault->kind);
        json_int(out, "entrant", (int64_t)fault->player);
        json_string(out, "move", fault->move);
        json_string(out, "message", fault->message);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_standing(const struct round *round, struct buf *out)
{
    json_int(out, "out", round->out);
    json_array(out, "places");
    for (size_t side = 0; side < round->lineup.count; side++)
        json_int(out, NULL, round->place[side]);
    json_end_array(out);
    if (round->status == STATUS_OVER) {
        json_string(out, "reason", round->reason);
        json_int(out, "ended", round->ended_s);
    }
}

static void write_round(const struct round *round, struct moment now, struct buf *out)
{
    json_object(out, "round");
    json_int(out, "number", round->number);
    write_variant(&round->variant, out);
    json_int(out, "rules", round->variant.game->rules_version);
    json_int(out, "shift", (int64_t)round->lineup.shift);
    struct span steps = round_first_steps(round);
    json_bytes(out, "steps", steps.data, steps.len);
    json_int(out, "moves", (int64_t)round->moves);
    write_entrants(round, out);
    if (round->out || round->status == STATUS_OVER)
        write_standing(round, out);
    if (clocks_are_on(&round->clocks))
        write_clocks(round, now, out);
    if (round->faults.count > 0)
        write_faults(round, out);
    if (round->offer.agreed)
        write_offer(&round->offer, out);
    json_end_object(out);
}

static void write_hosts(const struct hosts *hosts, struct buf *out)
{
    json_array(out, "hosts");
    for (size_t i = 0; i < hosts->count; i++) {
        char key[PLAYER_KEY_SIZE];
        player_key(hosts->ids[i], key);
        json_string(out, NULL, key);
    }
    json_end_array(out);
}

static void write_challenge(const struct room *room, struct buf *out)
{
    if (is_stored(room->invited))
        json_string(out, "invited", room->invited->key);
    json_flag(out, "exclusive", room->is_exclusive);
    if (room->side_choice != SIDE_BY_TEAM)
        json_int(out, "side_choice", room->side_choice);
    if (room->closing.at_ms != NEVER) {
        json_int(out, "closes", date_of(room->closing.at_ms, room->core->now));
        json_int(out, "closes_as", room->closing.cause);
    }
}

static void write_room(const struct room *room, struct buf *out)
{
    buf_add_char(out, '{');
    write_players(room, out);
    write_variant(&room->variant, out);
    settings_write(&room->settings, "settings", out);
    json_int(out, "serial", room->listing.serial);
    json_int(out, "seq", room->seq);
    json_int(out, "seats_made", room->seats_made);
    json_int(out, "rounds_left", room->rounds_left);
    json_int(out, "draws", room->draws);
    if (room->policy != policy_of(POLICY_HOSTED))
        json_string(out, "policy", room->policy->name);
    if (room->host)
        json_string(out, "host", room->host->player->key);
    if (room->hosts.count > 0)
        write_hosts(&room->hosts, out);
    if (room->tournament[0])
        json_string(out, "tournament", room->tournament);
    if (room->address)
        json_string(out, "address", room->address->name);
    if (room->unattended.since_s)
        json_int(out, "unattended", room->unattended.since_s);
    write_challenge(room, out);
    if (room->bars.count > 0)
        write_bars(room, out);
    write_teams(room, out);
    if (room->round.status != STATUS_WAITING)
        write_round(&room->round, room->core->now, out);
    json_end_object(out);
}

static void add_number(struct buf *out, int64_t number)
{
    buf_add_int(out, number);
    buf_add_char(out, ' ');
}

static void record_room(struct room *room)
{
    struct buf *out = driver_begin_record(room->core);
    size_t kept = room->round.stored_moves;
    if (kept > 0)
        add_number(out, (int64_t)kept);
    write_room(room, out);
    driver_end_record(room->core, kept > 0 ? RECORD_ROOM_UPDATE : RECORD_ROOM, room->id);
    room->changes &= ~(unsigned)CHANGED_RECORD;
}

static void record_move(struct room *room, size_t move)
{
    struct span steps = round_move_steps(&room->round, move);
    struct buf *out = driver_begin_record(room->core);
    add_number(out, (int64_t)move);
    buf_add(out, steps.data, steps.len);
    driver_end_record(room->core, RECORD_MOVE, room->id);
}

void room_record_changes(struct room *room)
{
    if (room->changes & CHANGED_RECORD)
        record_room(room);
    while (room->round.stored_moves < room->round.moves)
        record_move(room, room->round.stored_moves++);
}
