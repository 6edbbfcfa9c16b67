/* Players coming and going: what joining a connection to a player, and parting them, means for the
 * rest of the core. */
#ifndef CORE_LOBBY_PRESENCE_H
#define CORE_LOBBY_PRESENCE_H

#include "core/players/token.h"
#include "core/rooms/room.h"

/* A new connection has this long to log in. */
void presence_await_login(struct session *session);

/* Logs the session in with one of the player's tokens, in place of any older connection, and sends
 * it all of the player's rooms, invitations and kept events. */
void presence_attach(struct session *session, const struct token *token);
/* Logs it out. The player is away from their seats, and stops watching. */
void presence_detach(struct session *session);

/* Ends the session: drops the request that it waits on, and logs it out. */
void presence_end(struct session *session);
/* The same, after a `bye`. Does nothing to one that has had its `bye`. */
void presence_dismiss(struct session *session, enum code code, const char *message);

/* Takes the player out of every room and tournament. */
void presence_leave_rooms(struct player *player);
/* Tells the player's rooms of a new name. */
void presence_note_renamed(struct player *player);

#endif
