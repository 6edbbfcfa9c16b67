/* Mutes and bans, on a name or an address. They never touch an operator, who could otherwise be
 * locked out with nobody left to lift the ban. */
#ifndef CORE_PLAYERS_SANCTION_H
#define CORE_PLAYERS_SANCTION_H

#include "core/runtime/session.h"

enum sanction_kind { SANCTION_MUTE, SANCTION_BAN };

enum { SANCTION_KEY_SIZE = ADDRESS_SIZE + 8 };

struct sanction {
    char key[SANCTION_KEY_SIZE];
    enum sanction_kind kind;
    char target[ADDRESS_SIZE];
    int64_t until_s; /* 0 for good */
    char reason[CHAT_MAX_BYTES + 1];
};

/* It replaces any other of that kind on that target. False if there are too many. */
bool sanction_impose(struct core *core, const struct sanction *sanction);
/* False if there was none. */
bool sanction_lift(struct core *core, enum sanction_kind kind, const char *target);

/* The one in force on that name or on the session's address, or NULL. */
const struct sanction *sanction_find(const struct session *session, enum sanction_kind kind,
                                     const char *name);
/* Adds a sentence for the player on whom it is. */
void sanction_explain(const struct core *core, const struct sanction *sanction, struct buf *out);

/* Writes those in force as elements of an array. */
void sanction_write_all(const struct core *core, struct buf *out);
/* Takes a stored setting, if it is a sanction. */
void sanction_restore(struct core *core, const char *body);

#endif
