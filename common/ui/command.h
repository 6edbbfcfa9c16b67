/* The words that a player can type, in one table that also serves help, completion and "did you
 * mean". Those that suit a button:
 *
 *   anywhere   help, rules, quit, line, who, past, leaders, profile, stats, register, room CODE
 *   home       those of the menu below; join CODE, watch CODE, unseek, accept NAME, decline NAME
 *   setup      go, back
 *   page       open N, more, back
 *   playback   first, prev, next, last, goto N, export, back
 *   room       again, leave, resign, draw, takeback, accept, decline, hint, ready, history, review,
 *              notes, export, switch TEAM, join (a watcher sits down); for the host: start, stop,
 *              change, bot LEVEL [TEAM], kick NAME, swap [NAME] [NAME] */
#ifndef UI_COMMAND_H
#define UI_COMMAND_H

#include "term/editor.h"
#include "ui/model/model.h"

struct menu_item {
    char command[UI_PHRASE_SIZE]; /* "local", "play easy", "create" */
    char label[UI_PHRASE_SIZE];
    const char *summary; /* a line on what it does; may be empty */
};

/* The home menu, where typing a number runs item number - 1. False past its end. */
bool command_menu_item(const struct model *model, size_t index, struct menu_item *item);

/* An editor's completer, whose context is the session. It offers commands, games, levels, names or
 * legal moves, as suits the position in the line. */
void command_complete(void *session, const char *before, struct editor_completion *completion);

#endif
