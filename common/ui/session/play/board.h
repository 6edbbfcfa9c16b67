/* The commands that only change how the position is shown, or say more of it. */
#ifndef UI_SESSION_PLAY_BOARD_H
#define UI_SESSION_PLAY_BOARD_H

#include "ui/session/base/request.h"

void board_show(struct ui_session *session, struct said said);
void board_ready(struct ui_session *session, struct said said);
void board_moves(struct ui_session *session, struct said said);
void board_notes(struct ui_session *session, struct said said);
void board_flip(struct ui_session *session, struct said said);
void board_places(struct ui_session *session, struct said said);

#endif
