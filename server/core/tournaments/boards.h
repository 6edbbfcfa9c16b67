/* The rooms in which matches are played, and what their rounds do to the matches. */
#ifndef CORE_TOURNAMENTS_BOARDS_H
#define CORE_TOURNAMENTS_BOARDS_H

#include "core/rooms/room.h"
#include "core/tournaments/tournament.h"

/* NULL unless it is open. */
struct room *boards_room(const struct tournament *tournament, const struct match *match);
/* The match of the current stage that has that room, or NULL. */
struct match *boards_match(const struct tournament *tournament, const struct room *room);

/* Seats a match for the rounds that it has left, or decides it if an entrant has withdrawn. False
 * if the server has no space for its room. */
bool boards_open(struct tournament *tournament, struct match *match);
/* Gives a room what it does not store of being a board. */
void boards_adopt(const struct tournament *tournament, struct room *room);

/* Counts the round that has just ended there, and ends the series if the match is decided. */
void boards_count_round(struct tournament *tournament, struct match *match, struct room *room);
/* Ends a match with the score that it has. */
void boards_break_off(struct tournament *tournament, struct match *match);

/* Takes an entrant off their board, if they have one, which forfeits it. */
void boards_unseat_contestant(struct tournament *tournament, size_t contestant);
/* The same for one member of a team that plays on. */
void boards_unseat_competitor(struct tournament *tournament, size_t contestant,
                              const struct competitor *competitor);

#endif
