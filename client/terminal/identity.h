/* The name and token that bgclient keeps, so that starting it again returns to the game.
 *
 * A server has numbered files, `tcp-HOST:PORT.N` or `tls-HOST:PORT.N`, of one JSON line each. A
 * bgclient holds a lock on the one that it uses, so no other takes its seat. TLS has files of its
 * own, so that its tokens never travel in plain text. */
#ifndef CLIENT_TERMINAL_IDENTITY_H
#define CLIENT_TERMINAL_IDENTITY_H

#include <stdbool.h>

#include "base/endpoint.h"

struct identity_query {
    const char *state_home, *home; /* $XDG_STATE_HOME and $HOME; either may be NULL */
    const struct endpoint *server;
    bool tls;
    const char *name;     /* only this name's token will do; or NULL */
    const char *terminal; /* its device, to prefer the player last seen there; NULL for a script */
};

/* Takes the best one that is free; a script that asks for no name gets none. It cannot fail: what
 * cannot be read is not remembered. */
struct identity *identity_claim(const struct identity_query *query);
void identity_free(struct identity *identity);

/* NULL if none is kept. */
const char *identity_name(const struct identity *identity);
const char *identity_token(const struct identity *identity);

/* Writes only what is new. An empty token is forgotten, and an empty name changes nothing. */
void identity_keep(struct identity *identity, const char *name, const char *token);
/* A sentence on why the last change could not be written, or NULL. */
const char *identity_fault(const struct identity *identity);

#endif
