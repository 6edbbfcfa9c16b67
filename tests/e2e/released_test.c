/* Holds this build to each folder of tests/released/. A build may add to what a release had, and
 * reword it, so nothing here looks at sentences or at what the release did not have. */
#include <glob.h>
#include <limits.h>
#include <stdio.h>

#include "base/text.h"
#include "core/requests/table.h"
#include "tests/support/bgclient.h"
#include "tests/support/bot_page.h"
#include "tests/support/example.h"
#include "tests/support/page.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

static const char *release; /* the folder whose tests are running */

/* Good until the next call. */
static const char *frozen(const char *file)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", release, file);
    return path;
}

static void check_each_line(const char *file, void (*check)(const char *line))
{
    struct vec lines = page_lines(frozen(file));
    for (size_t i = 0; i < lines.count; i++)
        check(lines.items[i]);
    vec_free_items(&lines);
}

/* The script has `word` as $0. */
static void expect_success(const char *script, const char *word)
{
    struct child *shell =
        child_start((struct child_options){.argv = WORDS("sh", "-c", script, word)});
    if (child_wait(shell) != 0)
        stop_test("%s\n%s%s", word, buf_text(&shell->output.received), child_errors(shell));
    child_free(shell);
}

TEST(no_file_has_been_edited_added_or_removed)
{
    expect_success("cd \"$0\" && LC_ALL=C ls | grep -vx SHA256SUMS | xargs sha256sum |"
                   "  diff SHA256SUMS -",
                   release);
}

TEST(the_examples_of_the_protocol_run)
{
    struct server *server = server_start(NULL);
    example_run_page(server->port, frozen("examples.md"), NULL);
    server_finish(server);
}

static struct server *start_with_operator(void)
{
    struct server *server = server_start(NULL);
    struct peer *root = peer_login(server->port, "root");
    peer_ok(root, "{'type':'register','password':'open sesame'}");
    peer_close(root);
    server_stop(server);
    server_launch(server, WORDS("--operator", "root"));
    return server;
}

TEST(replies_and_events_keep_their_fields)
{
    struct server *server = start_with_operator();
    struct map met = {0};
    example_run_page(server->port, frozen("tour.md"), &met);
    struct vec wanted = page_lines(frozen("shapes.txt"));
    for (size_t i = 0; i < wanted.count; i++)
        if (!map_get(&met, wanted.items[i]))
            stop_test("the tour no longer meets %s", (const char *)wanted.items[i]);
    vec_free_items(&wanted);
    map_free_values(&met);
    server_finish(server);
}

static bool has_choices(const struct field *field, const cJSON *released)
{
    for (const cJSON *choice = json_first(released, "choices"); choice; choice = choice->next)
        if (text_index(field->choices, choice->valuestring) < 0)
            return false;
    return true;
}

static bool takes_as_much(const struct field *field, const cJSON *released)
{
    const char *type = json_get_string(released, "type", "");
    switch (field->type) {
    case FIELD_CHOICE:
        return strcmp(type, "choice") == 0 && has_choices(field, released);
    case FIELD_INT:
        return strcmp(type, "int") == 0 && field->min <= json_get_int(released, "min", 0) &&
               field->max >= json_get_int(released, "max", 0);
    case FIELD_BOOL:
        return strcmp(type, "bool") == 0;
    case FIELD_OBJECT:
        return strcmp(type, "object") == 0;
    case FIELD_STRINGS:
        return strcmp(type, "strings") == 0;
    default:
        return strcmp(type, "string") == 0 || strcmp(type, "choice") == 0;
    }
}

static void check_request(const char *line)
{
    cJSON *released = json_read(line, strlen(line), NULL);
    const struct request *request =
        request_find(request_table, json_get_string(released, "request", ""));
    if (!request)
        stop_test("this request is gone: %s", line);
    const cJSON *fields = json_get(released, "fields");
    int kept = 0;
    for (const struct field *field = request_fields(request, &(struct field_set){0}); field->name;
         field++) {
        const cJSON *before = json_get(fields, field->name);
        if (field->required && !json_get_bool(before, "required"))
            stop_test("%s now needs %s", request->name, field->name);
        if (before && !takes_as_much(field, before))
            stop_test("%s of %s takes less than it did", field->name, request->name);
        kept += before != NULL;
    }
    if (kept != cJSON_GetArraySize(fields))
        stop_test("a field is gone from %s", line);
    cJSON_Delete(released);
}

TEST(requests_take_all_that_they_took)
{
    check_each_line("requests.jsonl", check_request);
}

static void check_code(const char *name)
{
    if (code_from_name(name) == CODE_UNKNOWN)
        stop_test("the code %s is gone", name);
}

TEST(codes_keep_their_names)
{
    check_each_line("codes.txt", check_code);
}

/* With --version both programs check their other flags, and then do nothing. */
static void check_flags(const char *command)
{
    expect_success("set -f; $BUILD/$0 --version", command);
}

TEST(flags_are_accepted)
{
    check_each_line("flags.txt", check_flags);
}

TEST(make_has_its_targets)
{
    /* What make lists with no prerequisite or recipe is only a name in .PHONY. */
    expect_success(
        "! env -u MAKEFLAGS make -pRrq clean |"
        "  awk -F: 'NR == FNR { wanted[$0]; next }"
        "    /^[a-z]/ { target = $1 }  /^[a-z][^=]*: [^=]+$|^\\t/ { delete wanted[target] }"
        "    END { for (target in wanted) print target }' \"$0\" - | grep .",
        frozen("targets.txt"));
}

TEST(the_bot_plays_a_thousand_rounds)
{
    bot_page_play_a_series(frozen("bots.md"));
}

TEST(a_teacher_reads_what_two_bots_report)
{
    bot_page_host_a_class(frozen("bots.md"));
}

static void run_script(const char *script, char *outcome)
{
    struct server *server = server_start(NULL);
    struct buf command = {0};
    buf_printf(&command,
               "address=$1; bgclient() { \"${OLD_CLIENT:-$BUILD/bgclient}\" $address \"$@\"; }\n%s",
               script);
    struct child *client = bgclient_shell(server, command.data, 0);
    assert_null(strpbrk(buf_text(&client->output.received), "\x1b\r\a"));
    assert_string_equal(child_errors(client), "");
    example_run(server->port, outcome, NULL);
    child_free(client);
    buf_free(&command);
    server_finish(server);
}

static void run_scripts(const char *file)
{
    struct vec scripts = page_blocks(frozen(file), "sh");
    struct vec outcomes = page_blocks(frozen(file), "example");
    assert_int_equal(scripts.count, outcomes.count);
    for (size_t i = 0; i < scripts.count; i++)
        run_script(scripts.items[i], outcomes.items[i]);
    vec_free_items(&scripts);
    vec_free_items(&outcomes);
}

TEST(piped_scripts_of_the_manual_end_as_they_did)
{
    run_scripts("scripts.md");
}

TEST(piped_input_plays_every_game_to_its_end)
{
    run_scripts("games.md");
}

/* With $OLD_CLIENT, only the piped scripts of $RELEASE run, through that bgclient. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_file_has_been_edited_added_or_removed),
        cmocka_unit_test(the_examples_of_the_protocol_run),
        cmocka_unit_test(replies_and_events_keep_their_fields),
        cmocka_unit_test(requests_take_all_that_they_took),
        cmocka_unit_test(codes_keep_their_names),
        cmocka_unit_test(flags_are_accepted),
        cmocka_unit_test(make_has_its_targets),
        cmocka_unit_test(the_bot_plays_a_thousand_rounds),
        cmocka_unit_test(a_teacher_reads_what_two_bots_report),
        cmocka_unit_test(piped_scripts_of_the_manual_end_as_they_did),
        cmocka_unit_test(piped_input_plays_every_game_to_its_end),
    };
    setenv("BUILD", "build", 0);
    const char *only = NULL;
    if (getenv("OLD_CLIENT")) {
        cmocka_set_test_filter("piped_*");
        only = getenv("RELEASE");
    }
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "tests/released/%s/", only ? only : "*");
    glob_t folders;
    int failures = glob(pattern, GLOB_ERR, NULL, &folders) != 0;
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        release = folders.gl_pathv[i];
        failures += cmocka_run_group_tests_name(release, tests, NULL, NULL);
    }
    globfree(&folders);
    return failures > 0;
}
