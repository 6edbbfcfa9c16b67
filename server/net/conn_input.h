/* Private to net/: a connection's input, from its channel to the core. Input that cannot have its
 * turn yet is left unread, so that TCP slows the sender and nothing is lost. */
#ifndef NET_CONN_INPUT_H
#define NET_CONN_INPUT_H

#include "net/conn.h"

/* Reads once if it can, and makes a bounded number of requests. */
void conn_input_run(struct conn *conn);
/* Whether it could use more input now. If not, something will wake it when it can. */
bool conn_input_wants_more(struct conn *conn);
/* As core_driver's input_age_ms. */
int64_t conn_input_age_ms(struct conn *conn);
/* Whether it has said all that it will, and been answered. */
bool conn_input_is_finished(const struct conn *conn);

#endif
