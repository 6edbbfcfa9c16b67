#include "tests/support/example.h"

#include "base/alloc.h"
#include "tests/support/page.h"
#include "tests/support/peer.h"
#include "tests/support/shape.h"
#include "tests/support/test.h"

struct example {
    int port;
    struct map peers;     /* by the name before > or < */
    struct map variables; /* from "$NAME" to what the server chose */
    struct map *shapes;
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

/* The shapes of an `ok` are named after its request, as in `ok:login.token string`. */
static void collect_reply(struct map *shapes, const cJSON *request, const cJSON *reply)
{
    struct buf place = {0};
    buf_printf(&place, "%s:%s", json_get_string(reply, "type", ""),
               json_get_string(request, "type", ""));
    shape_collect(shapes, place.data, reply);
    buf_free(&place);
}

static void dismiss(const struct example *example, struct peer *peer)
{
    for (size_t i = 0; example->shapes && i < peer->messages.count; i++) {
        const cJSON *message = peer->messages.items[i];
        shape_collect(example->shapes, json_get_string(message, "type", ""), message);
    }
    peer_close(peer);
}

/* A reply that is shown is the one to the latest request, and not any earlier one like it. */
static const cJSON *expect(struct peer *peer, const cJSON *shown, const char *text)
{
    const char *type = json_get_string(shown, "type", "");
    if (strcmp(type, "ok") != 0 && strcmp(type, "error") != 0)
        return peer_await(peer, "%s", text);
    assert_true(peer->next_message < peer->next_reply);
    peer->next_message = peer->next_reply - 1;
    const cJSON *reply = peer_next(peer);
    assert_message(reply, "%s", text);
    return reply;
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
    const cJSON *message = sent ? peer_request(peer, "%s", text) : expect(peer, json, text);
    if (sent && example->shapes)
        collect_reply(example->shapes, json, message);
    for (size_t i = first_unknown; i < unknown->count; i++) {
        const cJSON *variable = unknown->items[i];
        const char *value = json_get_string(message, variable->string, NULL);
        assert_non_null(value);
        map_put(&example->variables, variable->valuestring, alloc_text(value));
    }
    free(text);
    cJSON_Delete(json);
}

void example_run(int port, char *lines, struct map *shapes)
{
    struct example example = {.port = port, .shapes = shapes};
    struct vec variables = {0};
    while (lines)
        run_line(&example, strsep(&lines, "\n"), &variables);

    size_t cursor = 0;
    for (struct peer *peer; (peer = map_next(&example.peers, &cursor));)
        dismiss(&example, peer);
    for (size_t i = 0; i < variables.count; i++)
        cJSON_Delete(variables.items[i]);
    vec_free(&variables);
    map_free(&example.peers);
    map_free_values(&example.variables);
}

size_t example_run_page(int port, const char *path, struct map *shapes)
{
    struct vec examples = page_blocks(path, "example");
    size_t count = examples.count;
    for (size_t i = 0; i < count; i++)
        example_run(port, examples.items[i], shapes);
    vec_free_items(&examples);
    return count;
}
