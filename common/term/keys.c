#include "term/keys.h"

#include "base/text.h"
#include "base/util.h"

enum {
    ESC = 0x1b,
    DEL = 0x7f,
    LARGEST_NUMBER = 9999,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201,
    UNMODIFIED_OR_SHIFT = 2,

    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_LEFT = 0,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
    OLD_MOUSE_OFFSET = 32,
};

static void enter_state(struct keys *keys, enum keys_state state)
{
    *keys = (struct keys){
        .state = state, .pasting = keys->pasting, .last_input_ms = keys->last_input_ms};
}

static struct key text_key(int32_t character)
{
    if (!text_char_is_printable(character))
        return (struct key){0};
    return (struct key){.kind = KEY_TEXT, .character = character};
}

static struct key ascii_key(unsigned char byte)
{
    if (byte == '\r' || byte == '\n')
        return (struct key){.kind = KEY_ENTER};
    if (byte == '\t')
        return (struct key){.kind = KEY_TAB};
    if (byte == '\b' || byte == DEL)
        return (struct key){.kind = KEY_BACKSPACE};
    if (byte >= 1 && byte <= 'z' - 'a' + 1)
        return (struct key){.kind = KEY_CONTROL, .character = 'a' + byte - 1};
    return text_key(byte);
}

static void read_ground(struct keys *keys, unsigned char byte, struct key *key)
{
    bool ends_the_same_line = keys->after_cr && byte == '\n';
    keys->after_cr = byte == '\r';
    if (byte == ESC) {
        enter_state(keys, KEYS_AFTER_ESCAPE);
    } else if (byte >= 0xc2 && byte <= 0xf4) {
        enter_state(keys, KEYS_IN_CHARACTER);
        keys->held[keys->count++] = (char)byte;
    } else if (byte <= DEL && !ends_the_same_line) {
        *key = ascii_key(byte);
    }
}

static void read_character(struct keys *keys, unsigned char byte, struct key *key)
{
    unsigned char lead = (unsigned char)keys->held[0];
    size_t len = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    keys->held[keys->count++] = (char)byte;
    if (keys->count < len)
        return;
    int32_t character;
    text_decode(keys->held, len, &character);
    *key = text_key(character);
    enter_state(keys, KEYS_GROUND);
}

static struct key mouse_key(const int *numbers)
{
    struct key key = {.col = MAX(numbers[1] - 1, 0), .row = MAX(numbers[2] - 1, 0)};
    int button = numbers[0] & ~MOUSE_MODIFIERS;
    if (button == MOUSE_LEFT)
        key.kind = KEY_CLICK;
    else if (button == MOUSE_WHEEL_UP)
        key.kind = KEY_WHEEL_UP;
    else if (button == MOUSE_WHEEL_DOWN)
        key.kind = KEY_WHEEL_DOWN;
    return key.kind == KEY_NONE ? (struct key){0} : key;
}

/* The keys sent as ESC [ number ~. */
static enum key_kind numbered_key(int number)
{
    static const enum key_kind kinds[] = {
        [1] = KEY_HOME,      [3] = KEY_DELETE, [4] = KEY_END, [5] = KEY_PAGE_UP,
        [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,   [8] = KEY_END, [11] = KEY_F1,
    };
    return (size_t)number < COUNT_OF(kinds) ? kinds[number] : KEY_NONE;
}

static enum key_kind lettered_key(unsigned char letter, bool by_word)
{
    static const enum key_kind kinds[DEL] = {
        ['A'] = KEY_UP,  ['B'] = KEY_DOWN, ['C'] = KEY_RIGHT, ['D'] = KEY_LEFT,
        ['F'] = KEY_END, ['H'] = KEY_HOME, ['P'] = KEY_F1,    ['Z'] = KEY_BACKTAB,
    };
    if (by_word && kinds[letter] == KEY_LEFT)
        return KEY_WORD_LEFT;
    if (by_word && kinds[letter] == KEY_RIGHT)
        return KEY_WORD_RIGHT;
    return kinds[letter];
}

static void finish_sequence(struct keys *keys, unsigned char final, struct key *key)
{
    const struct keys seen = *keys;
    const int *numbers = seen.numbers;
    bool is_bare = seen.count == 0 && numbers[0] == 0 && !seen.pasting;
    enter_state(keys, KEYS_GROUND);
    if (seen.is_unknown)
        return;
    if (seen.is_mouse)
        *key = final == 'M' && seen.count == 2 ? mouse_key(numbers) : (struct key){0};
    else if (final == 'M' && is_bare)
        enter_state(keys, KEYS_IN_OLD_MOUSE);
    else if (final == '[' && is_bare)
        enter_state(keys, KEYS_IN_CONSOLE_KEY);
    else if (final == 'R' && numbers[0] > 0 && numbers[1] > 0)
        *key = (struct key){.kind = KEY_POSITION, .row = numbers[0] - 1, .col = numbers[1] - 1};
    else if (final == '~' && (numbers[0] == PASTE_BEGINS || numbers[0] == PASTE_ENDS))
        keys->pasting = numbers[0] == PASTE_BEGINS;
    else if (final == '~')
        key->kind = numbered_key(numbers[0]);
    else
        key->kind = lettered_key(final, seen.with_alt || numbers[1] > UNMODIFIED_OR_SHIFT);
}

static void read_sequence(struct keys *keys, unsigned char byte, struct key *key)
{
    int *number = &keys->numbers[keys->count];
    if (byte >= '@')
        finish_sequence(keys, byte, key);
    else if (byte >= '0' && byte <= '9')
        *number = MIN(*number * 10 + (byte - '0'), LARGEST_NUMBER);
    else if (byte == ';' && keys->count + 1 < KEYS_MAX_NUMBERS)
        keys->count++;
    else if (byte == '<')
        keys->is_mouse = true;
    else
        keys->is_unknown = true;
}

/* Alt with a key comes as ESC and then that key. Those that a shell edits with do so here, and any
 * other is the key without Alt: taking it for Escape would wipe the line. */
static void read_after_escape(struct keys *keys, unsigned char byte, struct key *key)
{
    bool with_alt = keys->with_alt;
    enter_state(keys, byte == '['   ? KEYS_IN_SEQUENCE
                      : byte == 'O' ? KEYS_AFTER_SHIFT
                      : byte == ESC ? KEYS_AFTER_ESCAPE
                                    : KEYS_GROUND);
    if (keys->state != KEYS_GROUND) {
        keys->with_alt = with_alt || byte == ESC;
        key->kind = with_alt && byte == ESC ? KEY_ESCAPE : KEY_NONE;
    } else if (!keys->pasting && (byte == 'b' || byte == 'f')) {
        key->kind = byte == 'b' ? KEY_WORD_LEFT : KEY_WORD_RIGHT;
    } else if (byte == DEL || byte == '\b') {
        *key = (struct key){.kind = KEY_CONTROL, .character = 'w'};
    } else {
        read_ground(keys, byte, key);
    }
}

/* A keypad in its application mode sends each character 64 higher, and so Enter as M. */
static void read_shifted(struct keys *keys, unsigned char byte, struct key *key)
{
    enum { KEYPAD_OFFSET = 64 };
    if (byte == 'M' || (byte >= 'j' && byte <= 'y')) {
        *key = ascii_key(byte - KEYPAD_OFFSET);
        enter_state(keys, KEYS_GROUND);
    } else {
        keys->state = KEYS_IN_SEQUENCE;
        read_sequence(keys, byte, key);
    }
}

/* A terminal without SGR reports sends three raw bytes, which must not be taken for typing. */
static void read_old_mouse(struct keys *keys, unsigned char byte, struct key *key)
{
    keys->numbers[keys->count++] = byte - OLD_MOUSE_OFFSET;
    if (keys->count < KEYS_MAX_NUMBERS)
        return;
    *key = mouse_key(keys->numbers);
    enter_state(keys, KEYS_GROUND);
}

static bool can_continue(enum keys_state state, unsigned char byte)
{
    switch (state) {
    case KEYS_GROUND:
        return true;
    case KEYS_IN_CHARACTER:
        return (byte & 0xc0) == 0x80;
    case KEYS_AFTER_ESCAPE:
        return byte >= ' ' || byte == '\b' || byte == '\r' || byte == ESC;
    case KEYS_IN_OLD_MOUSE:
        return byte >= ' ';
    default:
        return byte >= ' ' && byte < DEL;
    }
}

static void read_byte(struct keys *keys, unsigned char byte, struct key *key)
{
    switch (keys->state) {
    case KEYS_GROUND:
        read_ground(keys, byte, key);
        break;
    case KEYS_IN_CHARACTER:
        read_character(keys, byte, key);
        break;
    case KEYS_AFTER_ESCAPE:
        read_after_escape(keys, byte, key);
        break;
    case KEYS_IN_SEQUENCE:
        read_sequence(keys, byte, key);
        break;
    case KEYS_IN_OLD_MOUSE:
        read_old_mouse(keys, byte, key);
        break;
    case KEYS_AFTER_SHIFT:
        read_shifted(keys, byte, key);
        break;
    case KEYS_IN_CONSOLE_KEY:
        key->kind = byte == 'A' ? KEY_F1 : KEY_NONE;
        enter_state(keys, KEYS_GROUND);
        break;
    }
}

/* Drops what was begun; if that was only an ESC, it was the key. */
static void abandon(struct keys *keys, struct key *key)
{
    if (keys->state == KEYS_AFTER_ESCAPE)
        key->kind = KEY_ESCAPE;
    enter_state(keys, KEYS_GROUND);
}

static struct key as_pasted(struct key key)
{
    if (key.kind == KEY_ENTER || key.kind == KEY_TAB)
        key = text_key(' ');
    key.pasted = true;
    return key.kind == KEY_TEXT ? key : (struct key){0};
}

size_t keys_decode(struct keys *keys, const char *bytes, size_t len, int64_t now_ms,
                   struct key *key)
{
    *key = (struct key){0};
    if (len == 0 || keys_expire(keys, now_ms, key))
        return 0;
    if (now_ms - keys->last_input_ms >= KEYS_STALL_MS)
        *keys = (struct keys){.after_cr = keys->after_cr};
    keys->last_input_ms = now_ms;

    size_t taken = 0;
    while (taken < len && key->kind == KEY_NONE) {
        if (can_continue(keys->state, (unsigned char)bytes[taken]))
            read_byte(keys, (unsigned char)bytes[taken++], key);
        else
            abandon(keys, key);
        if (keys->pasting)
            *key = as_pasted(*key);
    }
    return taken;
}

int64_t keys_deadline_ms(const struct keys *keys)
{
    bool undecided = keys->state == KEYS_AFTER_ESCAPE && !keys->pasting;
    return undecided ? keys->last_input_ms + KEYS_ESCAPE_MS : NEVER;
}

bool keys_expire(struct keys *keys, int64_t now_ms, struct key *key)
{
    *key = (struct key){0};
    if (now_ms >= keys_deadline_ms(keys))
        abandon(keys, key);
    return key->kind != KEY_NONE;
}
