#include "net/telnet/terminal_type.h"

#include <string.h>

/* Each list holds parts of names, and ends with NULL. */
static const char *const mud_clients[] = {"mud",  "tintin",    "mush",   "fugue",
                                          "beip", "blowtorch", "potato", NULL};
static const char *const printers[] = {"dumb", "unknown", "network", "vt52", NULL};
static const char *const monochrome[] = {"vt1", "vt2", "vt3", "vt4", "mono", NULL};
static const char *const modern[] = {"xterm",   "screen",    "tmux",  "256col",
                                     "unicode", "alacritty", "foot",  "putty",
                                     "konsole", "wezterm",   "linux", NULL};

static bool is_among(const char *name, const char *const *parts)
{
    while (*parts && !strcasestr(name, *parts))
        parts++;
    return *parts != NULL;
}

struct terminal_type terminal_type_named(const char *name)
{
    if (is_among(name, mud_clients))
        return (struct terminal_type){.edits_lines = true};
    if (is_among(name, printers))
        return (struct terminal_type){0};
    return (struct terminal_type){
        .ansi = true,
        .color = !is_among(name, monochrome),
        .unicode = is_among(name, modern),
    };
}
