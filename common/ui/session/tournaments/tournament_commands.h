/* Commands for tournaments. Without a code they act on the one last looked at. */
#ifndef UI_SESSION_TOURNAMENTS_TOURNAMENT_COMMANDS_H
#define UI_SESSION_TOURNAMENTS_TOURNAMENT_COMMANDS_H

#include "ui/session/base/request.h"

void tournament_command(struct ui_session *session, struct said said);
void tournament_enter(struct ui_session *session, struct said said);
void tournament_withdraw(struct ui_session *session, struct said said);

/* What can follow `tournament [CODE]`. */
struct tournament_action {
    const char *word, *usage, *help;
    void (*run)(struct ui_session *session, const char *id, const char *rest);
};

/* NULL past the last. */
const struct tournament_action *tournament_action_at(size_t index);

#endif
