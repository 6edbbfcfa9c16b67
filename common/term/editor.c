#include "term/editor.h"

#include <strings.h>
#include <utf8proc.h>

#include "base/text.h"

struct editor_completion {
    const char *typed;
    size_t typed_len;
    size_t count;
    struct buf shared; /* how every match so far begins */
    struct buf *candidates;
};

void editor_free(struct editor *editor)
{
    editor_clear(editor);
    buf_free(&editor->history);
}

static size_t step_right(const struct editor *editor, size_t at)
{
    size_t width;
    return at + text_cluster(editor->text + at, &width);
}

/* Clusters can only be told apart from the left. */
static size_t step_left(const struct editor *editor, size_t at)
{
    size_t start = 0;
    for (size_t next; (next = step_right(editor, start)) < at;)
        start = next;
    return start;
}

static size_t word_start(const struct editor *editor, size_t at)
{
    while (at > 0 && editor->text[at - 1] != ' ')
        at--;
    return at;
}

static size_t word_left(const struct editor *editor, size_t at)
{
    while (at > 0 && editor->text[at - 1] == ' ')
        at--;
    return word_start(editor, at);
}

static size_t word_right(const struct editor *editor, size_t at)
{
    at += strspn(editor->text + at, " ");
    return at + strcspn(editor->text + at, " ");
}

static void erase(struct editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, editor->len - to);
    editor->len -= to - from;
    explicit_bzero(editor->text + editor->len, to - from);
    editor->cursor = from;
}

static void insert(struct editor *editor, const char *bytes, size_t len)
{
    if (editor->len + len > EDITOR_MAX_BYTES)
        return;
    char *at = editor->text + editor->cursor;
    memmove(at + len, at, editor->len - editor->cursor);
    memcpy(at, bytes, len);
    editor->len += len;
    editor->cursor += len;
}

static void insert_character(struct editor *editor, int32_t character)
{
    utf8proc_uint8_t bytes[4];
    insert(editor, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

void editor_set_text(struct editor *editor, const char *text)
{
    erase(editor, 0, editor->len);
    text_copy_printable(editor->text, sizeof editor->text, text);
    editor->cursor = editor->len = strlen(editor->text);
}

/* The line typed that many lines ago, from 1; NULL if the history is shorter. */
static const char *past_line(const struct editor *editor, size_t back)
{
    size_t start = editor->history.len;
    for (; back > 0; back--) {
        if (start == 0)
            return NULL;
        for (start--; start > 0 && editor->history.data[start - 1] != '\0';)
            start--;
    }
    return editor->history.data + start;
}

static void recall(struct editor *editor, size_t back)
{
    const char *line = back > 0 ? past_line(editor, back) : buf_text(&editor->draft);
    if (!line || editor->secret || back == editor->recalled)
        return;
    if (editor->recalled == 0) {
        buf_clear(&editor->draft);
        buf_add_text(&editor->draft, editor->text);
    }
    editor_set_text(editor, line);
    editor->recalled = back;
}

void editor_offer(struct editor_completion *completion, const char *word)
{
    if (strncasecmp(word, completion->typed, completion->typed_len) != 0 ||
        !text_is_printable(word))
        return;
    if (completion->count++ == 0)
        buf_add_text(&completion->shared, word);
    size_t same = 0;
    while (word[same] &&
           text_lower_char(word[same]) == text_lower_char(buf_text(&completion->shared)[same]))
        same++;
    while (same > 0 && ((unsigned char)word[same] & 0xc0) == 0x80)
        same--;
    buf_truncate(&completion->shared, same);
    if (completion->candidates->len + strlen(word) < EDITOR_CANDIDATES_BYTES)
        buf_printf(completion->candidates, "%s%s", completion->candidates->len ? " " : "", word);
}

static void complete(struct editor *editor)
{
    if (!editor->complete || editor->secret)
        return;
    size_t start = word_start(editor, editor->cursor);
    struct editor_completion found = {.typed = editor->text + start,
                                      .typed_len = editor->cursor - start,
                                      .candidates = &editor->candidates};
    char before[EDITOR_MAX_BYTES + 1];
    text_copy(before, start + 1, editor->text);
    editor->complete(editor->context, before, &found);
    if (found.count == 1) {
        buf_add_char(&found.shared, ' ');
        buf_free(&editor->candidates);
    }
    if (found.count > 0 && editor->len - found.typed_len + found.shared.len <= EDITOR_MAX_BYTES) {
        erase(editor, start, editor->cursor);
        insert(editor, buf_text(&found.shared), found.shared.len);
    }
    buf_free(&found.shared);
}

static bool erase_by_control(struct editor *editor, int32_t letter)
{
    if (letter == 'u')
        erase(editor, 0, editor->cursor);
    else if (letter == 'w')
        erase(editor, word_left(editor, editor->cursor), editor->cursor);
    else if (letter == 'k')
        erase(editor, editor->cursor, editor->len);
    else
        return false;
    return true;
}

/* The Emacs keys are other names for keys that every keyboard has. */
static enum key_kind plain_kind(const struct key *key)
{
    static const enum key_kind kinds['z' + 1] = {
        ['a'] = KEY_HOME,  ['b'] = KEY_LEFT, ['d'] = KEY_DELETE, ['e'] = KEY_END,
        ['f'] = KEY_RIGHT, ['n'] = KEY_DOWN, ['p'] = KEY_UP,
    };
    return key->kind == KEY_CONTROL && kinds[key->character] ? kinds[key->character] : key->kind;
}

static bool move_cursor(struct editor *editor, enum key_kind kind)
{
    if (kind == KEY_LEFT)
        editor->cursor = step_left(editor, editor->cursor);
    else if (kind == KEY_RIGHT)
        editor->cursor = step_right(editor, editor->cursor);
    else if (kind == KEY_WORD_LEFT)
        editor->cursor = word_left(editor, editor->cursor);
    else if (kind == KEY_WORD_RIGHT)
        editor->cursor = word_right(editor, editor->cursor);
    else if (kind == KEY_HOME)
        editor->cursor = 0;
    else if (kind == KEY_END)
        editor->cursor = editor->len;
    else
        return false;
    return true;
}

bool editor_key(struct editor *editor, const struct key *key)
{
    buf_free(&editor->candidates);
    switch (plain_kind(key)) {
    case KEY_TEXT:
        insert_character(editor, key->character);
        return true;
    case KEY_BACKSPACE:
        erase(editor, step_left(editor, editor->cursor), editor->cursor);
        return true;
    case KEY_DELETE:
        erase(editor, editor->cursor, step_right(editor, editor->cursor));
        return true;
    case KEY_UP:
        recall(editor, editor->recalled + 1);
        return true;
    case KEY_DOWN:
        recall(editor, editor->recalled - (editor->recalled > 0));
        return true;
    case KEY_TAB:
        complete(editor);
        return true;
    case KEY_CONTROL:
        return erase_by_control(editor, key->character);
    default:
        return move_cursor(editor, plain_kind(key));
    }
}

void editor_accept(struct editor *editor)
{
    const char *last = past_line(editor, 1);
    bool is_blank = strspn(editor->text, " ") == editor->len;
    if (!editor->secret && !is_blank && !(last && strcmp(last, editor->text) == 0)) {
        while (editor->history.len + editor->len + 1 > EDITOR_HISTORY_BYTES)
            buf_consume(&editor->history, strlen(buf_text(&editor->history)) + 1);
        buf_add(&editor->history, editor->text, editor->len + 1);
    }
    editor_clear(editor);
}

void editor_clear(struct editor *editor)
{
    erase(editor, 0, editor->len);
    editor->recalled = 0;
    buf_free(&editor->draft);
    buf_free(&editor->candidates);
}

void editor_set_secret(struct editor *editor, bool secret)
{
    if (editor->secret != secret)
        editor_clear(editor);
    editor->secret = secret;
}

void editor_show(const struct editor *editor, size_t cols, struct editor_window *window)
{
    window->text[0] = '\0';
    window->cursor_col = 0;
    if (editor->secret)
        return;
    size_t from = 0, used = text_width(editor->text) - text_width(editor->text + editor->cursor),
           width;
    for (; used >= cols && from < editor->cursor; used -= MIN(width, used))
        from += text_cluster(editor->text + from, &width);
    window->cursor_col = used;
    size_t to = from;
    for (used = 0; to < editor->len; to = step_right(editor, to)) {
        text_cluster(editor->text + to, &width);
        used += width;
        if (used > cols)
            break;
    }
    text_copy(window->text, to - from + 1, editor->text + from);
}
