/* The protocol of the Gomocup competition. A cell is `x,y`, counted from 0 at the top left. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/engine/dialect.h"

enum { USUAL_SIZE = 15, COLUMN_LETTERS = 26 };
enum { OWN_STONE = 1, OTHER_STONE = 2 };

/* One or two digits and the spaces around them; -1 if they are not there. */
static long take_coordinate(const char **text)
{
    const char *start = *text + strspn(*text, DIALECT_SPACES);
    size_t digits = strspn(start, "0123456789");
    *text = start + digits + strspn(start + digits, DIALECT_SPACES);
    return digits == 1 || digits == 2 ? strtol(start, NULL, 10) : -1;
}

/* Numbers and a comma are an attempt at a move, even if they name no cell. */
static bool looks_like_move(const char *line)
{
    return strchr(line, ',') && line[strspn(line, "0123456789,-" DIALECT_SPACES)] == '\0';
}

static struct remark read_move(const char *line)
{
    struct remark remark = dialect_remark(REMARK_MOVE, line, strlen(line));
    long x = take_coordinate(&line);
    long y = *line++ == ',' ? take_coordinate(&line) : -1;
    if (x >= 0 && x < COLUMN_LETTERS && y >= 0 && *line == '\0')
        snprintf(remark.text, sizeof remark.text, "%c%ld", (char)('a' + x), y + 1);
    return remark;
}

static struct remark read_line(const char *line)
{
    static const char name_key[] = "name=\"";
    const char *rest = line;
    if (dialect_take_word(&rest, "MESSAGE") || dialect_take_word(&rest, "DEBUG"))
        return (struct remark){0};
    if (dialect_take_word(&rest, "OK"))
        return (struct remark){.kind = REMARK_READY};
    if (dialect_take_word(&rest, "ERROR"))
        return dialect_remark(REMARK_ERROR, line, strlen(line));
    dialect_take_word(&rest, "SUGGEST");
    if (looks_like_move(rest))
        return read_move(rest);
    const char *name = strstr(line, name_key);
    if (!name)
        return (struct remark){0};
    name += strlen(name_key);
    return dialect_remark(REMARK_NAME, name, strcspn(name, "\""));
}

static void write_settings(const struct vec *settings, struct buf *out)
{
    for (size_t i = 0; i < settings->count; i++) {
        const char *setting = settings->items[i];
        buf_printf(out, "INFO %.*s %s\n", dialect_name_len(setting), setting,
                   dialect_value(setting));
    }
    buf_printf(out, "ABOUT\nSTART %d\n", USUAL_SIZE);
}

static void write_new_round(const struct turn *turn, struct buf *out)
{
    buf_printf(out, "INFO rule %d\nSTART %" PRId64 "\n", json_get_bool(turn->options, "exact"),
               json_get_int(turn->options, "size", USUAL_SIZE));
}

/* The protocol's "no limit" is 0 for the match, and the largest int for the time left. */
static void write_time(const struct turn *turn, struct buf *out)
{
    bool banked = turn->pace == PACE_BANKED;
    buf_printf(out, "INFO timeout_match %" PRId64 "\n",
               banked ? MAX(turn->initial_ms, turn->own_ms) : 0);
    buf_printf(out, "INFO timeout_turn %" PRId64 "\n", turn->limit_ms);
    buf_printf(out, "INFO time_left %" PRId64 "\n", banked ? turn->own_ms : INT32_MAX);
}

static void write_cell(const char *move, struct buf *out)
{
    long row = move[0] ? strtol(move + 1, NULL, 10) : 0;
    buf_printf(out, "%d,%ld", move[0] - 'a', MAX(row, 1) - 1);
}

static void write_board(const struct vec *moves, struct buf *out)
{
    buf_add_text(out, "BOARD\n");
    for (size_t i = 0; i < moves->count; i++) {
        write_cell(moves->items[i], out);
        buf_printf(out, ",%d\n", (moves->count - i) % 2 == 0 ? OWN_STONE : OTHER_STONE);
    }
    buf_add_text(out, "DONE\n");
}

static void write_turn(const struct turn *turn, bool follows, struct buf *out)
{
    const struct vec *moves = turn->moves;
    write_time(turn, out);
    if (moves->count == 0) {
        buf_add_text(out, "BEGIN\n");
    } else if (follows) {
        buf_add_text(out, "TURN ");
        write_cell(moves->items[moves->count - 1], out);
        buf_add_char(out, '\n');
    } else {
        write_board(moves, out);
    }
}

const struct dialect gomocup_dialect = {
    .name = "Gomocup",
    .game = "gomoku",
    .farewell = "END\n",
    .probe = "ABOUT\n",
    .read = read_line,
    .write_settings = write_settings,
    .write_new_round = write_new_round,
    .write_turn = write_turn,
};
