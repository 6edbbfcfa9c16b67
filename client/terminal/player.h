/* Runs the interface between the console and a server: it carries bytes both ways, reconnects,
 * answers signals, and leaves the terminal clean however it ends. */
#ifndef CLIENT_TERMINAL_PLAYER_H
#define CLIENT_TERMINAL_PLAYER_H

#include "client/program.h"
#include "client/terminal/options.h"

/* Runs until the player is done. */
struct ending player_run(const struct options *options, const struct route *route);

#endif
