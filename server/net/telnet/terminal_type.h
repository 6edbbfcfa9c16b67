/* What a terminal can do, judged by the name that a telnet client gives for it. */
#ifndef NET_TELNET_TERMINAL_TYPE_H
#define NET_TELNET_TERMINAL_TYPE_H

#include <stdbool.h>

struct terminal_type {
    bool ansi, color, unicode;
    bool edits_lines; /* a MUD client, which loses its own editor in character mode */
};

struct terminal_type terminal_type_named(const char *name);

#endif
