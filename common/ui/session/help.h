/* The pages of help. */
#ifndef UI_SESSION_HELP_H
#define UI_SESSION_HELP_H

#include "ui/session/base/request.h"
#include "ui/session/commands.h"

void help_show(struct ui_session *session, struct said said);
/* What is typed after `help` for it. */
const char *help_topic_word(enum topic topic);

#endif
