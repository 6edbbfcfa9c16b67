/* Getting hold of a player who may not be in memory. */
#ifndef CORE_REQUESTS_PLAYER_LOOKUP_H
#define CORE_REQUESTS_PLAYER_LOOKUP_H

#include "core/dispatch/call.h"

/* A handler's next step; `found` is NULL if there is no such player. */
typedef bool player_lookup_then(struct call *call, struct player *found);

/* Whoever has the name: an account, or a guest in memory. */
bool player_lookup_by_name(struct call *call, const char *name, player_lookup_then *then);
/* Whoever has a token with that hash, expired or not. */
bool player_lookup_by_token(struct call *call, const char *hash, player_lookup_then *then);

#define ADDRESSEE_FIELDS NEEDS("name", FIELD_STRING), MAY("offline", FIELD_BOOL)
/* The connected player of that name, or with `offline` also an account that is away. It refuses
 * any other name, but an account may be deleted while it is fetched. */
bool player_lookup_addressee(struct call *call, player_lookup_then *then);
/* Refuses the request's `name`, as nobody's. */
bool player_lookup_refuse_name(struct call *call);
/* Refuses it unless it could be someone's. */
bool player_lookup_check_name(struct call *call);

#endif
