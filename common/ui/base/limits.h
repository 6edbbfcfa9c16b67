/* How much the interface keeps of what a server says. Text past a size is cut; items past a count
 * are dropped. Sizes include the NUL. */
#ifndef UI_BASE_LIMITS_H
#define UI_BASE_LIMITS_H

#include "proto/wire.h"

enum {
    UI_WORD_SIZE = 24, /* a name, a game's id, an option, a side, a reason */
    UI_MOVE_SIZE = 24,
    UI_LABEL_SIZE = 48,  /* a move as people write it; how a round ended */
    UI_TARGET_SIZE = 64, /* whom a command is aimed at, as typed: a name or an address */
    UI_TITLE_SIZE = 80 + 1,
    UI_ROOM_SIZE = ROOM_ID_MAX_LEN + 1,
    UI_PHRASE_SIZE = 160,
    UI_LINE_SIZE = 640, /* a typed line; a message of the feed */
    UI_RULES_SIZE = 4096,

    UI_SCREEN_MIN_COLS = 40, /* a smaller window gets line mode */
    UI_SCREEN_MIN_ROWS = 20,

    UI_MAX_GAMES = 32,
    UI_MAX_OPTIONS = 8,
    UI_MAX_SETTINGS = 24,
    UI_MAX_CHOICES = 16,
    UI_MAX_LEVELS = 8,
    UI_MAX_STRENGTHS = 8,
    UI_MAX_ROOMS = 128,
    UI_MAX_TOURNAMENTS = 32,
    UI_MAX_LISTED = 50,
    UI_MAX_LEGAL = 1024,
    UI_MAX_AMOUNTS = 4,
    UI_MAX_RECENT = 128, /* moves of a live round */
    UI_MAX_INVITATIONS = 64,
    UI_MAX_PAGE_BUTTONS = 12,
    UI_MAX_NEARBY = 256, /* moves round the one that a playback shows */
    UI_MAX_MISTAKES = 32,
    UI_MAX_PENDING = 192, /* requests that await their reply */

    UI_NOTES_BYTES = 2048,
    UI_FEED_BYTES = 3072,
    UI_PAGE_BYTES = 48 * 1024,
    UI_UNSHOWN_BYTES = 64 * 1024, /* line mode's output, while the terminal is not reading */
};

#endif
