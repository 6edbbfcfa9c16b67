#include "tests/support/bot_page.h"

#include <stdio.h>

#include "tests/support/test.h"
#include "tests/support/tool.h"

enum { MAX_BOT_LINES = 49 };

struct tally {
    long won, drawn, lost;
};

long bot_page_save(const char *page, const struct server *server, const char *file)
{
    static const char *const script =
        "awk -v file=\"$1\" 'index($0, \"Save this as `\" file \"`\") { named = 1 }"
        "  inside && /^```/ { exit }  inside { print }  named && /^```python/ { inside = 1 }'"
        "  \"$2\" | tee \"$0/$1\" | wc -l";
    struct child *child = child_start(
        (struct child_options){.argv = WORDS("sh", "-c", script, server->folder, file, page)});
    long lines = strtol(child_await(child, "\n"), NULL, 10);
    child_expect_exit(child, 0);
    child_free(child);
    return lines;
}

struct child *bot_page_start(const char *page, const struct server *server, const char *name,
                             const char *room)
{
    static const char *const script =
        "command=$(grep \"^python3 .* localhost:7611 $2 \" \"$4\" |"
        "  sed \"s/localhost:7611/$1/; s/CODE/$3/\") && cd \"$0\" && exec $command";
    return child_start((struct child_options){
        .argv = WORDS("sh", "-c", script, server->folder, server->address, name, room, page)});
}

static long await_count(struct child *child, const char *word)
{
    return strtol(child_await(child, word), NULL, 10);
}

static struct tally await_tally(struct child *child, const char *name)
{
    struct buf label = {0};
    buf_printf(&label, "%s: ", name);
    /* A series is thousands of commits, which a slow disk can stretch past one wait. */
    while (stream_read(&child->output, clock_ms() + 10 * PATIENCE_MS))
        continue;
    child->output.seen = 0;
    child_await(child, label.data);
    buf_free(&label);
    struct tally tally;
    tally.won = await_count(child, " won, ");
    tally.drawn = await_count(child, " drawn, ");
    tally.lost = await_count(child, " lost");
    return tally;
}

static void finish(struct child *child)
{
    child_expect_exit(child, 0);
    child_free(child);
}

void bot_page_play_a_series(const char *page)
{
    tool_require("python3");
    struct server *server = server_start(NULL);
    assert_in_range(bot_page_save(page, server, "bot.py"), 1, MAX_BOT_LINES);
    struct child *bot = bot_page_start(page, server, "ada", "");
    struct tally tally = await_tally(bot, "ada");
    assert_int_equal(tally.won + tally.drawn + tally.lost, 1000);
    /* Random play draws 12.7% of rounds. Each bound is over six standard deviations away. */
    assert_in_range(tally.drawn, 60, 195);
    assert_in_range(tally.won, 340, 535);
    finish(bot);
    server_finish(server);
}

void bot_page_host_a_class(const char *page)
{
    static const char *const names[] = {"bob", "cyd"};
    tool_require("python3");
    struct server *server = server_start(NULL);
    bot_page_save(page, server, "bot.py");
    bot_page_save(page, server, "host.py");
    struct child *teacher = bot_page_start(page, server, "teacher", "");
    char room[64];
    child_await(teacher, "Room: ");
    assert_int_equal(sscanf(child_await(teacher, "\n"), "%63s", room), 1);

    struct child *bots[] = {bot_page_start(page, server, names[0], room),
                            bot_page_start(page, server, names[1], room)};
    struct tally read[COUNT_OF(bots)];
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        struct tally reported = await_tally(bots[i], names[i]);
        finish(bots[i]);
        read[i] = await_tally(teacher, names[i]);
        assert_memory_equal(&read[i], &reported, sizeof reported);
    }
    assert_int_equal(read[0].won + read[0].drawn + read[1].won, 100);
    assert_int_equal(read[0].lost, read[1].won);
    finish(teacher);
    server_finish(server);
}
