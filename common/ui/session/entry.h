/* A line that was entered: taking it apart, and guessing what was meant by it. */
#ifndef UI_SESSION_ENTRY_H
#define UI_SESSION_ENTRY_H

#include "ui/session/commands.h"

#define HOW_TO_TALK "To talk, begin your line with say."

/* A line without its outer spaces, taken apart. */
struct entry {
    char line[UI_LINE_SIZE];
    char word[UI_ROOM_SIZE];
    const char *rest;
    bool typed;                    /* and not a button's */
    bool slashed;                  /* it began with '/', which only commands do */
    const struct command *command; /* NULL if it is none here */
};

void entry_take_apart(const struct model *model, const char *line, struct entry *entry);
bool entry_names_a_move(const struct ui_room *room, const struct entry *entry);
/* Several words, without the digits that moves and settings have. */
bool entry_looks_like_talk(const char *line);
bool entry_looks_like_code(const char *line);
/* Asks whether a command was meant; false if none is near. */
bool entry_suggest(struct ui_session *session, const struct entry *entry);

#endif
