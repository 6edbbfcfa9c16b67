/* The Universal Chess Interface. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "client/engine/dialect.h"

static bool is_square(const char *text)
{
    return text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
}

/* `e7e8q` is the server's `e7 e8 q`. */
static struct remark read_move(const char *rest)
{
    struct remark remark = dialect_remark(REMARK_MOVE, rest, strcspn(rest, DIALECT_SPACES));
    char word[sizeof "e7e8q"];
    if (strlen(remark.text) >= sizeof word)
        return remark;
    text_copy(word, sizeof word, remark.text);
    text_lower(word);
    if (is_square(word) && is_square(word + 2))
        snprintf(remark.text, sizeof remark.text, "%.2s %.2s%s%s", word, word + 2,
                 word[4] ? " " : "", word + 4);
    return remark;
}

/* The rest of `option name Skill Level type spin default 20 min 0 max 20`. */
static struct remark read_option(const char *rest)
{
    const char *type = strstr(rest, " type ");
    if (!type)
        return (struct remark){0};
    struct remark remark = dialect_remark(REMARK_OPTION, rest, (size_t)(type - rest));
    const char *min = strstr(type, " min "), *max = strstr(type, " max ");
    if (min && max && dialect_take_word(&type, "type") && dialect_take_word(&type, "spin")) {
        remark.min = strtoll(min + strlen(" min "), NULL, 10);
        remark.max = strtoll(max + strlen(" max "), NULL, 10);
    }
    return remark;
}

static struct remark read_line(const char *line)
{
    const char *rest = line;
    if (dialect_take_word(&rest, "bestmove"))
        return read_move(rest);
    if (dialect_take_word(&rest, "readyok"))
        return (struct remark){.kind = REMARK_READY};
    if (dialect_take_word(&rest, "uciok"))
        return (struct remark){.kind = REMARK_INTRODUCED};
    if (dialect_take_word(&rest, "option"))
        return dialect_take_word(&rest, "name") ? read_option(rest) : (struct remark){0};
    if (dialect_take_word(&rest, "id"))
        return dialect_take_word(&rest, "name") ? dialect_remark(REMARK_NAME, rest, strlen(rest))
                                                : (struct remark){0};
    /* UCI has no errors, but engines that have one say so, alone or as an `info string`. */
    if (dialect_take_word(&rest, "info") && !dialect_take_word(&rest, "string"))
        return (struct remark){0};
    if (dialect_take_word(&rest, "error") || dialect_take_word(&rest, "error:"))
        return dialect_remark(REMARK_ERROR, line, strlen(line));
    return (struct remark){0};
}

static bool sets(const struct vec *settings, const char *name_and_sign)
{
    for (size_t i = 0; i < settings->count; i++)
        if (strncasecmp(settings->items[i], name_and_sign, strlen(name_and_sign)) == 0)
            return true;
    return false;
}

static void write_settings(const struct vec *settings, struct buf *out)
{
    /* Engines ignore the one without the other. */
    if (sets(settings, "UCI_Elo=") && !sets(settings, "UCI_LimitStrength="))
        buf_add_text(out, "setoption name UCI_LimitStrength value true\n");
    for (size_t i = 0; i < settings->count; i++) {
        const char *setting = settings->items[i], *value = dialect_value(setting);
        buf_printf(out, "setoption name %.*s%s%s\n", dialect_name_len(setting), setting,
                   value[0] ? " value " : "", value);
    }
    buf_add_text(out, "isready\n");
}

static void write_new_round(const struct turn *turn, struct buf *out)
{
    (void)turn;
    buf_add_text(out, "ucinewgame\nisready\n");
}

static void write_position(const struct turn *turn, struct buf *out)
{
    buf_printf(out, "position %s%s", turn->setup[0] ? "fen " : "startpos", turn->setup);
    for (size_t i = 0; i < turn->moves->count; i++) {
        buf_add_text(out, i == 0 ? " moves " : " ");
        for (const char *at = turn->moves->items[i]; *at; at++)
            if (*at != ' ')
                buf_add_char(out, *at);
    }
    buf_add_char(out, '\n');
}

static void write_turn(const struct turn *turn, bool follows, struct buf *out)
{
    (void)follows;
    write_position(turn, out);
    if (turn->pace != PACE_BANKED) {
        buf_printf(out, "go movetime %" PRId64 "\n", turn->limit_ms);
        return;
    }
    bool white = strcmp(turn->side, "white") == 0;
    buf_printf(out, "go wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64 "\n",
               white ? turn->own_ms : turn->other_ms, white ? turn->other_ms : turn->own_ms,
               turn->increment_ms, turn->increment_ms);
}

const struct dialect uci_dialect = {
    .name = "UCI",
    .game = "chess",
    .greeting = "uci\n",
    .stop = "stop\n",
    .farewell = "quit\n",
    .lists_options = true,
    .read = read_line,
    .write_settings = write_settings,
    .write_new_round = write_new_round,
    .write_turn = write_turn,
};
