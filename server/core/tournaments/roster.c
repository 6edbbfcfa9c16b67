#include "core/tournaments/roster.h"

#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/rooms/seating.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/tournament_json.h"
#include "core/tournaments/tournament_record.h"

size_t roster_find_name(const struct tournament *tournament, const char *name)
{
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        if (tournament_lists(contestant) && strcasecmp(contestant->name, name) == 0)
            return index;
    }
    return MATCH_NOBODY;
}

static bool find_member(const struct tournament *tournament, const char *name,
                        struct roster_place *place)
{
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        for (size_t i = 0; i < contestant->count && tournament_lists(contestant); i++)
            if (strcasecmp(contestant->members[i].name, name) == 0) {
                *place = (struct roster_place){.contestant = index, .member = i};
                return true;
            }
    }
    return false;
}

bool roster_find_place(const struct tournament *tournament, const char *name,
                       struct roster_place *place)
{
    *place = (struct roster_place){roster_find_name(tournament, name), MATCH_NOBODY};
    return place->contestant != MATCH_NOBODY || find_member(tournament, name, place);
}

struct roster_place roster_place_of(const struct tie *tie)
{
    const struct contestant *contestant = tournament_contestant(tie->tournament, tie->contestant);
    struct roster_place place = {.contestant = tie->contestant};
    while (contestant->members[place.member].id != tie->player->id)
        place.member++;
    return place;
}

bool roster_bars(const struct tournament *tournament, player_id id)
{
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        for (size_t i = 0; i < contestant->count && contestant->removed; i++)
            if (contestant->members[i].id == id)
                return true;
    }
    return false;
}

bool roster_is_full(const struct tournament *tournament)
{
    bool is_swiss = tournament->terms.format == FORMAT_SWISS;
    return tournament->entrant_count >= (is_swiss ? MAX_SWISS_ENTRANTS : MAX_ROUND_ROBIN_ENTRANTS);
}

size_t roster_count_bots(const struct tournament *tournament)
{
    size_t count = 0;
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        for (size_t i = 0; i < contestant->count && tournament_lists(contestant); i++)
            count += contestant->members[i].id == 0;
    }
    return count;
}

struct competitor roster_person(const struct player *player)
{
    struct competitor competitor = {.id = player->id};
    memcpy(competitor.name, player->name, sizeof competitor.name);
    return competitor;
}

struct competitor roster_bot(const struct tournament *tournament, struct bot bot)
{
    struct competitor competitor = {.bot = bot};
    struct roster_place taken;
    do {
        struct seat_name name =
            seating_name(&(struct seat){.bot = bot, .bot_number = ++competitor.bot_number});
        memcpy(competitor.name, name.text, sizeof competitor.name);
    } while (find_member(tournament, competitor.name, &taken));
    return competitor;
}

/* The place of an entrant who is no longer listed is used again. That of one who was removed holds
 * the bar, and is kept for as long as there is space. */
static size_t vacant_place(struct tournament *tournament)
{
    struct vec *contestants = &tournament->contestants;
    for (size_t index = 0; index < contestants->count; index++) {
        const struct contestant *contestant = contestants->items[index];
        if (!tournament_lists(contestant) &&
            (!contestant->removed || contestants->count == MAX_SWISS_ENTRANTS))
            return index;
    }
    vec_push(contestants, alloc_zeroed(1, sizeof(struct contestant)));
    return contestants->count - 1;
}

static void note_change(struct tournament *tournament, size_t contestant)
{
    tournament_count_entrants(tournament);
    tournament_save_contestant(tournament, contestant);
    tournament_save_heading(tournament);
    tournament_touch(tournament);
}

void roster_enter(struct tournament *tournament, const char *name,
                  const struct competitor *competitor)
{
    size_t index = roster_find_name(tournament, name);
    bool is_new = index == MATCH_NOBODY;
    if (is_new)
        index = vacant_place(tournament);
    struct contestant *contestant = tournament_contestant(tournament, index);
    if (is_new) {
        *contestant = (struct contestant){.is_program = true};
        text_copy(contestant->name, sizeof contestant->name, name);
    }
    contestant->members[contestant->count++] = *competitor;
    if (competitor->id) {
        struct player *player = player_find(tournament->core, competitor->id);
        tournament_tie(tournament, player)->contestant = index;
        contestant->is_program &= player->is_bot;
    }
    note_change(tournament, index);
}

void roster_reinstate(struct tournament *tournament, size_t contestant)
{
    tournament_contestant(tournament, contestant)->withdrawn = false;
    tournament_contestant(tournament, contestant)->forfeits = 0;
    note_change(tournament, contestant);
}

/* They are told now, since they may hear no more of it. */
static void untie(struct tournament *tournament, const struct competitor *competitor)
{
    const struct player *player = player_find(tournament->core, competitor->id);
    struct tie *tie = player ? tournament_find_tie(tournament, player) : NULL;
    if (!tie)
        return;
    tie->contestant = MATCH_NOBODY;
    tournament_json_tell(tie);
    tournament_loosen_tie(tie);
}

static void drop_member(struct tournament *tournament, struct roster_place place, bool for_good)
{
    struct contestant *contestant = tournament_contestant(tournament, place.contestant);
    struct competitor leaver = contestant->members[place.member];
    contestant->count--;
    for (size_t i = place.member; i < contestant->count; i++)
        contestant->members[i] = contestant->members[i + 1];
    note_change(tournament, place.contestant);
    boards_unseat_competitor(tournament, place.contestant, &leaver, for_good);
    untie(tournament, &leaver);
}

/* In the place of an entrant that is not listed, if there is one to spare. */
static void bar_member(struct tournament *tournament, const struct competitor *member)
{
    if (!member->id || tournament->entrant_count == MAX_SWISS_ENTRANTS)
        return;
    size_t index = vacant_place(tournament);
    *tournament_contestant(tournament, index) =
        (struct contestant){.count = 1, .members = {*member}, .withdrawn = true, .removed = true};
    tournament_save_contestant(tournament, index);
}

/* A team that was removed keeps its members, since it is what bars them. */
void roster_withdraw(struct tournament *tournament, struct roster_place place, bool for_good)
{
    struct contestant *contestant = tournament_contestant(tournament, place.contestant);
    if (place.member != MATCH_NOBODY && contestant->count > 1 && !contestant->removed) {
        if (for_good)
            bar_member(tournament, &contestant->members[place.member]);
        drop_member(tournament, place, for_good);
        return;
    }
    contestant->withdrawn = true;
    contestant->removed |= for_good;
    contestant->forfeits = 0; /* so that no correction brings them back */
    note_change(tournament, place.contestant);
    boards_unseat_contestant(tournament, place.contestant, for_good);
    for (size_t i = 0; i < contestant->count && !tournament_lists(contestant); i++)
        untie(tournament, &contestant->members[i]);
}
