#include "tests/fuzz/mutate.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

enum change { CHANGE_BYTES, ADD_LINE, COPY_LINE, DROP_LINE, NEW_VALUE, COPY_VALUE, CHANGE_COUNT };

void mutate_add_value(struct rng *rng, struct buf *out)
{
    static const char *const scalars[] = {
        "0",   "-1",   "64",   "255",   "65536", "2147483647",  "4294967296", "999999999999999",
        "1.5", "1e99", "true", "false", "null",  "\"\"",        "\" \"",      "-999999999999999",
        "[]",  "{}",   "[{}]", "[[]]",  "[0,9]", "[\"\",\"\"]",
    };
    static const char *const texts[] = {
        "\\u001b]0;x\\u0007", "a\\r\\nb", "\\u009b2J", "\\u202e", "日本語",
        "e\\u0301",           "%s%n",     "x ",        "?",
    };
    enum { SMALL = 10, MOST_REPEATS = 60 };
    if (rng_below(rng, 4) == 0) {
        buf_add_int(out, (int64_t)rng_below(rng, SMALL));
    } else if (rng_below(rng, 3) > 0) {
        buf_add_text(out, MUTATE_PICK(rng, scalars));
    } else {
        const char *text = MUTATE_PICK(rng, texts);
        buf_add_char(out, '"');
        for (size_t left = rng_below(rng, 2) ? 1 : rng_below(rng, MOST_REPEATS); left > 0; left--)
            buf_add_text(out, text);
        buf_add_char(out, '"');
    }
}

/* With its end. */
static struct span pick_line(struct rng *rng, struct span all)
{
    size_t at = rng_below(rng, all.len + 1);
    const char *before = memrchr(all.data, '\n', at);
    const char *start = before ? before + 1 : all.data;
    const char *end = memchr(all.data + at, '\n', all.len - at);
    return (struct span){start, (size_t)((end ? end + 1 : all.data + all.len) - start)};
}

/* What follows some colon, up to the end of its member. */
static struct span pick_value(struct rng *rng, struct span all)
{
    fuzz_take(&all, rng_below(rng, all.len + 1));
    fuzz_take_until(&all, ':');
    size_t len = 0;
    int depth = 0;
    for (bool quoted = false; len < all.len && all.data[len] != '\n'; len++) {
        char byte = all.data[len];
        quoted ^= byte == '"';
        if (!quoted)
            depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
        if (depth < 0 || (depth == 0 && !quoted && byte == ','))
            break;
    }
    return (struct span){all.data, len};
}

/* Returns the part that is to make way for `fresh`. */
static struct span plan(enum change change, struct rng *rng, struct span all, line_inventor *invent,
                        struct buf *fresh)
{
    bool of_value = change == NEW_VALUE || change == COPY_VALUE;
    struct span (*pick)(struct rng *, struct span) = of_value ? pick_value : pick_line;
    struct span old = pick(rng, all), other = pick(rng, all);
    if (change == COPY_LINE || change == COPY_VALUE)
        buf_add(fresh, other.data, other.len);
    if (change == NEW_VALUE)
        mutate_add_value(rng, fresh);
    if (change == ADD_LINE) {
        invent(rng, fresh);
        buf_add_char(fresh, '\n');
    }
    if (change == ADD_LINE || change == COPY_LINE)
        old.len = 0;
    return old;
}

size_t mutate_lines(uint8_t *data, size_t size, size_t max_size, unsigned seed,
                    line_inventor *invent)
{
    struct rng rng = {seed};
    enum change change = rng_below(&rng, 3) ? (enum change)rng_below(&rng, CHANGE_COUNT) : ADD_LINE;
    if (change == CHANGE_BYTES && size > 0)
        return LLVMFuzzerMutate(data, size, max_size);

    struct buf fresh = {0};
    struct span all = fuzz_span(data, size);
    struct span old = plan(change, &rng, all, invent, &fresh);
    size_t at = (size_t)(old.data - all.data);
    buf_add(&fresh, old.data + old.len, size - at - old.len);
    size_t len = MIN(fresh.len, max_size - at);
    memcpy(data + at, fresh.data, len);
    buf_free(&fresh);
    return at + len;
}
