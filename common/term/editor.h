/* A line being typed, with the usual editing keys, a history and completion. It draws nothing. The
 * text is always printable UTF-8, and the cursor moves by whole grapheme clusters. */
#ifndef TERM_EDITOR_H
#define TERM_EDITOR_H

#include "base/buf.h"
#include "term/keys.h"

enum {
    EDITOR_MAX_BYTES = 1023,
    EDITOR_HISTORY_BYTES = 1024, /* the oldest lines go first */
    EDITOR_CANDIDATES_BYTES = 240,
};

struct editor_completion;

/* Calls editor_offer with each word that may follow `before`, the line up to the word at hand. */
typedef void editor_completer(void *context, const char *before,
                              struct editor_completion *completion);
/* Words that do not begin as the typed one does are ignored, so offer them all. */
void editor_offer(struct editor_completion *completion, const char *word);

/* A zeroed one is ready. Set `complete` and `context` to have Tab do something; read the rest. */
struct editor {
    editor_completer *complete;
    void *context;

    char text[EDITOR_MAX_BYTES + 1];
    size_t len, cursor; /* in bytes */
    bool secret;
    struct buf candidates; /* after a Tab that had several, with spaces between; else empty */

    struct buf history; /* each line ends in a NUL */
    size_t recalled;    /* how many lines back the text is from */
    struct buf draft;   /* what was typed before recalling */
};

/* What to draw in a field of some width, scrolled so that the cursor is inside it. */
struct editor_window {
    char text[EDITOR_MAX_BYTES + 1]; /* a secret shows nothing */
    size_t cursor_col;
};

void editor_free(struct editor *editor);

/* Whether the key is one for editing: text, Backspace, Delete, Left, Right, Home, End, Tab, Up and
 * Down for the history, and Ctrl with one of a b d e f k n p u w. Enter is the caller's. */
bool editor_key(struct editor *editor, const struct key *key);

/* Adds the line to the history, unless it is secret, blank or the same as the last, and clears. */
void editor_accept(struct editor *editor);
/* Wipes the line without remembering it. */
void editor_clear(struct editor *editor);
/* Replaces the line, with the cursor at its end. */
void editor_set_text(struct editor *editor, const char *text);
/* A secret line is not shown, completed, recalled or remembered. A change clears the line. */
void editor_set_secret(struct editor *editor, bool secret);

void editor_show(const struct editor *editor, size_t cols, struct editor_window *window);

#endif
