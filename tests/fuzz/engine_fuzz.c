/* What an engine prints, as each of bgengine's dialects reads it. The input is lines of text. */
#include "client/engine/dialect.h"
#include "tests/fuzz/fuzz.h"

/* Gives the engine's move back to it as its opponent's, and reads the spelling that it is sent. */
static void check_round_trip(const struct dialect *dialect, struct remark *move)
{
    struct vec moves = {0};
    struct buf sent = {0}, answer = {0};
    vec_push(&moves, move->text);
    dialect->write_turn(&(struct turn){.setup = "", .moves = &moves}, true, &sent);
    bool is_uci = dialect == &uci_dialect;
    const char *lead = is_uci ? " moves " : "\nTURN ";
    const char *spelling = strstr(sent.data, lead) + strlen(lead);
    buf_printf(&answer, "%s%.*s", is_uci ? "bestmove " : "", (int)strcspn(spelling, "\n"),
               spelling);
    struct remark again = dialect->read(answer.data);
    assert(again.kind == REMARK_MOVE && strcmp(again.text, move->text) == 0);
    buf_free(&sent);
    buf_free(&answer);
    vec_free(&moves);
}

static void check(const struct dialect *dialect, const char *line)
{
    struct remark remark = dialect->read(line);
    assert(memchr(remark.text, '\0', sizeof remark.text) && text_is_printable(remark.text));
    assert(remark.kind == REMARK_OPTION || (remark.min == 0 && remark.max == 0));
    if (remark.kind == REMARK_MOVE && remark.text[0] >= 'a' && remark.text[0] <= 'z')
        check_round_trip(dialect, &remark);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (struct span input = fuzz_span(data, size); input.len > 0;) {
        char *line = fuzz_text(fuzz_take_until(&input, '\n'));
        check(&uci_dialect, line);
        check(&gomocup_dialect, line);
        free(line);
    }
    return 0;
}
