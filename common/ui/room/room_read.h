/* Brings a room up to date from the server's events. */
#ifndef UI_ROOM_ROOM_READ_H
#define UI_ROOM_ROOM_READ_H

#include "ui/room/room.h"

/* `me` is the player's name. */
void ui_room_read(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms);
void ui_room_read_state(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms);
/* The move under `key`, with its label under `key`_label; it has no number or team. */
struct ui_move ui_move_read(const cJSON *object, const char *key);
/* That many moves of a reply to `history`, from move `first`, counted from 0. */
void ui_moves_read(struct ui_move *moves, int first, int count, const cJSON *history,
                   size_t team_count);
/* Fills `recent` from a reply to `history`. */
void ui_room_read_history(struct ui_room *room, const cJSON *reply);

#endif
