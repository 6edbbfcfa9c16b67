/* How the full screen takes to any terminal, any input and any view. */
#include "base/rng.h"
#include "tests/support/club.h"
#include "tests/support/test.h"

TEST(a_plain_terminal_gets_ascii_and_no_colour)
{
    struct club club = club_play("");
    desk_set_terminal(club.ada,
                      (struct ui_terminal){.raw = true, .ansi = true, .cols = 80, .rows = 24});
    club_ada_wins(club);
    desk_type(club.ada, "\x0c");
    assert_lacks(club.ada->shown.data, "8;5;");
    for (const char *at = club.ada->shown.data; *at; at++)
        assert_in_range((unsigned char)*at, 1, '~');
    struct point won = emulator_find_cell(club.ada->screen, "a2");
    struct point other = emulator_find_cell(club.ada->screen, "b2");
    assert_int_equal(emulator_cell(club.ada->screen, won.x, won.y).chars[0], 'X');
    assert_int_equal(emulator_cell(club.ada->screen, won.x - 6, won.y).chars[0], '#');
    assert_int_equal(emulator_cell(club.ada->screen, other.x + 6, other.y).chars[0], '|');
    club_close(club);
}

static void act_at_random(struct desk *desk, struct rng *rng)
{
    static const char *const keys[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT, "\r",
                                       "\r",     "\t",       "\x1b[5~",  "\x1b[6~",   "\x1b[F"};
    size_t roll = rng_below(rng, 20);
    if (roll == 0)
        desk_set_terminal(desk, (struct ui_terminal){.raw = true,
                                                     .ansi = true,
                                                     .color = rng_below(rng, 2),
                                                     .unicode = rng_below(rng, 2),
                                                     .cols = 34 + rng_below(rng, 112),
                                                     .rows = 18 + rng_below(rng, 30)});
    else if (roll == 1)
        desk_escape(desk);
    else if (roll < 8)
        desk_click_at(desk, (struct point){(int)rng_below(rng, desk->terminal.cols),
                                           (int)rng_below(rng, desk->terminal.rows)});
    else
        desk_type(desk, keys[rng_below(rng, COUNT_OF(keys))]);
}

TEST(random_use_at_any_size_keeps_the_screen_whole)
{
    struct server *server = server_start(WORDS("--trust", "127.0.0.1"));
    struct rng rng = {11};
    for (const char *const *game =
             WORDS("tictactoe", "order", "connect", "gomoku", "chess", "ludo", "crazy");
         *game; game++) {
        struct desk *desk = desk_open(server, *game);
        desk_type(desk, "local ");
        desk_type(desk, *game);
        desk_type(desk, "\r\r");
        for (int i = 0; i < 100; i++) {
            act_at_random(desk, &rng);
            if (desk->terminal.cols < 40 || desk->terminal.rows < 20)
                assert_false(desk->screen->on_alternate_screen);
            else
                assert_int_equal(emulator_find(desk->screen, "Ctrl-C quit").y,
                                 desk->terminal.rows - 1);
        }
        desk_close(desk);
    }
    server_finish(server);
}

static void add_random_grid(struct buf *out, struct rng *rng)
{
    static const char *const styles[] = {"ruled", "checkered", "plain"};
    static const char *const picks[] = {"cell", "column", "spot"};
    size_t rows = 1 + rng_below(rng, 26), cols = 1 + rng_below(rng, 26);
    buf_printf(out,
               "{'kind':'grid','style':'%s','pick':'%s','cols':'a b','rows':'1 22 3',"
               "'spots':[{'word':'a "
               "b','cell':0,'name':'%s','count':12}],'last':[0],'win':[1],'label':'Grid','block_"
               "rows':%zu,'block_cols':%zu",
               styles[rng_below(rng, 3)], picks[rng_below(rng, 3)],
               rng_below(rng, 2) ? "Place" : "", rng_below(rng, 4), rng_below(rng, 4));
    for (const char *const *layer = WORDS("cells", "ground"); *layer; layer++) {
        buf_printf(out, ",'%s':[", *layer);
        for (size_t i = 0; i < rows * cols; i++)
            buf_printf(out, "%s%c",
                       i == 0     ? "'"
                       : i % cols ? ""
                                  : "','",
                       ". xk"[rng_below(rng, 4)]);
        buf_add_text(out, "']");
        rows += rng_below(rng, 2);
    }
    buf_add_char(out, '}');
}

static void add_random_row(struct buf *out, struct rng *rng)
{
    buf_add_text(out, "{'kind':'row','label':'日本語日本語日本語日本語','items':[{}");
    for (size_t left = rng_below(rng, 2) * rng_below(rng, 70); left > 0; left--)
        buf_printf(out, ",{'text':'%.*s','word':'w'}", (int)rng_below(rng, 20),
                   "wwwwwwwwwwwwwwwwwwww");
    buf_add_text(out, "]}");
}

static void add_random_table(struct buf *out, struct rng *rng)
{
    buf_add_text(out, "{'kind':'table','heads':[7");
    for (size_t left = rng_below(rng, 10); left > 0; left--)
        buf_add_text(out, ",'Head'");
    buf_add_text(out, "],'rows':[{}");
    for (size_t left = rng_below(rng, 70); left > 0; left--)
        buf_add_text(out, ",{'cells':['日本語日本語日本語','$1'],'word':'w','side':'x'}");
    buf_add_text(out, "]}");
}

static void send_random_view(struct club club, struct rng *rng)
{
    static void (*const adders[])(struct buf *, struct rng *) = {add_random_grid, add_random_row,
                                                                 add_random_table};
    struct buf line = {0};
    buf_printf(
        &line,
        "{'type':'state','room':'%s','round':1,'seq':2,'status':'playing',"
        "'turn':{'team':1,'player':'ada'},'legal':['a1 x','w','a b',''],'view':{'notes':['odd'],"
        "'legend':[{'key':'x','text':'XX','shape':'ring'},{'key':'k','glyph':'日'}],'zones':[{}",
        club.room);
    for (size_t left = rng_below(rng, 4); left > 0; left--) {
        buf_add_char(&line, ',');
        adders[rng_below(rng, COUNT_OF(adders))](&line, rng);
    }
    buf_add_text(&line, "]}}");
    for (char *quote = line.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    ui_message(club.ada->ui, line.data, line.len);
    buf_free(&line);
}

TEST(a_view_of_any_shape_is_drawn_or_said_not_to_fit)
{
    struct club club = club_play("");
    struct rng rng = {5};
    int drawn = 0;
    for (int i = 0; i < 150; i++) {
        send_random_view(club, &rng);
        struct ui_terminal terminal = club.ada->terminal;
        terminal.cols = 40 + rng_below(&rng, 144);
        terminal.rows = 20 + rng_below(&rng, 50);
        desk_set_terminal(club.ada, terminal);
        assert_shown(club.ada, "YOUR TURN");
        drawn += desk_shows(club.ada, "odd") && !desk_shows(club.ada, "too narrow");
    }
    assert_in_range(drawn, 40, 149);
    club_close(club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_terminal_gets_ascii_and_no_colour),
        cmocka_unit_test(random_use_at_any_size_keeps_the_screen_whole),
        cmocka_unit_test(a_view_of_any_shape_is_drawn_or_said_not_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
