/* A channel that speaks WebSocket over another, once the handshake is done. Its owner sees lines:
 * each text message is read as one, and each line that is written goes as one message. */
#ifndef NET_TRANSPORT_WEBSOCKET_H
#define NET_TRANSPORT_WEBSOCKET_H

#include "net/transport/channel.h"

/* Takes over `inner`, of which `early` has been read already. If the peer is `proxied`, the kernel
 * can vouch only for the proxy, so the channel breaks when its pings go unanswered. */
struct channel *websocket_new(struct event_base *base, struct channel *inner, struct span early,
                              bool proxied);

#endif
