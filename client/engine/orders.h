/* What bgengine is told to do: its command line, and the password that goes with it. */
#ifndef CLIENT_ENGINE_ORDERS_H
#define CLIENT_ENGINE_ORDERS_H

#include "client/engine/engine.h"
#include "client/target.h"
#include "proto/wire.h"

#define ORDERS_PASSWORD_VARIABLE "BGENGINE_PASSWORD"

struct orders {
    bool help, version;
    struct target target;
    const char *password_file;             /* or NULL */
    char password[PASSWORD_MAX_BYTES + 1]; /* empty for a guest */
    const char *room, *tournament, *team;  /* each may be NULL */
    int64_t move_time_ms;                  /* or 0 */
    bool uci, gomocup;
    struct engine_config engine;
};

/* As cmdline_read does. Whatever it returns, the orders are for orders_free. */
bool orders_read(struct orders *orders, const char *const *arguments, struct buf *why);
void orders_free(struct orders *orders);

/* From the file's first line, or else from the environment, where the engine will not find it. */
bool orders_read_password(struct orders *orders, struct buf *why);

void orders_write_help(struct buf *out);

#endif
