/* How a round ended, in the server's words. */
#ifndef UI_ROOM_RESULT_H
#define UI_ROOM_RESULT_H

#include "base/buf.h"
#include "proto/json_read.h"
#include "ui/base/limits.h"

struct ui_result {
    char reason[UI_WORD_SIZE];
    char how[UI_LABEL_SIZE];           /* "with a line" */
    char sentence[UI_PHRASE_SIZE / 2]; /* to say of a draw instead; mostly empty */
    bool is_void;                      /* it was called off, rather than drawn */
};

/* From a `result`, which may be NULL. */
struct ui_result ui_result_read(const cJSON *json);
/* Adds " won with a line.", to follow the winners' names; or "drawn by agreement." */
void ui_result_describe(const struct ui_result *result, bool won, struct buf *out);

#endif
