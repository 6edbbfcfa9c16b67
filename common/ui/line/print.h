/* The things that line mode prints, each in one go. */
#ifndef UI_LINE_PRINT_H
#define UI_LINE_PRINT_H

#include "ui/line/scrollback.h"
#include "ui/model/model.h"

/* Plain lines, each ended by a newline; it frees them. */
void print_lines(struct scrollback *scrollback, struct buf *lines);
void print_welcome(struct scrollback *scrollback, const struct model *model);
void print_menu(struct scrollback *scrollback, const struct model *model);
void print_feed_entry(struct scrollback *scrollback, struct feed_entry entry);
void print_page(struct scrollback *scrollback, const struct model *model);
/* Who plays what in the room in front. */
void print_round_heading(struct scrollback *scrollback, const struct model *model);
void print_learner(struct scrollback *scrollback, const struct ui_room *room);
void print_position(struct scrollback *scrollback, const struct model *model);
void print_playback(struct scrollback *scrollback, const struct playback *playback,
                    bool with_title);

#endif
