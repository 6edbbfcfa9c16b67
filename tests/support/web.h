/* A client of a server that was started with `--web 127.0.0.1:0`. `headers` are whole lines. */
#ifndef TESTS_SUPPORT_WEB_H
#define TESTS_SUPPORT_WEB_H

#include "tests/support/peer.h"

#define WITH_WEB "--web", "127.0.0.1:0"

/* All of an upgrade but its Host, with the key of RFC 6455's example and the answer to it. */
#define WEB_UPGRADE                                                                                \
    "Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"       \
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
#define WEB_ACCEPTED "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="

/* Asks as a browser at http://games.example/ would, and returns the head of the response. */
const char *web_get(struct stream *stream, const char *path, const char *headers);

/* After these a stream sends lines as messages, and reads frames as frames_read does. The second is
 * for one that has read the head of the answer itself. */
void web_upgrade(struct stream *stream, const char *headers);
void web_begin_frames(struct stream *stream);

/* As peer_connect_from, over WebSocket. */
struct peer *web_connect(int port, const char *source, const char *headers);
void web_send_frame(struct peer *peer, unsigned first_byte, const char *payload);
/* Awaits a close with that status, and then the end. */
void web_await_close(struct peer *peer, int status);

#endif
