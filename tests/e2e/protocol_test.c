/* Runs the examples of protocol.md against the server, and checks that the page leaves nothing
 * out. */
#include "base/alloc.h"
#include "base/map.h"
#include "core/requests/table.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

struct example {
    int port;
    struct map peers;     /* by the name before > or < */
    struct map variables; /* from "$NAME" to what the server chose */
};

static bool is_variable(const cJSON *value)
{
    return cJSON_IsString(value) && value->valuestring[0] == '$';
}

/* Puts in the variables that are known, and moves the members that hold others to `unknown`. */
static void substitute(const struct example *example, cJSON *value, struct vec *unknown)
{
    for (cJSON *part = value->child, *next; part; part = next) {
        next = part->next;
        const char *known =
            is_variable(part) ? map_get(&example->variables, part->valuestring) : NULL;
        if (known)
            cJSON_SetValuestring(part, known);
        else if (is_variable(part))
            vec_push(unknown, cJSON_DetachItemViaPointer(value, part));
        else
            substitute(example, part, unknown);
    }
}

static struct peer *peer_named(struct example *example, const char *name)
{
    struct peer *peer = map_get(&example->peers, name);
    if (!peer) {
        peer = peer_connect(example->port);
        map_put(&example->peers, name, peer);
    }
    return peer;
}

static void run_line(struct example *example, char *line, struct vec *unknown)
{
    size_t name_len = strcspn(line, "<>");
    bool sent = line[name_len] == '>';
    cJSON *json = json_read(line + name_len + 1, strlen(line + name_len + 1), NULL);
    if (!json)
        stop_test("not JSON: %s", line);
    line[name_len] = '\0';
    size_t first_unknown = unknown->count;
    substitute(example, json, unknown);

    char *text = cJSON_PrintUnformatted(json);
    struct peer *peer = peer_named(example, line);
    const cJSON *message = sent ? peer_request(peer, "%s", text) : peer_await(peer, "%s", text);
    for (size_t i = first_unknown; i < unknown->count; i++) {
        const cJSON *variable = unknown->items[i];
        const char *value = json_get_string(message, variable->string, NULL);
        assert_non_null(value);
        map_put(&example->variables, variable->valuestring, alloc_text(value));
    }
    free(text);
    cJSON_Delete(json);
}

static void run_example(int port, char *lines)
{
    struct example example = {.port = port};
    struct vec variables = {0};
    while (strncmp(lines, "```", 3) != 0)
        run_line(&example, strsep(&lines, "\n"), &variables);

    size_t cursor = 0;
    for (struct peer *peer; (peer = map_next(&example.peers, &cursor));)
        peer_close(peer);
    for (size_t i = 0; i < variables.count; i++)
        cJSON_Delete(variables.items[i]);
    vec_free(&variables);
    map_free(&example.peers);
    map_free_values(&example.variables);
}

TEST(the_examples_run_as_shown)
{
    static const char opening[] = "```example\n";
    struct buf page = {0};
    stored_read_file("protocol.md", &page);
    struct server *server = server_start(NULL);
    size_t examples = 0;
    for (const char *at = page.data; (at = strstr(at, opening)); examples++) {
        at += strlen(opening);
        char *lines = alloc_text(at);
        run_example(server->port, lines);
        free(lines);
    }
    assert_true(examples >= 3);
    server_finish(server);
    buf_free(&page);
}

static void assert_mentioned(const struct buf *page, const char *word)
{
    struct buf plain = {0};
    struct buf optional = {0};
    buf_printf(&plain, "`%s`", word);
    buf_printf(&optional, "`%s?`", word);
    if (!strstr(page->data, plain.data) && !strstr(page->data, optional.data))
        stop_test("protocol.md does not mention %s", plain.data);
    buf_free(&plain);
    buf_free(&optional);
}

TEST(every_request_field_and_code_is_described)
{
    struct buf page = {0};
    stored_read_file("protocol.md", &page);
    for (size_t row = 0; table_row(row); row++) {
        assert_mentioned(&page, table_row(row)->name);
        for (const struct field *field = field_first(table_row(row)->fields); field;
             field = field_next(field))
            assert_mentioned(&page, field->name);
    }
    for (enum code code = CODE_OK; code < CODE_UNKNOWN; code++)
        assert_mentioned(&page, code_name(code));
    buf_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_run_as_shown),
        cmocka_unit_test(every_request_field_and_code_is_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
