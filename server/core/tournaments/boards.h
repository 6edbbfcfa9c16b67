/* The rooms in which matches are played, and what their rounds do to the matches. */
#ifndef CORE_TOURNAMENTS_BOARDS_H
#define CORE_TOURNAMENTS_BOARDS_H

#include "core/rooms/room.h"
#include "core/tournaments/tournament.h"

/* NULL unless it is open. */
struct room *boards_room(const struct tournament *tournament, const struct match *match);
/* The match of the current stage that has that room, or NULL. */
struct match *boards_match(const struct tournament *tournament, const struct room *room);

/* Whether the match is in a round that will change ratings, and in which the player has a part. */
bool boards_rating_at_stake(const struct tournament *tournament, const struct match *match,
                            const struct player *player);
/* The match that the entrant has yet to finish, or NULL. */
const struct match *boards_match_of(const struct tournament *tournament, size_t contestant);

/* Brings the tournament's `boards` up to date. */
void boards_recount(struct tournament *tournament);
/* What its next board is limited by: the server's live boards, and its address's boards of bots. */
struct board_count boards_taken(const struct tournament *tournament);
/* Seats a match for the rounds that it has left, and adds it to `taken`; or decides it if an
 * entrant has withdrawn. False if there is no space for its room. */
bool boards_open(struct tournament *tournament, struct match *match, struct board_count *taken);
/* Gives a room what it does not store of being a board. */
void boards_adopt(const struct tournament *tournament, struct room *room);

/* Counts the round that has just ended there, and ends the series if the match is decided. */
void boards_count_round(struct tournament *tournament, struct match *match, struct room *room);
/* Ends a match with the score that it has. */
void boards_break_off(struct tournament *tournament, struct match *match);

/* Gives a match that score. A forfeit that it undoes, or a run of them that it breaks, no longer
 * counts toward withdrawal. */
void boards_correct(struct tournament *tournament, struct match *match,
                    const int64_t half_points[2]);

/* Takes an entrant off their board, if they have one, which forfeits it. If that is a removal, and
 * so no doing of theirs, the round is not rated. */
void boards_unseat_contestant(struct tournament *tournament, size_t contestant, bool is_removal);
/* The same for one member of a team that plays on. */
void boards_unseat_competitor(struct tournament *tournament, size_t contestant,
                              const struct competitor *competitor, bool is_removal);

#endif
