/* The handshake that turns an HTTP connection into a player's WebSocket. */
#ifndef NET_WEB_UPGRADE_H
#define NET_WEB_UPGRADE_H

#include "net/web/http.h"

/* Hands the connection to `config->net`, or replies with why not. */
void upgrade_answer(const struct http_config *config, const struct http_request *request);

#endif
