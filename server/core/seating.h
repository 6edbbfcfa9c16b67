/* Who sits where in a room, and who is away. */
#ifndef CORE_SEATING_H
#define CORE_SEATING_H

#include "core/room.h"

struct seat_name {
    char text[NAME_MAX_LEN + 1];
};

/* A bot's has a space in it, which no person's can. */
struct seat_name seating_name(const struct seat *seat);

/* The team must have a free place. */
void seating_add_person(struct member *member, size_t team);
void seating_add_bot(struct room *room, size_t team, enum bot_level level);
void seating_remove(struct room *room, size_t team, size_t index);
/* Makes a watcher of them. */
void seating_remove_person(struct member *member);

/* At the start of a round: enters everyone, and draws who plays it. */
void seating_enter_round(struct room *room);

/* How many more the team can take now. */
size_t seating_free_places(const struct room *room, size_t team);
/* The seat that must move, or NULL if no round is running. */
const struct seat *seating_actor(const struct room *room);
/* The team that the member acts and sees as: at a shared keyboard, the one to move. -1 for a
 * watcher. */
int seating_team_of(const struct member *member);

/* A bit for each team that has a person on it. */
unsigned seating_people_teams(const struct room *room);
bool seating_has_level(const struct room *room, enum bot_level level);
bool seating_keyboard_is_shared(const struct room *room);
/* Whether a person other than this one has a seat; with `connected`, one who is also there. */
bool seating_has_other_person(const struct member *member, bool connected);

/* When a member who is away loses their place, or NEVER. */
int64_t seating_expiry_ms(const struct member *member);
/* When the person to move loses their seat for not moving, or NEVER. */
int64_t seating_idle_deadline_ms(const struct room *room);

/* A bit for each seat of the team that the rotation passes over. */
unsigned seating_absent(const struct room *room, size_t team);
/* When the turn passes from a player who is away to a teammate who is there, or NEVER. */
int64_t seating_skip_ms(const struct room *room);
void seating_skip(struct room *room);

#endif
