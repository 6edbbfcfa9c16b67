/* The things that line mode prints, each in one go. */
#ifndef UI_LINE_PRINT_H
#define UI_LINE_PRINT_H

#include "ui/line/scrollback.h"
#include "ui/model/model.h"

/* Plain lines, each ended by a newline; it frees them. */
void print_lines(struct tape *tape, struct buf *lines);
void print_welcome(struct tape *tape, const struct model *model);
void print_menu(struct tape *tape, const struct model *model);
void print_feed_entry(struct tape *tape, struct feed_entry entry);
void print_page(struct tape *tape, const struct model *model);
/* Who plays what in the room in front. */
void print_round_heading(struct tape *tape, const struct model *model);
void print_learner(struct tape *tape, const struct ui_room *room);
void print_position(struct tape *tape, const struct model *model);
void print_playback(struct tape *tape, const struct playback *playback, bool with_title);

#endif
