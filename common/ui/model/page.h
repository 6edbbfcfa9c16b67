/* Something to read, worded once for both modes: help, rules, who is online, past rounds, leaders,
 * a profile, statistics, an exported round. All its texts are printable, and prose may need
 * wrapping. A line with a command is one to choose: the `open N` command runs the Nth of those. */
#ifndef UI_MODEL_PAGE_H
#define UI_MODEL_PAGE_H

#include <stdbool.h>

#include "base/buf.h"
#include "ui/base/limits.h"

struct ui_view;

enum page_style {
    PAGE_PROSE,   /* wrap it at spaces */
    PAGE_HEADING, /* also of a table's columns */
    PAGE_ROW,     /* aligned with its neighbours, and under 76 columns where it can be */
};

struct page_line {
    enum page_style style;
    const char *text;
    const char *command; /* empty if there is none */
};

/* Line mode prints its command. */
struct page_button {
    char label[UI_WORD_SIZE];
    char command[UI_PHRASE_SIZE];
};

struct page {
    char title[UI_PHRASE_SIZE];
    struct buf lines;
    bool is_cut, is_help;
    size_t choice_count;       /* of lines with a command */
    char more[UI_PHRASE_SIZE]; /* if not empty, the `more` command brings the next page */
    const char *verb; /* optional: the command that takes a word typed here, such as a code */
    size_t button_count;
    struct page_button buttons[UI_MAX_PAGE_BUTTONS];
    /* For statistics, else NULL: a board to show above the lines, and for each cell of its first
     * grid the percentage of rounds in which it was taken. */
    struct ui_view *view;
    size_t heat_count;
    uint8_t *heat;
};

PRINTF_LIKE(1, 2) struct page *page_new(const char *title_format, ...);
void page_free(struct page *page);

/* Lines past UI_PAGE_BYTES are dropped, and a last one says so. */
PRINTF_LIKE(3, 4) void page_add(struct page *page, enum page_style style, const char *format, ...);
PRINTF_LIKE(3, 4)
void page_add_choice(struct page *page, const char *command, const char *format, ...);
/* Adds the other page's title as a heading and then its lines, if it has any, and frees it. */
void page_add_section(struct page *page, struct page *section);
/* Buttons past UI_MAX_PAGE_BUTTONS are dropped. */
PRINTF_LIKE(3, 4)
void page_add_button(struct page *page, const char *label, const char *command_format, ...);
/* A line for each line of anyone's text. */
void page_add_text(struct page *page, enum page_style style, const char *text);

/* False at the end. Start `cursor` at 0. */
bool page_next(const struct page *page, size_t *cursor, struct page_line *line);
/* The command of the choice with that number, from 1; NULL if there is none. */
const char *page_choice(const struct page *page, size_t number);

#endif
