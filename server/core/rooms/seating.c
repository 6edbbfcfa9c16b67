#include "core/rooms/seating.h"

#include <math.h>
#include <stdio.h>
#include <strings.h>

#include "base/text.h"
#include "core/runtime/driver.h"

struct seat_name seating_name(const struct seat *seat)
{
    struct seat_name name;
    const char *kind = bot_kind(seat->bot);
    if (seat->local_name[0])
        memcpy(name.text, seat->local_name, sizeof name.text);
    else if (seat->member)
        memcpy(name.text, seat->member->player->name, sizeof name.text);
    else if (seat->bot_number > 1)
        snprintf(name.text, sizeof name.text, "%s bot %u", kind, seat->bot_number);
    else
        snprintf(name.text, sizeof name.text, "%s bot", kind);
    return name;
}

bool seating_find(const struct room *room, const char *name, struct seat_index *place)
{
    for (size_t team = 0; team < room->team_count; team++)
        for (size_t index = 0; index < room->teams[team].count; index++) {
            struct seat_name seated = seating_name(&room->teams[team].seats[index]);
            if (strcasecmp(seated.text, name) == 0) {
                *place = (struct seat_index){.team = team, .index = index};
                return true;
            }
        }
    return false;
}

static struct entrant entrant_of(size_t team, const struct seat *seat)
{
    struct entrant entrant = {.team = team, .player = seat->member ? seat->member->player : NULL};
    struct seat_name name = seating_name(seat);
    /* A local name is only the host's word, so the round is recorded as the host's. */
    memcpy(entrant.name, entrant.player ? entrant.player->name : name.text, sizeof entrant.name);
    return entrant;
}

/* Returns its number among the entrants. */
static size_t enter(struct room *room, size_t team, const struct seat *seat)
{
    struct entrant entrant = entrant_of(team, seat);
    if (room->settings.rated && entrant.player)
        entrant.rating = (int)lround(player_glicko(entrant.player, room->variant.game).rating);
    return round_add_entrant(&room->round, entrant);
}

int seating_entrant(const struct room *room, size_t team, const struct seat *seat)
{
    if (seat->entrant)
        return seat->entrant - 1;
    struct entrant entrant = entrant_of(team, seat);
    return round_find_entrant(&room->round, &entrant);
}

int seating_find_entrant(const struct room *room, size_t entrant)
{
    size_t index = round_entrant(&room->round, entrant)->team;
    if (index >= room->team_count)
        return -1;
    const struct team *team = &room->teams[index];
    for (size_t back = 1; back <= team->count; back++) {
        size_t seat = (team->cursor + team->count - back) % team->count;
        if (seating_entrant(room, index, &team->seats[seat]) == (int)entrant)
            return (int)seat;
    }
    return -1;
}

/* The state shows the order of play, so it changes with the seats. */
static void note_seats(struct room *room)
{
    room_touch(room);
    if (room_is_playing(room))
        room->changes |= CHANGED_STATE;
}

void seating_restore(struct room *room, size_t team, struct seat seat)
{
    team_add(&room->teams[team], seat);
    if (!seat.member)
        return;
    if (!seat.member->teams)
        room->watcher_count--;
    seat.member->teams |= 1U << team;
}

static void add(struct room *room, size_t team, struct seat seat)
{
    seat.serial = ++room->seats_made;
    seat.entrant = 0;
    seat.lot = (uint32_t)driver_random(room->core);
    seating_restore(room, team, seat);
    if (room_is_playing(room))
        enter(room, team, &seat);
    note_seats(room);
}

void seating_add_person(struct member *member, size_t team)
{
    add(member->room, team, (struct seat){.member = member});
}

void seating_add_local(struct member *member, size_t team, const char *name)
{
    struct seat seat = {.member = member};
    text_copy(seat.local_name, sizeof seat.local_name, name);
    add(member->room, team, seat);
}

/* A bit for each number, from 1, that a bot of that kind has. */
static uint64_t bot_numbers(const struct room *room, struct bot bot)
{
    uint64_t numbers = 0;
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++)
            if (!seat->member && seat->bot.level == bot.level && seat->bot.strength == bot.strength)
                numbers |= UINT64_C(1) << (seat->bot_number - 1U) % 64;
    return numbers;
}

void seating_add_numbered_bot(struct room *room, size_t team, struct bot bot, uint8_t number)
{
    add(room, team, (struct seat){.bot = bot, .bot_number = number});
}

void seating_add_bot(struct room *room, size_t team, struct bot bot)
{
    uint8_t number = 1;
    while (bot_numbers(room, bot) >> (number - 1) & 1)
        number++;
    seating_add_numbered_bot(room, team, bot, number);
}

bool seating_has_learner(const struct room *room)
{
    return bot_numbers(room, bot_of(BOT_LEARNER)) != 0;
}

static void draw(struct room *room, size_t team, unsigned absent)
{
    team_draw(&room->teams[team], absent, (uint32_t)driver_random(room->core));
}

void seating_remove(struct room *room, size_t team, size_t index)
{
    struct member *member = room->teams[team].seats[index].member;
    bool was_acting = index == room->teams[team].cursor;
    team_remove(&room->teams[team], index);
    if (member && team_find_member(&room->teams[team], member) < 0) {
        member->teams &= ~(1U << team);
        member->wants_again = false;
        if (!member->teams)
            room->watcher_count++;
    }
    if (was_acting && room_is_playing(room) && room->settings.rotation == ROTATION_ROUND &&
        room->teams[team].count > 0)
        draw(room, team, seating_absent(room, team));
    note_seats(room);
}

void seating_swap(struct room *room, struct seat_index one, struct seat_index other)
{
    struct seat first = room->teams[one.team].seats[one.index];
    struct seat second = room->teams[other.team].seats[other.index];
    seating_remove(room, one.team, one.index);
    seating_remove(room, other.team, other.index);
    first.played = second.played = false;
    add(room, other.team, first);
    add(room, one.team, second);
}

void seating_remove_person(struct member *member)
{
    struct room *room = member->room;
    for (size_t team = 0; team < room->team_count; team++)
        for (int index; (index = team_find_member(&room->teams[team], member)) >= 0;)
            seating_remove(room, team, (size_t)index);
}

void seating_enter_round(struct room *room)
{
    for (size_t team = 0; team < room->team_count; team++) {
        for (size_t i = 0; i < room->teams[team].count; i++) {
            struct seat *seat = &room->teams[team].seats[i];
            seat->entrant = (uint8_t)(enter(room, team, seat) + 1);
            if (seat->member)
                seat->member->wants_again = false;
        }
        if (room->settings.rotation == ROTATION_ROUND)
            draw(room, team, seating_absent(room, team));
    }
}

size_t seating_free_seats(const struct room *room, size_t team)
{
    bool is_out = room_is_playing(room) && room->round.out >> team & 1;
    return is_out || room->policy->seats_reserved
               ? 0
               : (size_t)room->settings.team_size - room->teams[team].count;
}

bool seating_has_free_seat(const struct room *room)
{
    for (size_t team = 0; team < room->team_count; team++)
        if (seating_free_seats(room, team) > 0)
            return true;
    return false;
}

const struct seat *seating_actor(const struct room *room)
{
    int team = round_team_to_move(&room->round);
    return team < 0 ? NULL : &room->teams[team].seats[room->teams[team].cursor];
}

size_t seating_acting_team(const struct member *member)
{
    const struct round *round = &member->room->round;
    int to_move = round_team_to_move(round);
    assert(to_move >= 0 && member->teams & round_teams_in(round));
    return member->teams >> to_move & 1
               ? (size_t)to_move
               : (size_t)__builtin_ctz(member->teams & round_teams_in(round));
}

bool seating_sits_out(const struct member *member)
{
    const struct team *team = &member->room->teams[seating_acting_team(member)];
    return member->room->settings.rotation == ROTATION_ROUND &&
           team->seats[team->cursor].member != member;
}

int seating_viewing_side(const struct member *member)
{
    const struct round *round = &member->room->round;
    int team = round_team_to_move(round);
    if (__builtin_popcount(member->teams) == 1)
        team = __builtin_ctz(member->teams);
    bool plays = team >= 0 && (size_t)team < round->lineup.count && member->teams >> team & 1;
    return plays ? lineup_side(round->lineup, (size_t)team) : SIDE_NONE;
}

/* The first person with a seat who is not `other`; with `connected`, who is also there. */
static const struct member *find_person(const struct room *room, const struct member *other,
                                        bool connected)
{
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++)
            if (seat->member && seat->member != other &&
                (!connected || seat->member->player->session))
                return seat->member;
    return NULL;
}

unsigned seating_people_teams(const struct room *room)
{
    unsigned teams = 0;
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++)
            teams |= seat->member ? seat->member->teams : 0;
    return teams;
}

bool seating_keyboard_is_shared(const struct room *room)
{
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (const struct seat *seat = team->seats; seat < team->seats + team->count; seat++)
            if (seat->local_name[0] ||
                (seat->member && __builtin_popcount(seat->member->teams) > 1))
                return true;
    return false;
}

bool seating_has_other_person(const struct member *member, bool connected)
{
    return find_person(member->room, member, connected) != NULL;
}

unsigned seating_away(const struct team *team, int64_t since_ms)
{
    unsigned away = 0;
    for (size_t i = 0; i < team->count; i++) {
        const struct member *member = team->seats[i].member;
        if (member && !member->player->session && member->player->away_since_ms <= since_ms)
            away |= 1U << i;
    }
    return away;
}

unsigned seating_absent(const struct room *room, size_t team)
{
    if (!room->policy->absence_forfeits)
        return 0;
    return seating_away(&room->teams[team], room->core->now.ms - SKIP_ABSENT_MS);
}

void seating_skip(struct room *room)
{
    size_t team = (size_t)round_team_to_move(&room->round);
    if (room->settings.rotation == ROTATION_ROUND)
        draw(room, team, seating_absent(room, team));
    else
        team_pass(&room->teams[team], seating_absent(room, team));
    room->changes |= CHANGED_RECORD;
}
