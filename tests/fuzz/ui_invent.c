#include "tests/fuzz/ui_invent.h"

#include "tests/fuzz/mutate.h"
#include "tests/fuzz/script.h"
#include "ui/session/commands.h"

enum { KINDS = 16, COLS = 130, ROWS = 50, MOST_SKIPPED = 4, PLACES = 1 << 30 };

static void add_command(struct rng *rng, struct buf *out)
{
    static const char *const words[] = {"$0", "ada", "1", "2", "easy", "size 9", "bots", "now"};
    size_t count = 1;
    while (commands_at(count))
        count++;
    const struct command *command = commands_at(rng_below(rng, count));
    buf_add_text(out, command->word);
    if (strstr(command->usage, "GAME") && rng_below(rng, 2))
        buf_printf(out, " %s", fuzz_game(rng_next(rng))->id);
    for (size_t left = *command->usage ? rng_below(rng, 3) : 0; left > 0; left--)
        buf_printf(out, " %s", MUTATE_PICK(rng, words));
}

static void add_keys(struct rng *rng, struct buf *out)
{
    static const char *const lines[] = {
        "",        "$M",      "y",       "2",   ":\t",      ":\x1b[A",  ":\x1b[B", ":\x1b[C",
        ":\x1b[D", ":\x1b[Z", ":\x1bOP", ":\f", ":\x1b[5~", ":\x1b[6~", "+1000",   "-",
    };
    buf_add_text(out, MUTATE_PICK(rng, lines));
}

static void add_click(struct rng *rng, struct buf *out)
{
    size_t col = rng_below(rng, COLS * 2 / 3);
    buf_printf(out, ":\x1b[<0;%zu;%zuM", col, rng_below(rng, ROWS / 2));
}

static void add_terminal(struct rng *rng, struct buf *out)
{
    buf_printf(out, "=%zu", rng_below(rng, 2) ? KINDS - 1 : rng_below(rng, KINDS));
    buf_printf(out, " %zu", rng_below(rng, COLS));
    buf_printf(out, " %zu", rng_below(rng, ROWS));
}

static void add_replacement(struct rng *rng, struct buf *out)
{
    buf_printf(out, "~%zu", rng_below(rng, MOST_SKIPPED));
    buf_printf(out, " %zu ", rng_below(rng, PLACES));
    mutate_add_value(rng, out);
}

static void add_poison(struct rng *rng, struct buf *out)
{
    buf_printf(out, "%%%zu", rng_below(rng, MOST_SKIPPED));
}

static void add_script_step(struct rng *rng, struct buf *out)
{
    buf_add_char(out, '>');
    script_invent(rng, out);
}

void ui_invent(struct rng *rng, struct buf *out)
{
    static line_inventor *const inventors[] = {
        add_command,     add_command,     add_keys,        add_click,  add_terminal,
        add_replacement, add_replacement, add_replacement, add_poison, add_script_step,
    };
    MUTATE_PICK(rng, inventors)(rng, out);
}
