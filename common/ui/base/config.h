/* What an interface is told about its terminal and its player, and how it stands. */
#ifndef UI_BASE_CONFIG_H
#define UI_BASE_CONFIG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What is at the other end. It can change, as a telnet client's answers arrive. */
struct ui_terminal {
    /* Keys arrive one by one, and we echo and edit. Otherwise whole lines arrive, echoed there. */
    bool raw;
    /* It understands cursor movement and colour. Without this no escape code is ever sent. */
    bool ansi;
    /* Lines come from a script, and nobody echoes them. */
    bool piped;
    bool color, unicode;
    size_t cols, rows; /* as claimed, or 0; they are clamped here */
};

/* Writes a file, which must not exist yet unless it may `replace` one. Returns 0, or an errno. */
typedef int ui_saver(const char *path, const char *bytes, size_t len, bool replace);

struct ui_config {
    struct ui_terminal terminal;
    bool line_mode;     /* start in line mode even if the terminal is raw and ansi */
    bool encrypted;     /* else warn once before a password is typed */
    bool hosted;        /* by the server: show the token, and allow the switch to JSON */
    bool can_suspend;   /* Ctrl-Z means something */
    const char *name;   /* optional: log in as this, without asking */
    const char *token;  /* optional: try to resume first */
    const char *server; /* optional: host:port, to tell friends */
    ui_saver *saver;    /* optional */
    int64_t unix_s;     /* the time of day at which it is made */
};

enum ui_status {
    UI_RUNNING,
    UI_SUSPEND, /* Ctrl-Z: ui_leave_terminal, stop, and then ui_enter_terminal */
    UI_JSON,    /* a `{` line at the name prompt: it is among the requests; speak JSON from now */
    UI_QUIT,    /* the player is done: ui_leave_terminal and close */
    UI_FAILED,  /* the same, for a `bye` that is final or a peer that makes no sense */
};

#endif
