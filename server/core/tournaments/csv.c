#include "core/tournaments/csv.h"

#include <inttypes.h>

#include "core/tournaments/ranking.h"

/* Enough for nearly any table, so that a result cannot come between two pages. */
enum { PAGE_BYTES = 160 * 1024 };

/* A spreadsheet takes even a quoted field for a formula by its first character, and for text after
 * an apostrophe. Quotes also keep a semicolon from parting it, where that is the separator. */
static void add_text(struct buf *out, const char *text)
{
    bool is_quoted = strpbrk(text, ",;\"") != NULL;
    buf_add_text(out, is_quoted ? ",\"" : ",");
    if (text[0] && strchr("=+-@", text[0]))
        buf_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            buf_add_char(out, '"');
        buf_add_char(out, *text);
    }
    buf_add_text(out, is_quoted ? "\"" : "");
}

static void add_quarters(struct buf *out, int64_t quarters)
{
    static const char *const fractions[] = {"", ".25", ".5", ".75"};
    buf_printf(out, ",%" PRId64 "%s", quarters / 4, fractions[quarters % 4]);
}

static void add_members(struct buf *out, const struct contestant *contestant)
{
    struct buf names = {0};
    for (size_t i = 0; i < contestant->count; i++)
        buf_printf(&names, "%s%s", i > 0 ? ", " : "", contestant->members[i].name);
    add_text(out, buf_text(&names));
    buf_free(&names);
}

static void add_cell(struct buf *out, const struct ranking *ranking, struct cross_cell cell)
{
    static const char *const words[] = {
        [CELL_PLAYING] = " so far", [CELL_PLAYED] = "",        [CELL_FORFEIT] = " forfeit",
        [CELL_BYE] = " bye",        [CELL_ABSENT] = " absent",
    };
    add_quarters(out, 2 * cell.half_points);
    if (cell.match)
        buf_printf(out, " v #%zu", ranking->ranks[cell.opponent]);
    buf_add_text(out, words[cell.kind]);
}

static void write_heading(const struct tournament *tournament, struct buf *out)
{
    buf_printf(out, "rank,name,%spoints,won,drawn,lost,byes,buchholz,sonneborn_berger,withdrawn",
               tournament->terms.settings.team_size > 1 ? "members," : "");
    for (int64_t stage = 1; stage <= tournament->stage; stage++)
        buf_printf(out, ",round %" PRId64, stage);
    buf_add_text(out, "\r\n");
}

static void write_row(const struct ranking *ranking, size_t row, struct buf *out)
{
    const struct tournament *tournament = ranking->tournament;
    const struct standing *standing = &ranking->rows[row];
    const struct contestant *contestant = tournament_contestant(tournament, standing->entrant);
    buf_add_int(out, (int64_t)row + 1);
    add_text(out, contestant->name);
    if (tournament->terms.settings.team_size > 1)
        add_members(out, contestant);
    add_quarters(out, 2 * standing->half_points);
    buf_printf(out, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64, standing->tally.won,
               standing->tally.drawn, standing->tally.lost, standing->byes);
    add_quarters(out, 2 * standing->buchholz);
    add_quarters(out, standing->sonneborn_berger);
    add_text(out, contestant->withdrawn ? "yes" : "no");
    for (int64_t stage = 1; stage <= tournament->stage; stage++)
        add_cell(out, ranking, ranking_cell(ranking, standing->entrant, stage));
    buf_add_text(out, "\r\n");
}

size_t csv_write_standings(const struct tournament *tournament, size_t after, struct buf *out)
{
    struct ranking ranking = ranking_make(tournament);
    if (after == 0)
        write_heading(tournament, out);
    size_t row = after;
    for (; row < ranking.count && out->len < PAGE_BYTES; row++)
        write_row(&ranking, row, out);
    size_t next = row < ranking.count ? row : 0;
    ranking_free(&ranking);
    return next;
}
