#include "ui/screen/paint/frame.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/time_units.h"
#include "ui/room/pick.h"

enum { FIRST_TARGETS = 32, COLS_FOR_SIDE_BY_SIDE = 64 };

void frame_free(struct frame *frame)
{
    free(frame->targets);
    buf_free(&frame->target_texts);
    buf_free(&frame->words);
    buf_free(&frame->scratch);
}

struct buf *frame_scratch(struct frame *frame)
{
    buf_clear(&frame->scratch);
    return &frame->scratch;
}

const char *frame_format(struct frame *frame, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(frame_scratch(frame), format, arguments);
    va_end(arguments);
    return buf_text(&frame->scratch);
}

static uint32_t identify(const struct target *target, const char *text)
{
    uint64_t hash = rng_mix((uint64_t)target->index << 8 | target->kind);
    for (; *text; text++)
        hash = rng_mix(hash + (unsigned char)*text);
    return (uint32_t)hash | 1;
}

bool frame_add_target(struct frame *frame, struct target target, const char *text)
{
    if (target.area.width <= 0 || target.area.height <= 0)
        return false;
    if (frame->target_count == frame->target_cap) {
        frame->target_cap = MAX(2 * frame->target_cap, (size_t)FIRST_TARGETS);
        frame->targets = alloc_resize(frame->targets, frame->target_cap, sizeof target);
    }
    target.id = identify(&target, text);
    target.pane = frame->open_pane;
    bool worth_returning_to = target.kind == TARGET_CELL && target.rank >= RANK_PLAYABLE;
    if (target.id == frame->viewpoint->last_piece && worth_returning_to)
        target.rank = RANK_REMEMBERED;
    target.text_at = frame->target_texts.len;
    buf_add(&frame->target_texts, text, strlen(text) + 1);
    frame->targets[frame->target_count++] = target;
    return target.id == frame->viewpoint->focus;
}

bool frame_has_focus(const struct frame *frame, struct target target, const char *text)
{
    return identify(&target, text) == frame->viewpoint->focus;
}

const char *frame_target_text(const struct frame *frame, const struct target *target)
{
    return frame->target_texts.data + target->text_at;
}

void frame_tick(struct frame *frame, int64_t phase_ms)
{
    int64_t now_ms = frame->model->now_ms;
    int64_t wait_ms = ((phase_ms - now_ms) % SECOND_MS + SECOND_MS) % SECOND_MS;
    frame->deadline_ms = MIN(frame->deadline_ms, now_ms + (wait_ms ? wait_ms : SECOND_MS));
}

bool frame_is_narrow(const struct frame *frame)
{
    return frame->stacks || frame->canvas.cols < COLS_FOR_SIDE_BY_SIDE;
}

struct rect frame_take_side(const struct frame *frame, struct rect *area, int cols, int rows)
{
    return frame_is_narrow(frame) ? rect_take_bottom(area, rows) : rect_take_right(area, cols);
}

void frame_offer_words(struct frame *frame, const char *legal)
{
    char word[UI_MOVE_SIZE];
    buf_add_char(&frame->words, '\n');
    for (size_t cursor = 0; pick_next(legal, frame->viewpoint->picked, &cursor, word);) {
        buf_add_text(&frame->words, word);
        buf_add_char(&frame->words, '\n');
    }
}

bool frame_allows_word(const struct frame *frame, const char *word)
{
    if (frame->words.len == 0)
        return false;
    char line[UI_MOVE_SIZE + 2] = "\n";
    text_copy(line + 1, UI_MOVE_SIZE, word);
    line[strlen(line)] = '\n';
    return strstr(frame->words.data, line) != NULL;
}
