/* The numbers that both ends of the protocol must agree on. */
#ifndef PROTO_WIRE_H
#define PROTO_WIRE_H

#include <stdbool.h>
#include <string.h>

#define BGSERVER_VERSION "2.0.0"

enum {
    PROTOCOL_VERSION = 1,
    DEFAULT_PORT = 7611,
    DEFAULT_WEB_PORT = 7680,
    HTTP_PORT = 80,
    HTTPS_PORT = 443,

    REQUEST_MAX_BYTES = 16 * 1024,  /* one line to the server */
    MESSAGE_MAX_BYTES = 512 * 1024, /* one line from it */
    JSON_MAX_DEPTH = 16,
    JSON_MAX_MEMBERS = 64, /* of one object */

    NAME_MAX_LEN = 20,
    ROOM_ID_MAX_LEN = 32,
    TOKEN_MAX_LEN = 64,
    CHAT_MAX_BYTES = 500,
    PASSWORD_MIN_BYTES = 8,
    PASSWORD_MAX_BYTES = 256,
    TEAM_MAX_SIZE = 8,
    ROOM_MAX_TEAMS = 8,
    SERIES_MAX_ROUNDS = 10000,
};

/* A link outlives any outage of 15 s, and a dead one is noticed within 45. TCP doubles its pause
 * before each resend, so what was lost late in an outage comes again up to 15 s after its end. */
enum {
    LINK_OUTAGE_MS = 15000,
    LINK_QUIET_MS = 8000, /* after this, one end asks if the other is there */
    LINK_UNANSWERED_MS =
        2 * LINK_OUTAGE_MS + 5000, /* the rest is for round trips and late timers */
    LINK_SILENT_MS = LINK_QUIET_MS + LINK_UNANSWERED_MS,
};

/* Whether a player could be called that. */
static inline bool wire_is_name(const char *name)
{
    size_t len = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return len > 0 && len <= NAME_MAX_LEN && name[len] == '\0';
}

#endif
