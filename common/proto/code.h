/* The stable codes of `error` and `bye` messages. protocol.md says when each is sent. */
#ifndef PROTO_CODE_H
#define PROTO_CODE_H

#include "base/buf.h"

enum code {
    CODE_OK,
    CODE_BAD_JSON,
    CODE_BAD_REQUEST,
    CODE_UNKNOWN_TYPE,
    CODE_NOT_LOGGED_IN,
    CODE_BAD_NAME,
    CODE_NAME_TAKEN,
    CODE_BAD_TOKEN,
    CODE_BAD_PASSWORD,
    CODE_BAD_OPTION,
    CODE_NO_SUCH_ROOM,
    CODE_NO_SUCH_ROUND,
    CODE_NO_SUCH_PLAYER,
    CODE_NO_SUCH_TOURNAMENT,
    CODE_ROOM_FULL,
    CODE_FORBIDDEN,
    CODE_NOT_PLAYING,
    CODE_NOT_YOUR_TURN,
    CODE_ILLEGAL_MOVE,
    CODE_STALE,
    CODE_TOO_LONG,
    CODE_TOO_MANY,
    CODE_RATE_LIMITED,
    CODE_UNAVAILABLE,
    CODE_BANNED,
    CODE_KICKED,
    CODE_REPLACED,
    CODE_LOGIN_TIMEOUT,
    CODE_TOO_SLOW,
    CODE_SHUTDOWN,
    CODE_UNKNOWN, /* from a later version; also the number of those above */
};

const char *code_name(enum code code);
enum code code_from_name(const char *name);

/* Adds the line that goes before a close. */
void code_write_bye(enum code code, const char *message, struct buf *out);

#endif
