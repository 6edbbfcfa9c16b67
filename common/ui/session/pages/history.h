/* Past rounds: stepping through, reviewing and exporting them. */
#ifndef UI_SESSION_PAGES_HISTORY_H
#define UI_SESSION_PAGES_HISTORY_H

#include "ui/session/base/request.h"

struct round_ref {
    char room[UI_ROOM_SIZE];
    int64_t round; /* 0 for the latest */
};

/* The round that the words name: [CODE] [ROUND], and by default the one being looked at. False,
 * having said so, if there is none. */
bool history_find_round(struct ui_session *session, struct said said, struct round_ref *ref);

void history_position(struct ui_session *session, struct said said);
void history_show(struct ui_session *session, struct said said);
void history_review(struct ui_session *session, struct said said);
void history_export(struct ui_session *session, struct said said);
void history_step(struct ui_session *session, struct said said);
void history_goto(struct ui_session *session, struct said said);
void history_mistake(struct ui_session *session, struct said said);
/* Fills the full screen's list of moves, if the room in front has missed some. */
void history_missed_moves(struct ui_session *session);

#endif
