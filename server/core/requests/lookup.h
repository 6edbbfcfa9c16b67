/* Getting hold of a player who may not be in memory, and other things that requests name. */
#ifndef CORE_REQUESTS_LOOKUP_H
#define CORE_REQUESTS_LOOKUP_H

#include "core/dispatch/call.h"

/* A handler's next step; `found` is NULL if there is no such player. */
typedef bool lookup_then(struct call *call, struct player *found);

/* Whoever has the name: an account, or a guest in memory. */
bool lookup_by_name(struct call *call, const char *name, lookup_then *then);
/* Whoever has a token with that hash, expired or not. */
bool lookup_by_token(struct call *call, const char *hash, lookup_then *then);

/* The connected player that the request's `name` names, or NULL with a refusal. */
struct player *lookup_online(struct call *call);
/* Refuses the request's `name`, as nobody's. */
bool lookup_refuse_name(struct call *call);
/* Refuses it unless it could be someone's. */
bool lookup_check_name(struct call *call);

#define AFTER_FIELD MAY("after", FIELD_STRING)
/* Reads the request's `after`: 0 for the first page. */
bool lookup_page(struct call *call, int64_t *after);

#define GAME_FIELDS NEEDS("game", FIELD_STRING), MAY("options", FIELD_OBJECT)

#endif
