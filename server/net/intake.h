/* Private to net/: a connection's input, from its channel to the core. Input that cannot have its
 * turn yet is left unread, so that TCP slows the sender and nothing is lost. */
#ifndef NET_INTAKE_H
#define NET_INTAKE_H

#include "net/connection.h"

/* Reads once if it can, and makes a bounded number of requests. */
void intake_run(struct connection *connection);
/* Whether it could use more input now. If not, something will wake it when it can. */
bool intake_wants_more(struct connection *connection);
/* Whether it has said all that it will, and been answered. */
bool intake_is_finished(const struct connection *connection);

#endif
