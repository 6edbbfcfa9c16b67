#include "net/telnet/telnet.h"

#include <arpa/telnet.h>

#include "net/transport/limits.h"

static void say(struct buf *out, uint8_t verb, uint8_t option)
{
    buf_add(out, (uint8_t[]){IAC, verb, option}, 3);
}

static void ask(enum telnet_stance *stance, uint8_t verb, uint8_t option, struct buf *out)
{
    bool on = verb == WILL || verb == DO;
    if (on == (*stance == STANCE_ON || *stance == STANCE_ASKED_ON))
        return;
    *stance = on ? STANCE_ASKED_ON : STANCE_ASKED_OFF;
    say(out, verb, option);
}

void telnet_offer(struct telnet *telnet, struct buf *out)
{
    if (telnet->offered || telnet->lines_only)
        return;
    telnet->offered = true;
    ask(&telnet->echo, WILL, TELOPT_ECHO, out);
    ask(&telnet->no_go_ahead, WILL, TELOPT_SGA, out);
    ask(&telnet->window_size, DO, TELOPT_NAWS, out);
    ask(&telnet->terminal_type, DO, TELOPT_TTYPE, out);
    /* Wipes those bytes off a terminal that took them for text. */
    buf_add_text(out, "\r\x1b[K");
}

void telnet_keep_to_lines(struct telnet *telnet, struct buf *out)
{
    telnet->lines_only = true;
    if (!telnet->spoken)
        return;
    ask(&telnet->echo, WONT, TELOPT_ECHO, out);
    ask(&telnet->no_go_ahead, WONT, TELOPT_SGA, out);
}

void telnet_hide_input(struct telnet *telnet, bool hidden, struct buf *out)
{
    if (hidden == telnet->hiding || !telnet->spoken || telnet_is_raw(telnet))
        return;
    if (!hidden && telnet->echo == STANCE_ON)
        buf_add_text(out, "\r\n"); /* their Enter was hidden too */
    telnet->hiding = hidden;
    ask(&telnet->echo, hidden ? WILL : WONT, TELOPT_ECHO, out);
}

bool telnet_is_raw(const struct telnet *telnet)
{
    return telnet->echo == STANCE_ON && !telnet->hiding;
}

bool telnet_is_answered(const struct telnet *telnet)
{
    return telnet->spoken && telnet->echo != STANCE_ASKED_ON &&
           (telnet->has_type || telnet->terminal_type == STANCE_OFF);
}

/* NULL for an option that we do not have. */
static enum telnet_stance *find_stance(struct telnet *telnet, bool ours, uint8_t option)
{
    if (ours && option == TELOPT_ECHO)
        return &telnet->echo;
    if (ours && option == TELOPT_SGA)
        return &telnet->no_go_ahead;
    if (!ours && option == TELOPT_SGA && !telnet->no_go_ahead_withdrawn)
        return &telnet->their_no_go_ahead;
    if (!ours && option == TELOPT_NAWS)
        return &telnet->window_size;
    if (!ours && option == TELOPT_TTYPE)
        return &telnet->terminal_type;
    return NULL;
}

static void hear_on(struct telnet *telnet, bool ours, uint8_t option, struct buf *out)
{
    enum telnet_stance *stance = find_stance(telnet, ours, option);
    /* Refusing a timing mark counts as an answer, without which a client discards our output. */
    if (!stance || (*stance == STANCE_OFF && ours && telnet->lines_only)) {
        say(out, ours ? WONT : DONT, option);
        return;
    }
    if (*stance == STANCE_ON || *stance == STANCE_ASKED_OFF)
        return;
    if (*stance == STANCE_OFF)
        say(out, ours ? WILL : DO, option);
    *stance = STANCE_ON;
    if (option == TELOPT_TTYPE)
        buf_add(out, (uint8_t[]){IAC, SB, TELOPT_TTYPE, TELQUAL_SEND, IAC, SE}, 6);
}

static void hear_off(struct telnet *telnet, bool ours, uint8_t option, struct buf *out)
{
    enum telnet_stance *stance = find_stance(telnet, ours, option);
    if (!stance)
        return;
    if (*stance == STANCE_ON)
        say(out, ours ? WONT : DONT, option);
    /* Both ends have this option, so a mirror would switch it on and off for ever. */
    if (*stance == STANCE_ON && stance == &telnet->their_no_go_ahead)
        telnet->no_go_ahead_withdrawn = true;
    *stance = STANCE_OFF;
}

static void hear_option(struct telnet *telnet, uint8_t option, struct buf *out)
{
    bool ours = telnet->verb == DO || telnet->verb == DONT;
    if (telnet->verb == DO || telnet->verb == WILL)
        hear_on(telnet, ours, option, out);
    else
        hear_off(telnet, ours, option, out);
}

static enum telnet_event hear_command(struct telnet *telnet, uint8_t command, struct buf *out)
{
    telnet->spoken = true;
    telnet_offer(telnet, out);
    if (command == SB) {
        telnet->expect = EXPECT_SUBNEGOTIATION;
        telnet->subnegotiation_len = 0;
    } else if (command >= WILL && command <= DONT) {
        telnet->expect = EXPECT_OPTION;
        telnet->verb = command;
    }
    return command == IP ? TELNET_INTERRUPT : TELNET_NOTHING;
}

static enum telnet_event extend_subnegotiation(struct telnet *telnet, uint8_t byte)
{
    telnet->expect = EXPECT_SUBNEGOTIATION;
    if (telnet->subnegotiation_len == SUBNEGOTIATION_MAX_BYTES)
        return TELNET_TOO_LONG;
    if (telnet->subnegotiation_len < sizeof telnet->subnegotiation)
        telnet->subnegotiation[telnet->subnegotiation_len] = byte;
    telnet->subnegotiation_len++;
    return TELNET_NOTHING;
}

static enum telnet_event end_subnegotiation(struct telnet *telnet, struct buf *out)
{
    uint8_t *bytes = telnet->subnegotiation;
    size_t len = MIN(telnet->subnegotiation_len, sizeof telnet->subnegotiation - 1);
    bytes[len] = '\0';
    if (len == 5 && bytes[0] == TELOPT_NAWS) {
        telnet->cols = (size_t)bytes[1] << 8 | bytes[2];
        telnet->rows = (size_t)bytes[3] << 8 | bytes[4];
        return TELNET_RESIZED;
    }
    if (len >= 2 && bytes[0] == TELOPT_TTYPE && bytes[1] == TELQUAL_IS) {
        telnet->has_type = true;
        telnet->type = terminal_type_named((const char *)bytes + 2);
        if (telnet->type.edits_lines)
            telnet_keep_to_lines(telnet, out);
    }
    return TELNET_NOTHING;
}

enum telnet_event telnet_decode(struct telnet *telnet, uint8_t byte, struct buf *out)
{
    enum telnet_expect expected = telnet->expect;
    telnet->expect = EXPECT_DATA;
    switch (expected) {
    case EXPECT_DATA:
        if (byte != IAC)
            return TELNET_DATA;
        telnet->expect = EXPECT_COMMAND;
        break;
    case EXPECT_COMMAND:
        return byte == IAC ? TELNET_DATA : hear_command(telnet, byte, out);
    case EXPECT_OPTION:
        hear_option(telnet, byte, out);
        break;
    case EXPECT_SUBNEGOTIATION:
        if (byte != IAC)
            return extend_subnegotiation(telnet, byte);
        telnet->expect = EXPECT_SUBNEGOTIATION_END;
        break;
    case EXPECT_SUBNEGOTIATION_END:
        if (byte == IAC)
            return extend_subnegotiation(telnet, byte);
        return byte == SE ? end_subnegotiation(telnet, out) : hear_command(telnet, byte, out);
    }
    return TELNET_NOTHING;
}
