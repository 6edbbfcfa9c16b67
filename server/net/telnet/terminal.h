/* The far end of a person's connection, with no I/O. It works out what is there from how the first
 * line ends, and turns the bytes that arrive into what was typed:
 *
 *     a telnet command, CR LF or CR NUL    telnet: negotiate, and take lines until it agrees
 *     LF                                   nc or socat: take lines, and send nothing strange
 *     CR, or a pause inside the line       a raw terminal: ask for its size
 *
 * A zeroed one is ready. */
#ifndef NET_TELNET_TERMINAL_H
#define NET_TELNET_TERMINAL_H

#include "net/telnet/size_probe.h"
#include "net/telnet/telnet.h"
#include "proto/framer.h"
#include "ui/ui.h"

enum terminal_stage {
    TERMINAL_UNKNOWN,
    TERMINAL_ASKED, /* its answers are worth a short wait */
    TERMINAL_KNOWN, /* though a later answer still counts */
};

enum terminal_fault { TERMINAL_SOUND, TERMINAL_TOO_LONG, TERMINAL_HTTP };

struct terminal {
    /* Every line here ends in LF. An empty first one only answers the greeting, and is left out. */
    struct buf typed;
    struct buf replies; /* to be sent */
    enum terminal_stage stage;
    enum terminal_fault fault; /* after one, input is ignored */
    struct telnet telnet;

    struct size_probe probe;
    bool reported, sends_bare_cr, after_cr, past_first_line;
    size_t line_bytes, cols, rows;
    int64_t now_ms, due_ms;
};

void terminal_input(struct terminal *terminal, struct span bytes, int64_t now_ms);
void terminal_tick(struct terminal *terminal, int64_t now_ms);
/* When terminal_tick has something to do, or NEVER. */
int64_t terminal_deadline_ms(const struct terminal *terminal);
/* Goes by what is known so far. */
void terminal_stop_waiting(struct terminal *terminal);

struct ui_terminal terminal_describe(const struct terminal *terminal);
void terminal_free(struct terminal *terminal);

#endif
