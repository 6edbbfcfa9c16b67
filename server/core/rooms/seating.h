/* Who sits where in a room, and who is away. */
#ifndef CORE_ROOMS_SEATING_H
#define CORE_ROOMS_SEATING_H

#include "core/rooms/room.h"

struct seat_name {
    char text[NAME_MAX_LEN + 1];
};

struct seat_index {
    size_t team, index;
};

/* A bot's has a space in it, which no person's can. */
struct seat_name seating_name(const struct seat *seat);
/* Where the person or bot of that name sits, in any letter case. */
bool seating_find(const struct room *room, const char *name, struct seat_index *place);

/* The team must have a free place. A stored seat is put back as it was, and nothing is noted. */
void seating_restore(struct room *room, size_t team, struct seat seat);
void seating_add_person(struct member *member, size_t team);
/* A seat that the member plays under that name, for someone at their keyboard. */
void seating_add_local(struct member *member, size_t team, const char *name);
void seating_add_bot(struct room *room, size_t team, struct bot bot);
void seating_add_numbered_bot(struct room *room, size_t team, struct bot bot, uint8_t number);
void seating_remove(struct room *room, size_t team, size_t index);
/* Exchanges two seats of different teams. */
void seating_swap(struct room *room, struct seat_index one, struct seat_index other);
/* Makes a watcher of them. */
void seating_remove_person(struct member *member);

/* At the start of a round: enters everyone, and draws who plays it. */
void seating_enter_round(struct room *room);

/* Where a seat's person or bot is among the round's entrants, and where an entrant sits on their
 * team (with several seats at one keyboard, in the one that acted last); -1 if nowhere. */
int seating_entrant(const struct room *room, size_t team, const struct seat *seat);
int seating_find_entrant(const struct room *room, size_t entrant);

/* How many more the team can take now. */
size_t seating_free_seats(const struct room *room, size_t team);
bool seating_has_free_seat(const struct room *room);

/* The seat that must move, or NULL if no round is running. */
const struct seat *seating_actor(const struct room *room);
/* The team that a member who is still in the round acts for: at a shared keyboard, the one to move.
 */
size_t seating_acting_team(const struct member *member);
/* Whether a teammate plays the whole round for such a member. */
bool seating_sits_out(const struct member *member);
/* Whose secrets the member may see, or SIDE_NONE: at a shared keyboard, only the mover's. */
int seating_viewing_side(const struct member *member);

/* A bit for each team that has a person on it. */
unsigned seating_people_teams(const struct room *room);
bool seating_has_learner(const struct room *room);
bool seating_keyboard_is_shared(const struct room *room);
/* Whether a person other than this one has a seat; with `connected`, one who is also there. */
bool seating_has_other_person(const struct member *member, bool connected);

/* A bit for each seat whose player was already away at `since_ms`. */
unsigned seating_away(const struct team *team, int64_t since_ms);
/* A bit for each seat of the team that the rotation passes over. */
unsigned seating_absent(const struct room *room, size_t team);
/* Passes the turn on from a player who is away. */
void seating_skip(struct room *room);

#endif
