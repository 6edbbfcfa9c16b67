/* Honest clients, who send no `seq`, so that a request which is served twice is refused. */
#include "base/alloc.h"
#include "base/text.h"
#include "tests/sim/nodes/world.h"

/* Shorter than the longest outage, and longer than it takes to move to another node. */
#define TERMS "\"game\":\"tictactoe\",\"rounds\":10000,\"clock\":{\"per_move\":12}"

#define EXPECT(client, holds, rule, what)                                                          \
    WORLD_EXPECT((client)->world, holds, rule, "client %zu: %s", (client)->number, what)

static void keep(cJSON **slot, const cJSON *message)
{
    cJSON_Delete(*slot);
    *slot = message ? cJSON_Duplicate(message, true) : NULL;
}

static void check_position(struct client *client, const cJSON *state)
{
    struct vec *positions = &client->table->positions;
    size_t seq = (size_t)int_at(state, "seq");
    char *view = cJSON_PrintUnformatted(json_get(state, "view"));
    while (positions->count <= seq)
        vec_push(positions, NULL);
    if (!positions->items[seq])
        positions->items[seq] = alloc_text(view);
    EXPECT(client, strcmp(positions->items[seq], view) == 0, RULE_RECOVERY,
           "a position that was told has changed");
    free(view);
}

static void hear_state(struct client *client, const cJSON *state)
{
    const cJSON *result = json_get(state, "result");
    EXPECT(client, int_at(state, "seq") >= int_at(client->state, "seq"), RULE_RECOVERY,
           "a move that was told is lost");
    EXPECT(client, int_at(state, "seq") > client->committed_seq, RULE_REPLIES,
           "it was sent `bye` for a move that was not committed");
    EXPECT(client, !says(result, "reason", "timeout") && !says(result, "reason", "abandoned"),
           RULE_TIME, "an outage has cost a round");
    check_position(client, state);
    keep(&client->state, state);
}

static void check_audit(struct client *client, const cJSON *ok)
{
    client->has_audited = true;
    if (client->part == PART_SEEKER) {
        EXPECT(client, cJSON_GetArraySize(json_get(ok, "seeks")) == 1, RULE_RECOVERY,
               "its seek is gone");
        return;
    }
    const cJSON *tally = json_first(ok, "games");
    const cJSON *own = item_at(client->room, "teams", client->part == PART_GUEST);
    int64_t rounds = int_at(tally, "won") + int_at(tally, "drawn") + int_at(tally, "lost");
    EXPECT(client,
           rounds == int_at(client->room, "round") - 1 &&
               int_at(tally, "won") == int_at(own, "score"),
           RULE_RESULTS, "a round is not counted once");
}

static void hear_ok(struct client *client, const cJSON *ok)
{
    const cJSON *asked = client->asked;
    if (is_type(asked, "login"))
        text_copy(client->token, sizeof client->token, text_at(ok, "token"));
    if (IS_ANY(asked, "login", "resume")) {
        client->is_logged_in = true;
        client->is_settled = json_first(ok, "rooms") && client->part <= PART_GUEST;
        EXPECT(client, cJSON_GetArraySize(json_get(ok, "rooms")) <= 1, RULE_REPLIES,
               "it has two rooms");
    }
    client->is_settled |= IS_ANY(asked, "create", "join", "watch", "seek");
    if (is_type(asked, "move"))
        client->answered_seq = int_at(asked, "id");
    if (IS_ANY(asked, "profile", "seeks"))
        check_audit(client, ok);
}

static void hear_reply(struct client *client, const cJSON *reply)
{
    EXPECT(client, client->asked && int_at(reply, "id") == int_at(client->asked, "id"),
           RULE_REPLIES, "a reply answers no request");
    if (EXPECT(client, is_type(reply, "ok"), RULE_REPLIES, text_at(reply, "message")))
        hear_ok(client, reply);
    keep(&client->asked, NULL);
}

static void hear_bye(struct client *client, const cJSON *bye)
{
    EXPECT(client, says(bye, "code", "shutdown"), RULE_REPLIES, text_at(bye, "message"));
    if (client->node->is_stopping)
        return;
    EXPECT(client, IS_ANY(client->asked, "login", "resume", "create", "join", "move"), RULE_REPLIES,
           "it was sent `bye` with nothing committed");
    if (is_type(client->asked, "move"))
        client->committed_seq = int_at(client->asked, "id");
    report_count(client->world->report, "cluster", "replies lost");
}

static void hear(struct client *client, const cJSON *message)
{
    if (is_type(message, "hello")) {
        EXPECT(client, !client->is_greeted, RULE_REPLIES, "it was greeted twice");
        client->is_greeted = true;
    } else if (IS_ANY(message, "ok", "error")) {
        hear_reply(client, message);
    } else if (is_type(message, "state")) {
        hear_state(client, message);
    } else if (is_type(message, "room")) {
        text_copy(client->table->room, sizeof client->table->room, text_at(message, "room"));
        keep(&client->room, message);
    } else if (is_type(message, "bye")) {
        hear_bye(client, message);
    } else {
        EXPECT(client, !is_type(message, "left"), RULE_RECOVERY, "it has lost its room");
    }
}

static void on_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)context, (void)urgency;
    struct client *client = link;
    for (const char *end = lines + len; lines < end;) {
        size_t line_len =
            (size_t)((const char *)memchr(lines, '\n', (size_t)(end - lines)) - lines);
        report_trace(client->world->report, "%zu< %.*s", client->number, (int)line_len, lines);
        cJSON *message = json_read(lines, line_len, NULL);
        hear(client, message);
        cJSON_Delete(message);
        lines += line_len + 1;
    }
}

static int64_t no_input(void *context, void *link)
{
    (void)context, (void)link;
    return -1;
}

static bool never_behind(void *context, void *link)
{
    (void)context, (void)link;
    return false;
}

static void on_wake(void *context, void *link)
{
    (void)context, (void)link;
}

static void on_hang_up(void *context, void *link)
{
    (void)context;
    ((struct client *)link)->is_hung_up = true;
}

struct core_driver client_connections(void)
{
    return (struct core_driver){.send = on_send,
                                .input_age_ms = no_input,
                                .is_behind = never_behind,
                                .wake = on_wake,
                                .hang_up = on_hang_up};
}

void client_disconnect(struct client *client)
{
    if (!client->node)
        return;
    edge_upstream(client->node->edge).disconnect(client->session);
    keep(&client->asked, NULL);
    client->node = NULL;
    client->is_greeted = client->is_logged_in = client->is_settled = client->is_hung_up = false;
}

static void connect_anywhere(struct client *client)
{
    struct node *node = &client->world->nodes[rng_below(&client->world->rng, NODES)];
    if (node->unfit_since_ms != NEVER || node->is_stopping)
        return;
    struct upstream upstream = edge_upstream(node->edge);
    client->node = node;
    client->session = upstream.connect(upstream.context, client, "192.0.2.1", true);
}

/* Adds the members of its next request, if it has one. A move's id is the seq that it answers. */
static void compose(struct client *client, struct buf *out)
{
    const struct world *world = client->world;
    const char *room = client->table->room;
    const cJSON *legal = json_get(client->state, "legal");
    if (!client->is_logged_in && client->token[0])
        buf_printf(out, "\"resume\",\"token\":\"%s\"", client->token);
    else if (!client->is_logged_in)
        buf_printf(out, "\"login\",\"name\":\"p%zu-%lld\"", client->number,
                   (long long)world->now_ms);
    else if (!client->is_settled && client->part == PART_HOST)
        buf_add_text(out, "\"create\"," TERMS);
    else if (!client->is_settled && client->part == PART_SEEKER)
        buf_add_text(out, "\"seek\",\"game\":\"chess\"");
    else if (!client->is_settled && room[0])
        buf_printf(out, "\"%s\",\"room\":\"%s\"", client->part == PART_GUEST ? "join" : "watch",
                   room);
    else if (world->is_auditing && !client->has_audited && client->part != PART_WATCHER)
        buf_add_text(out, client->part == PART_SEEKER ? "\"seeks\"" : "\"profile\"");
    else if (legal && !world->is_calm && int_at(client->state, "seq") > client->answered_seq)
        buf_printf(out, "\"move\",\"room\":\"%s\",\"move\":\"%s\"", room,
                   cJSON_GetArrayItem(legal, (int)rng_below(&client->world->rng,
                                                            (size_t)cJSON_GetArraySize(legal)))
                       ->valuestring);
    else if (!world->is_calm && one_in(&client->world->rng, 20))
        buf_add_text(out, "\"ping\"");
}

static void speak(struct client *client)
{
    struct buf members = {0}, line = {0};
    compose(client, &members);
    if (members.len > 0) {
        buf_printf(&line, "{\"id\":%lld,\"type\":%s}", (long long)int_at(client->state, "seq"),
                   members.data);
        report_trace(client->world->report, "%zu> %s", client->number, line.data);
        client->asked = json_read(line.data, line.len, NULL);
        edge_upstream(client->node->edge).request(client->session, line.data, line.len);
    }
    buf_free(&members);
    buf_free(&line);
}

void client_act(struct client *client)
{
    /* HAProxy cuts the clients of a node that fails its checks. */
    enum { CUT_AFTER_MS = 1800 };
    const struct node *node = client->node;
    if (node && (client->is_hung_up || client->world->now_ms - CUT_AFTER_MS > node->unfit_since_ms))
        client_disconnect(client);
    else if (!node)
        connect_anywhere(client);
    else if (client->world->now_ms >= node->frozen_until_ms &&
             !edge_upstream(node->edge).is_waiting(client->session))
        speak(client);
}

void client_check_at_end(const struct client *client)
{
    EXPECT(client, !client->asked && client->is_settled, RULE_REPLIES, "it is still waiting");
    EXPECT(client, client->part == PART_WATCHER || client->has_audited, RULE_REPLIES,
           "it was not served");
    EXPECT(client,
           client->part == PART_SEEKER ||
               (size_t)int_at(client->state, "seq") + 1 == client->table->positions.count,
           RULE_SEQ, "it lacks the latest state");
    EXPECT(client, !json_get(client->room, "away"), RULE_RECOVERY, "someone still counts as away");
}
