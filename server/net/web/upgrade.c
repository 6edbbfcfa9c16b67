#include "net/web/upgrade.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include "net/transport/websocket.h"
#include "net/web/headers.h"
#include "net/web/message.h"

enum { HTTP_FORBIDDEN_STATUS = 403, HTTP_UPGRADE_REQUIRED = 426 };
enum { KEY_LEN = 24 }; /* 16 bytes in base 64 */

static const char version[] = "13";

static const char *find(const struct http_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request->message), name);
}

static bool asks_for_websocket(const struct http_request *request)
{
    return evhttp_request_get_command(request->message) == EVHTTP_REQ_GET &&
           message_header_has(request->message, "Connection", "upgrade") &&
           message_header_has(request->message, "Upgrade", "websocket") &&
           message_header_has(request->message, "Sec-WebSocket-Version", version);
}

/* A browser always says which page is asking; a program says nothing. */
static bool is_from_another_site(const struct http_request *request)
{
    const char *origin = find(request, "Origin"), *host = find(request, "Host");
    return origin && !(host && headers_is_own_origin(origin, host, request->encrypted));
}

/* As RFC 6455 has it, in section 4.2.2. */
static void write_acceptance(const char *key, struct buf *out)
{
    struct buf salted = {0};
    unsigned char digest[SHA_DIGEST_LENGTH], proof[2 * SHA_DIGEST_LENGTH];
    buf_printf(&salted, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    SHA1((const unsigned char *)salted.data, salted.len, digest);
    EVP_EncodeBlock(proof, digest, sizeof digest);
    buf_printf(out,
               "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
               "Sec-WebSocket-Accept: %s\r\n\r\n",
               (const char *)proof);
    buf_free(&salted);
}

/* False if the request is still to be answered. */
static bool upgrade(const struct http_config *config, const struct http_request *request,
                    const char *key)
{
    struct buf acceptance = {0}, early = {0};
    write_acceptance(key, &acceptance);
    struct channel *inner = http_take_over(request, &early);
    if (inner) {
        inner->ops->write(inner, (struct span){acceptance.data, acceptance.len});
        bool proxied = ip_list_has(config->proxies, &request->peer);
        net_admit(config->net,
                  websocket_new(config->base, inner, (struct span){early.data, early.len}, proxied),
                  &request->client);
    }
    buf_free(&acceptance);
    buf_free(&early);
    return inner != NULL;
}

void upgrade_answer(const struct http_config *config, const struct http_request *request)
{
    struct evhttp_request *message = request->message;
    const char *key = find(request, "Sec-WebSocket-Key");
    if (!asks_for_websocket(request)) {
        message_add_header(message, "Upgrade", "websocket");
        message_add_header(message, "Sec-WebSocket-Version", version);
        message_reply_text(message, HTTP_UPGRADE_REQUIRED,
                           "This is the protocol over WebSocket. The page is at /.\n");
    } else if (!key || strlen(key) != KEY_LEN) {
        message_reply_text(message, HTTP_BADREQUEST, "Give a Sec-WebSocket-Key of 16 bytes.\n");
    } else if (is_from_another_site(request)) {
        message_reply_text(message, HTTP_FORBIDDEN_STATUS,
                           "Only this server's own page may connect: Origin must match Host.\n");
    } else if (!net_make_room(config->net) || !upgrade(config, request, key)) {
        message_reply_text(message, HTTP_SERVUNAVAIL, "The server cannot take you now.\n");
    }
}
