/* Lines, and JSON in both directions. The input is a limit, a size of piece, and a stream. */
#include "proto/json_read.h"
#include "proto/json_write.h"
#include "proto/wire.h"
#include "tests/fuzz/fuzz.h"

/* A letter for each event, and each line with a newline after it. */
static void note(struct buf *events, enum frame frame, struct span line)
{
    buf_add_char(events, frame == FRAME_LINE ? 'L' : 'X');
    if (frame == FRAME_LINE)
        buf_add(events, line.data, line.len);
    buf_add_char(events, '\n');
}

static void frame_plainly(struct span stream, size_t max_bytes, struct buf *events)
{
    for (bool fits = true; fits && stream.len > 0;) {
        struct span line = fuzz_take_until(&stream, '\n');
        line.len -= line.len > 0 && line.data[line.len - 1] == '\r';
        fits = line.len <= max_bytes;
        note(events, fits ? FRAME_LINE : FRAME_TOO_LONG, line);
    }
}

static void frame_in_pieces(struct span stream, size_t max_bytes, size_t piece_bytes,
                            struct buf *events)
{
    struct framer framer = {.max_bytes = max_bytes};
    struct span line = {0}, piece = {0};
    enum frame frame = FRAME_NONE;
    while (frame != FRAME_TOO_LONG && stream.len + piece.len > 0) {
        if (piece.len == 0)
            piece = fuzz_take(&stream, piece_bytes);
        frame = framer_next(&framer, &piece, &line);
        assert(framer.partial.len <= max_bytes + strlen("\r"));
        if (frame != FRAME_NONE)
            note(events, frame, line);
    }
    if (frame != FRAME_TOO_LONG && framer_finish(&framer, &line))
        note(events, FRAME_LINE, line);
    framer_free(&framer);
}

static bool is_utf8(const char *text)
{
    int32_t character = 0;
    for (size_t left = strlen(text); left > 0 && character != TEXT_INVALID;) {
        size_t taken = text_decode(text, left, &character);
        text += taken;
        left -= taken;
    }
    return character != TEXT_INVALID;
}

/* Any bytes make a line that is safe to show and can be read, and UTF-8 comes back unchanged. */
static void check_writing(const char *text)
{
    struct buf line = {0};
    json_object(&line, NULL);
    json_string(&line, "text", text);
    json_end_object(&line);
    assert(text_is_printable(line.data));
    cJSON *object = json_read(line.data, line.len, NULL);
    assert(object);
    assert(!is_utf8(text) || strcmp(json_get_string(object, "text", ""), text) == 0);
    cJSON_Delete(object);
    buf_free(&line);
}

static void check_value(const cJSON *value, int depth)
{
    assert(!value->string || is_utf8(value->string));
    assert(!cJSON_IsString(value) || is_utf8(value->valuestring));
    assert(!value->child || depth <= JSON_MAX_DEPTH);
    for (const cJSON *part = value->child; part; part = part->next) {
        assert(!part->string || json_get(value, part->string) == part);
        check_value(part, depth + 1);
    }
}

static void check_reading(struct span line)
{
    const char *why = NULL;
    cJSON *object = json_read(line.data, line.len, &why);
    assert(object ? cJSON_IsObject(object) : why && *why);
    if (object)
        check_value(object, 1);
    cJSON_Delete(object);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span stream = fuzz_span(data, size);
    size_t max_bytes = fuzz_take_byte(&stream), piece_bytes = 1U + fuzz_take_byte(&stream);
    struct buf expected = {0}, found = {0};
    frame_plainly(stream, max_bytes, &expected);
    frame_in_pieces(stream, max_bytes, piece_bytes, &found);
    assert(fuzz_same(&expected, &found));
    buf_free(&expected);
    buf_free(&found);

    check_reading(stream);
    char *text = fuzz_text(stream);
    check_writing(text);
    free(text);
    return 0;
}
