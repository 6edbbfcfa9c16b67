/* Rate limits by address. They outlast connections, so reconnecting does not reset them. */
#ifndef CORE_RUNTIME_THROTTLE_H
#define CORE_RUNTIME_THROTTLE_H

#include "core/runtime/session.h"

/* Takes one from what the session's address may do of `topic`; a trusted one always may. */
bool throttle_take(struct session *session, const char *topic, struct rate rate);
/* How long until it may; 0 if now. */
int64_t throttle_wait_ms(struct session *session, const char *topic, struct rate rate);
void throttle_refund(struct session *session, const char *topic, struct rate rate);

#endif
