#include "proto/code.h"

#include "proto/json_write.h"

static const char *const names[] = {
    [CODE_OK] = "ok",
    [CODE_BAD_JSON] = "bad_json",
    [CODE_BAD_REQUEST] = "bad_request",
    [CODE_UNKNOWN_TYPE] = "unknown_type",
    [CODE_NOT_LOGGED_IN] = "not_logged_in",
    [CODE_BAD_NAME] = "bad_name",
    [CODE_NAME_TAKEN] = "name_taken",
    [CODE_BAD_TOKEN] = "bad_token",
    [CODE_BAD_PASSWORD] = "bad_password",
    [CODE_BAD_OPTION] = "bad_option",
    [CODE_NO_SUCH_ROOM] = "no_such_room",
    [CODE_NO_SUCH_ROUND] = "no_such_round",
    [CODE_NO_SUCH_PLAYER] = "no_such_player",
    [CODE_NO_SUCH_TOURNAMENT] = "no_such_tournament",
    [CODE_ROOM_FULL] = "room_full",
    [CODE_FORBIDDEN] = "forbidden",
    [CODE_NOT_PLAYING] = "not_playing",
    [CODE_NOT_YOUR_TURN] = "not_your_turn",
    [CODE_ILLEGAL_MOVE] = "illegal_move",
    [CODE_STALE] = "stale",
    [CODE_TOO_LONG] = "too_long",
    [CODE_TOO_MANY] = "too_many",
    [CODE_RATE_LIMITED] = "rate_limited",
    [CODE_UNAVAILABLE] = "unavailable",
    [CODE_BANNED] = "banned",
    [CODE_KICKED] = "kicked",
    [CODE_REPLACED] = "replaced",
    [CODE_LOGIN_TIMEOUT] = "login_timeout",
    [CODE_TOO_SLOW] = "too_slow",
    [CODE_SHUTDOWN] = "shutdown",
    [CODE_UNKNOWN] = "unknown",
};

const char *code_name(enum code code)
{
    return names[code];
}

enum code code_from_name(const char *name)
{
    enum code code = CODE_OK;
    while (code < CODE_UNKNOWN && strcmp(names[code], name) != 0)
        code++;
    return code;
}

void code_write_bye(enum code code, const char *message, struct buf *out)
{
    json_message(out, "bye");
    json_string(out, "code", code_name(code));
    json_string(out, "message", message);
    json_end_message(out);
}
