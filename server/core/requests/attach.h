/* A connection's attach record, by which it outlives the core that it logged in to. The record may
 * be a moment old, so what it says is checked again. */
#ifndef CORE_REQUESTS_ATTACH_H
#define CORE_REQUESTS_ATTACH_H

#include "core/runtime/session.h"

/* As core_describe and core_attach. */
void attach_describe(const struct session *session, struct buf *out);
void attach_begin(struct session *session, const char *record);

#endif
