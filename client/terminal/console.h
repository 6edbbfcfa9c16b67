/* Standard input and output: what they are, the terminal's modes, and reading and writing that
 * never block, so that a signal is always heard. */
#ifndef CLIENT_TERMINAL_CONSOLE_H
#define CLIENT_TERMINAL_CONSOLE_H

#include <termios.h>

#include "ui/ui.h"

struct console {
    struct ui_terminal terminal;
    struct buf input;  /* read, and not yet taken */
    struct buf output; /* not yet written */
    bool input_ended;

    enum console_mode { CONSOLE_AS_FOUND, CONSOLE_RAW, CONSOLE_NO_ECHO } mode;
    struct termios found;
};

/* Works out `terminal` from the descriptors, TERM, NO_COLOR and the locale. Changes nothing. */
void console_open(struct console *console);
/* Also leaves the terminal as it was found. */
void console_close(struct console *console);

/* Updates the size in `terminal`. */
void console_measure(struct console *console);
void console_set_mode(struct console *console, enum console_mode mode);

/* For when standard input is readable. */
void console_read(struct console *console);
/* Writes as much as can go at once. False, with errno set, if nobody will ever read it. */
bool console_write(struct console *console);
/* Waits until all is written, or nothing has gone for `patience_ms`; -1 is for ever. */
bool console_drain(struct console *console, int patience_ms);

#endif
