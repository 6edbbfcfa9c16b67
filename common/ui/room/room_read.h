/* Brings a room up to date from the server's events. */
#ifndef UI_ROOM_ROOM_READ_H
#define UI_ROOM_ROOM_READ_H

#include "ui/room/room.h"

/* `me` is the player's name. */
void ui_room_read(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms);
void ui_room_read_state(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms);
/* From an element of a history's `moves`, and its like in `movers`. */
struct ui_move ui_move_read(int number, const cJSON *text, const cJSON *mover, size_t team_count);
/* Fills `recent` from a reply to `history`. */
void ui_room_read_history(struct ui_room *room, const cJSON *reply);

#endif
