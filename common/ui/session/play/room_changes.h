/* Telling the player what a `room` event has changed. */
#ifndef UI_SESSION_PLAY_ROOM_CHANGES_H
#define UI_SESSION_PLAY_ROOM_CHANGES_H

#include "ui/session/base/request.h"

void room_changes_tell(struct ui_session *session, const struct ui_room *before,
                       const struct ui_room *room);

#endif
