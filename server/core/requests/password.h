/* Checking and hashing passwords with Argon2id, on a worker.
 *
 * Wrong passwords are limited by address, and by address and account together, but never by account
 * alone; and past a limit an attempt waits, and is not refused. So a stranger elsewhere cannot hold
 * the owner up at all, and one at the same address only for a while. */
#ifndef CORE_REQUESTS_PASSWORD_H
#define CORE_REQUESTS_PASSWORD_H

#include "core/dispatch/call.h"

struct password_task;

/* A handler's next step, when all went well. */
typedef bool password_then(struct call *call, struct player *player,
                           const struct password_task *done);

/* Checks `current` against the account's password, and hashes `fresh`. Either may be NULL. */
bool password_work(struct call *call, struct player *player, const char *current, const char *fresh,
                   password_then *then);

/* Makes the fresh password the player's; the caller saves them. */
void password_adopt(struct player *player, const struct password_task *done);
const char *password_fresh(const struct password_task *done);

/* The refusal of a wrong password, or of a name that has none. */
bool password_refuse(struct call *call);

#endif
