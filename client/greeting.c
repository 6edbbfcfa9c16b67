#include "client/greeting.h"

#include "base/text.h"
#include "proto/code.h"
#include "proto/json_read.h"
#include "proto/wire.h"

enum { QUOTE_SIZE = 61, REFUSAL_SIZE = 301, TLS_ALERT_RECORD = 0x15 };

static enum greeting judge_hello(const cJSON *hello, struct buf *why)
{
    int64_t protocol = json_get_int(hello, "protocol", 0);
    if (protocol == PROTOCOL_VERSION)
        return GREETING_HELLO;
    if (protocol > PROTOCOL_VERSION)
        buf_printf(why, "speaks protocol %lld, and this program only %d. Get a newer one.",
                   (long long)protocol, PROTOCOL_VERSION);
    else
        buf_add_text(why, "is not a bgserver: its hello names no protocol.");
    return GREETING_NEVER;
}

static enum greeting judge_bye(const cJSON *bye, struct buf *why)
{
    char refusal[REFUSAL_SIZE];
    text_copy_printable(refusal, sizeof refusal, json_get_string(bye, "message", "no reason."));
    buf_printf(why, "turned us away: %s", refusal);
    bool banned = code_from_name(json_get_string(bye, "code", "")) == CODE_BANNED;
    return banned ? GREETING_NEVER : GREETING_LATER;
}

static enum greeting judge_stranger(struct span line, struct buf *why)
{
    if (line.len > 0 && line.data[0] == TLS_ALERT_RECORD) {
        buf_add_text(why, "speaks TLS. Add --tls.");
        return GREETING_NEVER;
    }
    char start[QUOTE_SIZE] = {0};
    char quote[QUOTE_SIZE];
    memcpy(start, line.data, MIN(line.len, sizeof start - 1));
    text_copy_printable(quote, sizeof quote, start);
    buf_printf(why, "is not a bgserver: it said \"%s\". Check the port.", quote);
    return GREETING_NEVER;
}

enum greeting greeting_judge(struct span line, struct buf *why)
{
    cJSON *message = json_read(line.data, line.len, NULL);
    const char *type = json_get_string(message, "type", "");
    enum greeting greeting;
    if (strcmp(type, "hello") == 0)
        greeting = judge_hello(message, why);
    else if (strcmp(type, "bye") == 0)
        greeting = judge_bye(message, why);
    else
        greeting = judge_stranger(line, why);
    cJSON_Delete(message);
    return greeting;
}
