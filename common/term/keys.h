/* Turns a terminal's bytes into keys. The bytes may be cut anywhere and may be anything: a sequence
 * that is unknown, invalid or endless gives no key and takes no memory. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    KEYS_ESCAPE_MS = 100, /* an ESC with nothing after it for this long is the Escape key */
    KEYS_STALL_MS = 3000, /* any other sequence, or a paste, that pauses for this long is over */
    KEYS_MAX_NUMBERS = 3,
};

enum key_kind {
    KEY_NONE,
    KEY_TEXT,    /* a printable `character` */
    KEY_CONTROL, /* Ctrl with the small letter in `character` */
    KEY_ENTER,   /* CR, LF, CR LF or CR NUL */
    KEY_TAB,
    KEY_BACKTAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_ESCAPE,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_WORD_LEFT,
    KEY_WORD_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_CLICK, /* the left button went down */
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_POSITION, /* the answer to ESC[6n */
};

struct key {
    enum key_kind kind;
    int32_t character;
    /* A paste gives only KEY_TEXT, with a space for each tab and line end. */
    bool pasted;
    int col, row; /* of the mouse or the cursor, from 0 */
};

enum keys_state {
    KEYS_GROUND,
    KEYS_IN_CHARACTER,
    KEYS_AFTER_ESCAPE,
    KEYS_IN_SEQUENCE,
    KEYS_IN_OLD_MOUSE,
    KEYS_AFTER_SHIFT,    /* ESC O, as from a keypad */
    KEYS_IN_CONSOLE_KEY, /* ESC [ [, a function key of the Linux console */
};

/* A zeroed one is ready. The fields are private. */
struct keys {
    enum keys_state state;
    bool after_cr, pasting, is_mouse, is_unknown, with_alt;
    size_t count; /* of the bytes held, or of the numbers finished */
    char held[4];
    int numbers[KEYS_MAX_NUMBERS];
    int64_t last_input_ms;
};

/* Reads up to the end of one key and returns how many bytes that took, which can be none. The kind
 * is KEY_NONE only when all the bytes were taken. */
size_t keys_decode(struct keys *keys, const char *bytes, size_t len, int64_t now_ms,
                   struct key *key);

/* When to call keys_expire, or NEVER. */
int64_t keys_deadline_ms(const struct keys *keys);
/* Whether an ESC has turned out to be the Escape key, which is then in `key`. */
bool keys_expire(struct keys *keys, int64_t now_ms, struct key *key);

static inline bool key_is_control(const struct key *key, char letter)
{
    return key->kind == KEY_CONTROL && key->character == letter;
}

#endif
