#include "core/referee/room_json.h"

#include <math.h>

#include "core/rooms/deadline.h"
#include "core/rooms/observer.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

const char *room_json_status(enum status status)
{
    static const char *const names[] = {
        [STATUS_WAITING] = "waiting", [STATUS_PLAYING] = "playing", [STATUS_OVER] = "over"};
    return names[status];
}

void room_json_write_terms(const struct room *room, struct buf *out)
{
    json_string(out, "room", room->id);
    game_json_write_variant(&room->variant, out);
    settings_write(&room->settings, "settings", out);
}

static bool is_bot(const struct seat *seat)
{
    return !seat->member;
}

static bool is_local(const struct seat *seat)
{
    return seat->local_name[0] != '\0';
}

/* Writes an array under `key` of the names of such seats, unless there is none. */
static void write_seats(const struct room *room, const char *key,
                        bool (*is_such)(const struct seat *), struct buf *out)
{
    size_t count = 0;
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++) {
            if (!is_such(seat))
                continue;
            if (count++ == 0)
                json_array(out, key);
            struct seat_name name = seating_name(seat);
            json_string(out, NULL, name.text);
        }
    if (count > 0)
        json_end_array(out);
}

static void write_strengths(const struct room *room, struct buf *out)
{
    size_t count = 0;
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++) {
            if (seat->bot.strength == 0)
                continue;
            if (count++ == 0)
                json_object(out, "strengths");
            struct seat_name name = seating_name(seat);
            json_int(out, name.text, seat->bot.strength);
        }
    if (count > 0)
        json_end_object(out);
}

static void write_heading(const struct room *room, struct buf *out)
{
    room_json_write_terms(room, out);
    json_string(out, "host", room->host ? room->host->player->name : "");
    json_string(out, "status", room_json_status(room->round.status));
    write_seats(room, "bots", is_bot, out);
    if (room->tournament[0])
        json_string(out, "tournament", room->tournament);
}

static void write_players(const struct team *team, const char *key, struct buf *out)
{
    json_array(out, key);
    for (size_t i = 0; i < team->count; i++) {
        struct seat_name name = seating_name(&team->seats[i]);
        json_string(out, NULL, name.text);
    }
    json_end_array(out);
}

static void write_teams(const struct room *room, struct buf *out)
{
    struct lineup lineup = {.count = room->team_count, .shift = room->round.lineup.shift};
    json_array(out, "teams");
    for (size_t team = 0; team < room->team_count; team++) {
        json_object(out, NULL);
        json_int(out, "team", (int64_t)team + 1);
        json_string(out, "side", room->variant.game->sides[lineup_side(lineup, team)].name);
        write_players(&room->teams[team], "players", out);
        json_int(out, "score", room->teams[team].score);
        json_end_object(out);
    }
    json_end_array(out);
}

/* Writes an array under `key` of what `write` says of each member, unless that is nothing. */
static void write_members(const struct room *room, const char *key,
                          void (*write)(const struct member *, struct buf *), struct buf *out)
{
    size_t before = out->len;
    json_array(out, key);
    size_t empty = out->len;
    LIST_EACH (struct member, member, &room->members, in_room)
        write(member, out);
    if (out->len == empty)
        buf_truncate(out, before);
    else
        json_end_array(out);
}

static void write_if_away(const struct member *member, struct buf *out)
{
    const struct player *player = member->player;
    if (player->session)
        return;
    json_object(out, NULL);
    json_string(out, "name", player->name);
    json_int(out, "ms", player->core->now.ms - player->away_since_ms);
    int64_t lost_ms = deadline_away_ms(member);
    if (lost_ms != NEVER)
        json_int(out, "left_ms", MAX(lost_ms - player->core->now.ms, 0));
    json_end_object(out);
}

static void write_if_voted(const struct member *member, struct buf *out)
{
    if (member->wants_again)
        json_string(out, NULL, member->player->name);
}

static void write_watchers(const struct room *room, struct buf *out)
{
    size_t listed = 0;
    json_array(out, "watchers");
    LIST_EACH (struct member, member, &room->members, in_room) {
        if (member->teams)
            continue;
        json_string(out, NULL, member->player->name);
        if (++listed == LISTED_WATCHERS)
            break;
    }
    json_end_array(out);
    json_int(out, "watcher_count", (int64_t)room->watcher_count);
}

static bool is_provisional(const struct seat *seat)
{
    const struct member *member = seat->member;
    return member &&
           glicko_is_provisional(player_glicko(member->player, member->room->variant.game));
}

static void write_ratings(const struct room *room, struct buf *out)
{
    json_object(out, "ratings");
    LIST_EACH (struct member, member, &room->members, in_room)
        if (member->teams)
            json_int(out, member->player->name,
                     lround(player_glicko(member->player, room->variant.game).rating));
    json_end_object(out);
    write_seats(room, "provisional", is_provisional, out);
}

static void write_offer(const struct offer *offer, struct buf *out)
{
    json_object(out, "offer");
    json_string(out, "kind", offer_names[offer->kind]);
    json_int(out, "team", (int64_t)offer->team + 1);
    game_json_write_teams("agreed", offer->agreed, out);
    json_end_object(out);
}

void room_json_write_event(const struct room *room, struct buf *out)
{
    write_heading(room, out);
    json_int(out, "round", room->round.number);
    json_int(out, "draws", room->draws);
    write_teams(room, out);
    write_seats(room, "local", is_local, out);
    write_strengths(room, out);
    write_members(room, "away", write_if_away, out);
    write_members(room, "again", write_if_voted, out);
    if (room->round.offer.agreed)
        write_offer(&room->round.offer, out);
    if (room->watcher_count > 0)
        write_watchers(room, out);
    if (room->settings.rated)
        write_ratings(room, out);
    if (room->invited)
        json_string(out, "invited", room->invited->name);
    if (room->learned >= 0 && seating_has_learner(room))
        json_int(out, "learned", room->learned);
    OBSERVERS_TELL(room->core, add_to_event, room, out);
}

void room_json_write_players(const struct room *room, struct buf *out)
{
    json_array(out, "players");
    for (size_t team = 0; team < room->team_count; team++)
        write_players(&room->teams[team], NULL, out);
    json_end_array(out);
}

void room_json_write_entry(const struct room *room, struct buf *out)
{
    size_t free_seats = 0;
    for (size_t team = 0; team < room->team_count; team++)
        free_seats += seating_free_seats(room, team);
    write_heading(room, out);
    room_json_write_players(room, out);
    json_int(out, "free",
             seating_keyboard_is_shared(room) || room->invited ? 0 : (int64_t)free_seats);
    json_int(out, "watcher_count", (int64_t)room->watcher_count);
}

void room_json_write_summary(const struct room *room, struct buf *out)
{
    json_int(out, "rounds", room->round.number);
    json_int(out, "draws", room->draws);
    write_teams(room, out);
}
