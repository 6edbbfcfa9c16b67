/* Who is entered in a tournament. Each change is recorded here; director_run must follow. */
#ifndef CORE_TOURNAMENTS_ROSTER_H
#define CORE_TOURNAMENTS_ROSTER_H

#include "core/tournaments/tournament.h"

/* A member of an entrant, or with MATCH_NOBODY for `member`, all of it. */
struct roster_place {
    size_t contestant, member;
};

/* The listed entrant of that name, in any letter case, or MATCH_NOBODY. */
size_t roster_find_name(const struct tournament *tournament, const char *name);
/* The entrant of that name, or else the member of one. False if there is neither. */
bool roster_find_place(const struct tournament *tournament, const char *name,
                       struct roster_place *place);
struct roster_place roster_place_of(const struct tie *tie);
/* Whether the organiser has removed that player. */
bool roster_bars(const struct tournament *tournament, player_id id);
bool roster_is_full(const struct tournament *tournament);
size_t roster_count_bots(const struct tournament *tournament);

struct competitor roster_person(const struct player *player);
/* It has a name that no other bot there has. */
struct competitor roster_bot(const struct tournament *tournament, struct bot bot);

/* Adds a competitor to the entrant of that name, which is made if there is none. */
void roster_enter(struct tournament *tournament, const char *name,
                  const struct competitor *competitor);
/* Brings back an entrant that has withdrawn. */
void roster_reinstate(struct tournament *tournament, size_t contestant);
/* An entrant withdraws with its last member, and forfeits the pairing that it is in. */
void roster_withdraw(struct tournament *tournament, struct roster_place place, bool for_good);

#endif
