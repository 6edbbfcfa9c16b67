/* The program and the commands of docs/bots.md. With $WHOLE_CLASS, as `make class` sets it, the
 * class is as large as the page says. */
#include <stdio.h>

#include "tests/support/bgclient.h"
#include "tests/support/bot_page.h"
#include "tests/support/page.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#define PAGE "docs/bots.md"
#define PASSWORD "correct horse"
#define AT_RANDOM "return random.choice(state[\"legal\"])"

enum { MAX_STUDENTS = 20 };

struct class
{
    struct server *server;
    struct peer *teacher;
    const char *code;
};

static struct class open_class(int games, int wait_s)
{
    tool_require("python3");
    struct class class = {.server = server_start(NULL)};
    bot_page_save(PAGE, class.server, "bot.py");
    class.teacher = peer_login(class.server->port, "teacher");
    const cJSON *ok = peer_ok(class.teacher,
                              "{'type':'tournament_create','game':'tictactoe','games':%d,"
                              "'format':'round-robin','pause':0,'wait':%d}",
                              games, wait_s);
    class.code = json_get_string(ok, "tournament", "");
    return class;
}

static void close_class(struct class *class)
{
    peer_close(class->teacher);
    server_finish(class->server);
}

/* The page's bot, with `strategy` as the body of its `choose`. */
static struct child *start_bot(const struct class *class, const char *name, const char *strategy,
                               const char *const *env)
{
    static const char *const script =
        "sed \"s/return random.choice.*/$1/\" \"$0/bot.py\" >\"$0/$3.py\""
        " && exec python3 -u \"$0/$3.py\" $2 $3 $4";
    const struct server *server = class->server;
    return child_start(
        (struct child_options){.argv = WORDS("sh", "-c", script, server->folder, strategy,
                                             server->address, name, class->code),
                               .env = env});
}

static void start_with(const struct class *class, int entrants)
{
    peer_await(class->teacher, "{'type':'tournament','entrants':%d}", entrants);
    peer_ok(class->teacher, "{'type':'tournament_start','tournament':'%s'}", class->code);
}

static const cJSON *await_standings(const struct class *class)
{
    const cJSON *news;
    do /* one wait for each, as the whole can outlast a test's patience */
        news = peer_await(class->teacher, "{'type':'tournament'}");
    while (strcmp(json_get_string(news, "status", ""), "over") != 0);
    return peer_ok(class->teacher, "{'type':'tournament','tournament':'%s'}", class->code);
}

static const cJSON *standing_of(const cJSON *table, const char *name)
{
    for (const cJSON *row = json_first(table, "standings"); row; row = row->next)
        if (strcmp(json_get_string(row, "name", ""), name) == 0)
            return row;
    stop_test("%s is not in the standings.", name);
}

static int count_results(const cJSON *standing, const char *kind)
{
    int count = 0;
    for (const cJSON *result = json_first(standing, "results"); result; result = result->next)
        count += strcmp(json_get_string(result, "kind", ""), kind) == 0;
    return count;
}

static void expect_farewell(struct child *bot)
{
    child_await(bot, ": the tournament is over\n");
    child_expect_exit(bot, 0);
    child_free(bot);
}

TEST(the_bot_plays_a_thousand_rounds)
{
    bot_page_play_a_series(PAGE);
}

static void check_cause_of_loss(const struct class *class, const cJSON *standing)
{
    const cJSON *result = json_first(standing, "results");
    while (strcmp(json_get_string(result, "kind", "played"), "played") != 0)
        result = result->next;
    const cJSON *round = peer_ok(class->teacher, "{'type':'history','room':'%s'}",
                                 json_get_string(result, "room", ""));
    assert_message(round, "{'faults':[{'player':'cheat','kind':'refused','move':'z9'}]}");
}

TEST(a_class_finishes_though_one_bot_crashes_one_hangs_and_one_cheats)
{
    bool is_whole = getenv("WHOLE_CLASS");
    int size = is_whole ? MAX_STUDENTS : 6, games = is_whole ? 10 : 2;
    struct class class = open_class(games, is_whole ? 10 : 4);
    struct child *crash = start_bot(&class, "crash", "return 1 % 0", NULL);
    struct child *hang = start_bot(&class, "hang", "time.sleep(3600)", NULL);
    struct child *cheat = start_bot(&class, "cheat", "return \"z9\"", NULL);
    struct child *sound[MAX_STUDENTS];
    char names[MAX_STUDENTS][NAME_MAX_LEN + 1];
    int sound_count = size - 3;
    for (int i = 0; i < sound_count; i++) {
        snprintf(names[i], sizeof names[i], "student%d", i);
        sound[i] = start_bot(&class, names[i], AT_RANDOM, NULL);
    }
    start_with(&class, size);

    const cJSON *table = await_standings(&class);
    int64_t half_points = 0;
    for (int i = 0; i < sound_count; i++) {
        const cJSON *standing = standing_of(table, names[i]);
        assert_int_equal(count_results(standing, "played"), sound_count); /* the cheat too */
        half_points += json_get_int(standing, "half_points", 0);
        expect_farewell(sound[i]);
    }
    /* Every point of their own pairings, and of those with the other three. */
    assert_int_equal(half_points,
                     2 * games * (sound_count * (sound_count - 1) / 2 + 3 * sound_count));
    assert_message(standing_of(table, "crash"), "{'withdrawn':true}");
    assert_message(standing_of(table, "hang"), "{'withdrawn':true}");
    check_cause_of_loss(&class, standing_of(table, "cheat"));
    child_expect_exit(crash, 1);
    child_free(crash);
    child_free(hang);
    expect_farewell(cheat);
    close_class(&class);
}

/* Runs the page's block that has `word` in the server's folder, and then prints any saved files. */
static struct child *teach(const struct server *server, const char *word, const char *code)
{
    struct vec blocks = page_blocks(PAGE, "sh");
    struct buf script = {0};
    buf_printf(&script,
               "client=$(realpath $BUILD/bgclient); address=$1; cd $2\n"
               "bgclient() { sed 's/CODE/%s/' | \"$client\" $address \"$@\"; }\n",
               code);
    for (size_t i = 0; i < blocks.count; i++)
        if (strstr(blocks.items[i], word))
            buf_add_text(&script, blocks.items[i]);
    buf_add_text(&script, "\n[ ! -e class.csv ] || cat class.csv class.txt");
    struct child *teacher = bgclient_shell(server, script.data, 0);
    buf_free(&script);
    vec_free_items(&blocks);
    return teacher;
}

TEST(a_teacher_needs_only_bgclient)
{
    tool_require("python3");
    struct server *server = server_start(NULL);
    bot_page_save(PAGE, server, "bot.py");
    struct child *teacher = teach(server, "organise", "");
    char code[ROOM_ID_MAX_LEN + 1];
    child_await(teacher, "code is ");
    assert_int_equal(sscanf(child_await(teacher, "\n"), "%32[a-z0-9]", code), 1);
    child_free(teacher);

    struct peer *onlooker = peer_login(server->port, "onlooker");
    peer_ok(onlooker, "{'type':'tournament_follow','tournament':'%s','on':true}", code);
    struct child *bob = bot_page_start(PAGE, server, "bob", code);
    struct child *cyd =
        start_bot(&(struct class){.server = server, .code = code}, "cyd", "return \"z9\"", NULL);
    peer_await(onlooker, "{'type':'tournament','entrants':2}");
    teacher = teach(server, "save results", code);
    child_await(teacher, "\n1,bob,10,10,0,0,");
    child_await(teacher, "round 10,");
    expect_farewell(bob);
    expect_farewell(cyd);
    child_free(teacher);
    peer_close(onlooker);
    server_finish(server);
}

TEST(bots_come_back_after_a_restart_of_the_server_and_an_account_after_its_own)
{
    struct class class = open_class(2, 60);
    struct peer *owner = peer_login(class.server->port, "ann");
    peer_ok(owner, "{'type':'register','password':'" PASSWORD "'}");
    peer_close(owner);
    struct child *ann =
        start_bot(&class, "ann", "time.sleep(3600)", WORDS("BOT_PASSWORD=" PASSWORD));
    struct child *bob = start_bot(&class, "bob", AT_RANDOM, NULL);
    start_with(&class, 2);
    peer_await(class.teacher, "{'type':'tournament','stage':1}");

    child_free(ann);
    server_kill(class.server);
    server_launch(class.server, NULL);
    ann = start_bot(&class, "ann", AT_RANDOM, WORDS("BOT_PASSWORD=" PASSWORD));
    expect_farewell(ann);
    expect_farewell(bob);
    struct peer *reader = peer_login(class.server->port, "reader");
    const cJSON *table = peer_ok(reader, "{'type':'tournament','tournament':'%s'}", class.code);
    assert_int_equal(count_results(standing_of(table, "bob"), "played"), 1);
    peer_close(reader);
    close_class(&class);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_plays_a_thousand_rounds),
        cmocka_unit_test(a_class_finishes_though_one_bot_crashes_one_hangs_and_one_cheats),
        cmocka_unit_test(a_teacher_needs_only_bgclient),
        cmocka_unit_test(bots_come_back_after_a_restart_of_the_server_and_an_account_after_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
