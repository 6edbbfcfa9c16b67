/* Every colour of the full screen. Text on the terminal's own background uses only middle tones,
 * which read on dark and on light; whatever is brighter or darker brings its own paper. */
#ifndef UI_SCREEN_PAINT_THEME_H
#define UI_SCREEN_PAINT_THEME_H

#include "term/canvas.h"
#include "ui/room/view.h"

enum tone {
    TONE_BLACK = 16,
    TONE_WHITE = 231,
    TONE_MUTED = 244,
    TONE_ACCENT = 32,
    TONE_GOOD = 28,
    TONE_BAD = 167,
    TONE_WARM = 136,

    TONE_BAR = 24,
    TONE_BAR_TEXT = 153,
    TONE_BUTTON = 239,
    TONE_FOCUS = 26,
    TONE_ALARM = 124,
    TONE_GO = 41,
    TONE_GOLD = 220,

    TONE_TABLE = 235,
    TONE_RAISED = 238,
    TONE_RULE = 241,
    TONE_LABEL = 247,
    TONE_CHALK = 253,
    TONE_CARD = 255,
    TONE_CARD_BACK = 25,
    TONE_LIGHT_SQUARE = 137,
    TONE_DARK_SQUARE = 95,
    TONE_LAST_LIGHT = 101,
    TONE_LAST_DARK = 65,
    TONE_PICKED = 31,
    TONE_WON = 22,
};

#define STYLE(...) ((struct style){__VA_ARGS__})
#define STYLE_PLAIN STYLE(0)
#define STYLE_BOLD STYLE(.attributes = ATTRIBUTE_BOLD)
#define STYLE_MUTED STYLE(.ink = TONE_MUTED)
#define STYLE_ACCENT STYLE(.ink = TONE_ACCENT, .attributes = ATTRIBUTE_BOLD)
#define STYLE_ERROR STYLE(.ink = TONE_BAD, .attributes = ATTRIBUTE_BOLD)
#define STYLE_NOTICE STYLE(.ink = TONE_WARM, .attributes = ATTRIBUTE_BOLD)
#define STYLE_ON_TABLE(tone) STYLE(.ink = (tone), .paper = TONE_TABLE)
/* Bold on paper of its own; reversed where there is no colour. */
#define STYLE_SOLID(text, block)                                                                   \
    STYLE(.ink = (text), .paper = (block), .attributes = ATTRIBUTE_BOLD | ATTRIBUTE_SOLID)

/* The shades of one of the protocol's colours. */
struct shades {
    uint8_t bright; /* for the table, and as paper under black */
    uint8_t deep;   /* as paper under `bright` */
    uint8_t print;  /* on a card */
};

struct shades theme_shades(enum ui_color color);
/* Text on a block of that colour. */
struct style theme_chip(enum ui_color color);

#endif
