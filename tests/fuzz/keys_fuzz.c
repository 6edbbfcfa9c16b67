/* Keys and the line editor. The input is what a terminal sends, with a few bytes that UTF-8 never
 * uses standing for other events. */
#include "term/editor.h"
#include "tests/fuzz/fuzz.h"

enum { SHORT_PAUSE = 0xf8, LONG_PAUSE, TOGGLE_SECRET, NEARLY_FILL };

struct typist {
    struct keys keys;
    int64_t now_ms;
    struct buf heard;      /* every key so far */
    struct editor *editor; /* optional */
    size_t cols;
};

static void complete(void *context, const char *before, struct editor_completion *completion)
{
    static const char *const words[] = {"resign", "review", "rules", "é", "ê", "日本", "日付"};
    (void)context;
    assert(text_is_printable(before));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        editor_offer(completion, words[i]);
}

static void check_editor(const struct editor *editor, size_t cols)
{
    assert(editor->len == strlen(editor->text) && editor->cursor <= editor->len);
    assert(text_is_printable(editor->text));
    assert((editor->text[editor->cursor] & 0xc0) != 0x80);
    assert(editor->history.len <= EDITOR_HISTORY_BYTES);

    struct editor_window window;
    editor_show(editor, cols, &window);
    assert(text_is_printable(window.text));
    assert(text_width(window.text) <= cols && window.cursor_col < cols);
    assert(!editor->secret || window.text[0] == '\0');
}

static void edit(struct editor *editor, const struct key *key)
{
    size_t remembered = editor->history.len;
    if (key->kind == KEY_ENTER)
        editor_accept(editor);
    else
        editor_key(editor, key);
    assert(!editor->secret || editor->history.len == remembered);
}

static void press(struct typist *typist, const struct key *key)
{
    assert(key->kind != KEY_TEXT || text_char_is_printable(key->character));
    assert(key->kind == KEY_TEXT || !key->pasted);
    assert(key->col >= 0 && key->row >= 0);
    const int fields[] = {(int)key->kind, key->character, key->pasted, key->col, key->row};
    buf_add(&typist->heard, fields, sizeof fields);
    if (typist->editor) {
        edit(typist->editor, key);
        check_editor(typist->editor, typist->cols);
    }
}

static void type(struct typist *typist, struct span bytes)
{
    while (bytes.len > 0) {
        struct key key;
        size_t taken = keys_decode(&typist->keys, bytes.data, bytes.len, typist->now_ms, &key);
        assert(key.kind == KEY_NONE ? taken == bytes.len : taken <= bytes.len);
        fuzz_take(&bytes, taken);
        if (key.kind != KEY_NONE)
            press(typist, &key);
    }
}

static void pause_for(struct typist *typist, int64_t ms)
{
    struct key key;
    typist->now_ms += ms;
    if (keys_expire(&typist->keys, typist->now_ms, &key))
        press(typist, &key);
    assert(keys_deadline_ms(&typist->keys) > typist->now_ms);
}

static void nearly_fill(struct editor *editor)
{
    char text[EDITOR_MAX_BYTES - 2] = "";
    memset(text, 'r', sizeof text - 1);
    text[sizeof text - 3] = ' ';
    editor_set_text(editor, text);
}

static void happen(struct typist *typist, uint8_t event)
{
    if (event == SHORT_PAUSE || event == LONG_PAUSE)
        pause_for(typist, event == SHORT_PAUSE ? KEYS_ESCAPE_MS : KEYS_STALL_MS);
    else if (event == TOGGLE_SECRET && typist->editor)
        editor_set_secret(typist->editor, !typist->editor->secret);
    else if (event == NEARLY_FILL && typist->editor)
        nearly_fill(typist->editor);
}

static bool is_event(char byte)
{
    return (uint8_t)byte >= SHORT_PAUSE && (uint8_t)byte <= NEARLY_FILL;
}

static void run(struct typist *typist, struct span input, size_t bytes_at_once)
{
    while (input.len > 0) {
        size_t len = 0;
        while (len < MIN(input.len, bytes_at_once) && !is_event(input.data[len]))
            len++;
        if (len > 0)
            type(typist, fuzz_take(&input, len));
        else
            happen(typist, fuzz_take_byte(&input));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = fuzz_span(data, size);
    struct editor editor = {.complete = complete};
    struct typist whole = {.editor = &editor, .cols = 1U + fuzz_take_byte(&input)};
    struct typist cut = {0};
    run(&whole, input, SIZE_MAX);
    run(&cut, input, 1);
    assert(fuzz_same(&whole.heard, &cut.heard));
    buf_free(&whole.heard);
    buf_free(&cut.heard);
    editor_free(&editor);
    return 0;
}
