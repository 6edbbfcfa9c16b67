/* What the events of a room do to it, and what the player is told of them. */
#ifndef UI_SESSION_PLAY_ROOM_EVENTS_H
#define UI_SESSION_PLAY_ROOM_EVENTS_H

#include "ui/session/base/request.h"

typedef void room_event_handler(struct ui_session *session, struct ui_room *room,
                                const cJSON *event);

room_event_handler room_events_room, room_events_state, room_events_left, room_events_hint,
    room_events_declined, room_events_lapsed;

/* A sentence for the `reason` of a `left` event. */
const char *room_events_why_left(const char *reason);

#endif
