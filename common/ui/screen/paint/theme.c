#include "ui/screen/paint/theme.h"

struct shades theme_shades(enum ui_color color)
{
    static const struct shades shades[] = {
        [UI_COLOR_NONE] = {TONE_CHALK, TONE_RAISED, TONE_BLACK},
        [UI_COLOR_RED] = {203, 52, 160},
        [UI_COLOR_BLUE] = {75, 18, 26},
        [UI_COLOR_GREEN] = {77, 22, 28},
        [UI_COLOR_YELLOW] = {221, 58, 130},
        [UI_COLOR_MAGENTA] = {177, 53, 127},
        [UI_COLOR_CYAN] = {80, 23, 30},
        [UI_COLOR_WHITE] = {TONE_WHITE, TONE_RULE, TONE_BLACK},
        [UI_COLOR_BLACK] = {TONE_LABEL, TONE_BLACK, TONE_BLACK},
    };
    return shades[color];
}

struct style theme_chip(enum ui_color color)
{
    if (color == UI_COLOR_BLACK)
        return STYLE_SOLID(TONE_WHITE, TONE_BLACK);
    return STYLE_SOLID(TONE_BLACK, theme_shades(color).bright);
}
