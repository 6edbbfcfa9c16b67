/* Line mode's home menu. */
#ifndef UI_SESSION_MENU_H
#define UI_SESSION_MENU_H

#include "ui/model/model.h"

struct menu_item {
    char command[UI_PHRASE_SIZE]; /* "local", "play easy", "create" */
    char label[UI_PHRASE_SIZE];
    const char *summary; /* a line on what it does; may be empty */
};

/* The home menu, where typing a number runs item number - 1. False past its end. */
bool menu_item_at(const struct model *model, size_t index, struct menu_item *item);

#endif
