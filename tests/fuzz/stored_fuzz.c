/* Damaged bytes from the database: as an archived round, as a batch of the journal, and as what a
 * learner has saved. */
#include "bots/learner.h"
#include "core/api/past_round.h"
#include "store/sqlite/tables/journal.h"
#include "tests/fuzz/fuzz.h"

/* False if the body is damaged. */
static bool rewrite_round(struct span bytes, struct buf *out)
{
    struct past_round round;
    char *body = fuzz_text(bytes);
    const char *transcript = past_round_read(&round, "room", body);
    for (size_t i = 0; transcript && i < round.fault_count; i++) {
        const struct round_fault *fault = &round.faults[i];
        assert(fault->player < round.player_count);
        assert(text_is_printable(fault->move) && text_is_printable(fault->message));
    }
    if (transcript)
        past_round_write(&round, transcript, out);
    free(body);
    return out->len > 0;
}

static void check_round(struct span bytes)
{
    struct buf once = {0}, twice = {0};
    if (rewrite_round(bytes, &once))
        rewrite_round((struct span){once.data, once.len}, &twice);
    assert(fuzz_same(&once, &twice));
    buf_free(&once);
    buf_free(&twice);
}

/* The records are the bytes that were passed, unless a NUL has cut a key short. */
static void check_journal(struct span bytes)
{
    struct journal_cursor cursor = {.batch_end = (int64_t)bytes.len};
    struct buf written = {0};
    buf_add(&cursor.batch, bytes.data, bytes.len);
    for (struct journal_entry entry;
         cursor.position < cursor.batch_end && journal_cut(&cursor, &entry);)
        journal_format(&written, &(struct record){.kind = entry.kind,
                                                  .key = entry.key,
                                                  .body = entry.body,
                                                  .len = entry.len});
    assert(cursor.position <= cursor.batch_end);
    if (!memchr(bytes.data, '\0', bytes.len))
        assert(written.len == (size_t)cursor.position &&
               memcmp(buf_text(&written), bytes.data, written.len) == 0);
    buf_free(&written);
    journal_cursor_free(&cursor);
}

static void check_learner(struct span bytes)
{
    struct variant variant = variant_begin(fuzz_game(0));
    struct learner *learner = learner_new(&variant);
    struct buf blank = {0}, once = {0}, twice = {0};
    learner_save(learner, &blank);
    bool is_loaded = learner_load(learner, bytes.data, bytes.len);
    learner_save(learner, &once);
    assert(is_loaded ? once.len <= bytes.len : fuzz_same(&once, &blank));
    is_loaded = learner_load(learner, once.data, once.len);
    learner_save(learner, &twice);
    assert(is_loaded && twice.len == once.len);
    buf_free(&blank);
    buf_free(&once);
    buf_free(&twice);
    learner_free(learner);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round(fuzz_span(data, size));
    check_journal(fuzz_span(data, size));
    check_learner(fuzz_span(data, size));
    return 0;
}
