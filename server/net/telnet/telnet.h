/* The server's side of telnet (RFC 854), with no I/O: it picks the commands out of a stream, and
 * negotiates character mode, the window's size and the terminal's type. Whatever must be sent is
 * added to `out`. A zeroed one is ready. */
#ifndef NET_TELNET_TELNET_H
#define NET_TELNET_TELNET_H

#include "base/buf.h"
#include "net/telnet/terminal_type.h"

/* Where an option stands. Answering only what changes this is what stops loops (RFC 1143). */
enum telnet_stance { STANCE_OFF, STANCE_ASKED_ON, STANCE_ON, STANCE_ASKED_OFF };

enum telnet_expect {
    EXPECT_DATA,
    EXPECT_COMMAND,
    EXPECT_OPTION,
    EXPECT_SUBNEGOTIATION,
    EXPECT_SUBNEGOTIATION_END,
};

struct telnet {
    bool spoken;   /* the peer has sent a command, so it is a telnet client */
    bool has_type; /* and has named its terminal */
    struct terminal_type type;
    size_t cols, rows;

    bool offered, lines_only, hiding;
    enum telnet_stance echo, no_go_ahead, their_no_go_ahead, window_size, terminal_type;
    bool no_go_ahead_withdrawn; /* theirs, which is refused from then on */
    enum telnet_expect expect;
    uint8_t verb;
    size_t subnegotiation_len;
    uint8_t subnegotiation[48]; /* its start, which is all that matters */
};

enum telnet_event {
    TELNET_NOTHING,
    TELNET_DATA, /* the byte is the user's */
    TELNET_INTERRUPT,
    TELNET_RESIZED,
    TELNET_TOO_LONG, /* a subnegotiation has passed its limit */
};

enum telnet_event telnet_decode(struct telnet *telnet, uint8_t byte, struct buf *out);

/* Opens the negotiation, unless that has been done. The peer's first command does it too. */
void telnet_offer(struct telnet *telnet, struct buf *out);
/* Whether all that was asked has been answered. */
bool telnet_is_answered(const struct telnet *telnet);
/* Whether the client sends each key, and leaves the echo to us. */
bool telnet_is_raw(const struct telnet *telnet);

/* Hands the echo and the editing back to the client, for good. */
void telnet_keep_to_lines(struct telnet *telnet, struct buf *out);
/* Has a client that echoes for itself stop doing so, or start again. */
void telnet_hide_input(struct telnet *telnet, bool hidden, struct buf *out);

#endif
