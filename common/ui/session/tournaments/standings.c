#include "ui/session/tournaments/standings.h"

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"

enum {
    RANK_COLS = 4,
    POINTS_COLS = 7,
    RECORD_COLS = 3 * 4 + 8 + 6,
    SHORT_CELL_COLS = 5,
    LONG_CELL_COLS = 10,
    LEAST_NAME_COLS = 6,
    MOST_STAGES = 512,
};

struct table {
    const cJSON *reply;
    int games; /* in a pairing */
    int name_cols, cell_cols, stage_count;
};

void standings_add_points(int parts, int parts_in_one, struct buf *out)
{
    buf_printf(out, "%.10g", (double)parts / parts_in_one);
}

bool standings_name_winner(const cJSON *reply, struct buf *out)
{
    const cJSON *best = json_first(reply, "standings");
    if (!words_equal(json_get_string(reply, "status", ""), "over") ||
        json_get_bool(reply, "cancelled") || json_in_natural(reply, "stage") == 0 ||
        json_in_natural(best, "rank") != 1)
        return false;
    char name[UI_LABEL_SIZE];
    json_in_text(name, sizeof name, best, "name");
    int half_points = json_in_natural(best, "half_points");
    bool tied = best->next && json_in_natural(best->next, "half_points") == half_points;
    buf_printf(out, "%s wins%s, with ", name, tied ? " on tie-breaks" : "");
    standings_add_points(half_points, 2, out);
    buf_add_text(out, half_points == 2 ? " point." : " points.");
    return true;
}

static void add_number(const cJSON *standing, const char *key, int parts_in_one, int cols,
                       struct buf *out)
{
    struct buf number = {0};
    standings_add_points(json_in_natural(standing, key), parts_in_one, &number);
    buf_printf(out, "%*s", cols, buf_text(&number));
    buf_free(&number);
}

static void describe_result(const cJSON *result, int games, struct buf *out)
{
    const char *kind = json_get_string(result, "kind", "");
    int half_points = json_in_natural(result, "half_points");
    if (words_index("playing played forfeit", kind) < 0) {
        buf_add_text(out, words_equal(kind, "bye") ? "bye" : "-");
        return;
    }
    const char *letters = words_equal(kind, "playing")  ? "***"
                          : words_equal(kind, "played") ? "LDW"
                                                        : "-=+";
    buf_printf(out, "%c%d", letters[(half_points >= games) + (half_points > games)],
               json_in_natural(result, "rank"));
    if (games > 1) {
        buf_add_char(out, ':');
        standings_add_points(half_points, 2, out);
    }
}

static void add_results(const struct table *table, const cJSON *standing, int from, int to,
                        struct buf *out)
{
    const cJSON *result = json_in_skip(json_first(standing, "results"), (size_t)from);
    struct buf cell = {0};
    for (; result && from < to; result = result->next, from++) {
        buf_clear(&cell);
        describe_result(result, table->games, &cell);
        buf_printf(out, " %*s", table->cell_cols - 1, buf_text(&cell));
    }
    buf_free(&cell);
}

static void add_name(const struct table *table, const cJSON *standing, struct buf *out)
{
    char name[UI_LABEL_SIZE];
    json_in_text(name, sizeof name, standing, "name");
    while ((int)text_width(name) > table->name_cols)
        text_copy(name, strlen(name), name);
    bool is_mine = words_equal(json_get_string(standing, "name", ""),
                               json_get_string(table->reply, "you", ""));
    buf_printf(out, "%*d%c%s%*s", RANK_COLS - 1, json_in_natural(standing, "rank"),
               is_mine ? '>' : ' ', name, table->name_cols - (int)text_width(name), "");
}

/* The entrants with their points, and the results of the stages from `from` up to `to`. */
static void write_block(struct page *page, const struct table *table, bool with_record, int from,
                        int to)
{
    struct buf row = {0};
    buf_printf(&row, "%*s%-*s%*s", RANK_COLS, "", table->name_cols, "Name", POINTS_COLS, "points");
    buf_add_text(&row, with_record ? "   W   D   L  Buch     S-B" : "");
    for (int stage = from; stage < to; stage++)
        buf_printf(&row, "%*d", table->cell_cols, stage + 1);
    page_add(page, PAGE_HEADING, "%s", buf_text(&row));
    JSON_IN_EACH (standing, table->reply, "standings", UI_MAX_LISTED) {
        buf_clear(&row);
        add_name(table, standing, &row);
        add_number(standing, "half_points", 2, POINTS_COLS, &row);
        if (with_record) {
            buf_printf(&row, " %3d %3d %3d", json_in_natural(standing, "won"),
                       json_in_natural(standing, "drawn"), json_in_natural(standing, "lost"));
            add_number(standing, "buchholz", 2, 6, &row);
            add_number(standing, "sonneborn_berger", 4, 8, &row);
        }
        add_results(table, standing, from, to, &row);
        page_add(page, PAGE_ROW, "%s", buf_text(&row));
    }
    buf_free(&row);
}

static void write_remarks(struct page *page, const cJSON *reply)
{
    struct buf withdrawn = {0}, members = {0};
    JSON_IN_EACH (standing, reply, "standings", UI_MAX_LISTED) {
        const char *name = json_get_string(standing, "name", "");
        if (json_get_bool(standing, "withdrawn"))
            buf_printf(&withdrawn, "%s%.40s", withdrawn.len > 0 ? ", " : "", name);
        if (json_first(standing, "members")) {
            buf_printf(&members, "%s%.40s: ", members.len > 0 ? "; " : "", name);
            json_in_join(json_get(standing, "members"), ", ", &members);
        }
    }
    if (members.len > 0)
        page_add(page, PAGE_PROSE, "Teams. %s.", buf_text(&members));
    if (withdrawn.len > 0)
        page_add(page, PAGE_PROSE, "Withdrawn: %s.", buf_text(&withdrawn));
    buf_free(&withdrawn);
    buf_free(&members);
}

void standings_write(struct page *page, const cJSON *reply, int games, size_t cols)
{
    struct table table = {.reply = reply,
                          .games = games,
                          .name_cols = LEAST_NAME_COLS,
                          .cell_cols = games > 1 ? LONG_CELL_COLS : SHORT_CELL_COLS};
    JSON_IN_EACH (standing, reply, "standings", UI_MAX_LISTED) {
        int name_cols = (int)text_width(json_get_string(standing, "name", ""));
        int stages = (int)json_in_count(standing, "results", MOST_STAGES);
        table.name_cols = MAX(table.name_cols, MIN(name_cols, MIN(NAME_MAX_LEN, (int)cols / 2)));
        table.stage_count = MAX(table.stage_count, stages);
    }
    int spare = (int)cols - RANK_COLS - table.name_cols - POINTS_COLS;
    bool with_record = spare >= RECORD_COLS && table.stage_count > 0;
    bool all_in_one = table.stage_count * table.cell_cols <= spare - with_record * RECORD_COLS;
    if (with_record || all_in_one)
        write_block(page, &table, with_record, 0, all_in_one ? table.stage_count : 0);
    int step = MAX(spare / table.cell_cols, 1);
    for (int from = 0; !all_in_one && from < table.stage_count; from += step)
        write_block(page, &table, false, from, MIN(from + step, table.stage_count));
    write_remarks(page, reply);
    if (table.stage_count > 0)
        page_add(page, PAGE_PROSE,
                 "By round, W3 is a win against rank 3, D a draw, L a loss, + and - a forfeit, and "
                 "* in play.%s",
                 with_record ? " Buchholz and then Sonneborn-Berger break ties." : "");
}
