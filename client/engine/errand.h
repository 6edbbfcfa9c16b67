/* What `--room` or `--tournament` sends bgengine to do, from getting in to knowing that it is done.
 * With neither there is no errand, and these do nothing. Start one as `{.orders = orders}`. */
#ifndef CLIENT_ENGINE_ERRAND_H
#define CLIENT_ENGINE_ERRAND_H

#include "client/engine/link.h"
#include "client/engine/orders.h"

struct errand {
    const struct orders *orders;
    bool has_asked; /* to get in, on this connection */
    bool is_in;
    int64_t wait_ms; /* for how long the tournament waits for a silent entrant; or 0 */
    bool is_over;
    struct buf failure; /* a sentence, if it is over and went wrong; for buf_free */
};

/* After each login or resume, with its reply. */
void errand_begin(struct errand *errand, struct server_link *link, const cJSON *reply);
/* Sees every message. Returns true for a refusal that it has dealt with. */
bool errand_hear(struct errand *errand, struct server_link *link, const cJSON *message);
/* Shortens a turn over which a tournament would not wait. */
void errand_limit_turn(const struct errand *errand, struct turn *turn);

#endif
