/* What the player has been told of each of their rooms so far. */
#ifndef UI_SESSION_BASE_TOLD_H
#define UI_SESSION_BASE_TOLD_H

#include "ui/session/base/state.h"

struct told {
    char room[UI_ROOM_SIZE];
    int64_t rounds_scored;            /* when the feed last gave the score */
    int series_round;                 /* with which the last series that was summed up ended */
    char rating_news[UI_PHRASE_SIZE]; /* held back until the result has been told */
    bool left_unplayed; /* on the way out of a round before moving in it, which is not shown */
};

/* A zeroed one, for a room of which nothing has been told. */
struct told *told_of(struct ui_session *session, const struct ui_room *room);
/* After rooms have been dropped from the model. */
void told_forget_dropped(struct ui_session *session);

#endif
