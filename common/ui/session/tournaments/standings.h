/* A tournament's standings and cross-table, as the lines of a page. */
#ifndef UI_SESSION_TOURNAMENTS_STANDINGS_H
#define UI_SESSION_TOURNAMENTS_STANDINGS_H

#include "proto/json_read.h"
#include "ui/model/page.h"

/* From a reply to `tournament`. Lines are up to `cols` wide, if that leaves room for a name. */
void standings_write(struct page *page, const cJSON *reply, int games, size_t cols);
/* Adds "ada wins, with 2.5 points." False unless the reply has the top of a table that is final. */
bool standings_name_winner(const cJSON *reply, struct buf *out);
/* Adds "2.5" for 5 half points, or for 10 quarter points. */
void standings_add_points(int parts, int parts_in_one, struct buf *out);

#endif
