/* Completing what is being typed. */
#ifndef UI_SESSION_COMPLETE_H
#define UI_SESSION_COMPLETE_H

#include "term/editor.h"

/* An editor's completer, whose context is the session. It offers commands, games, levels, names or
 * legal moves, as suits the position in the line. */
void complete_line(void *session, const char *before, struct editor_completion *completion);

#endif
