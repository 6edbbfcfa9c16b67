#include "tests/support/puppet.h"

#include "base/alloc.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

static void collect_requests(struct puppet *puppet)
{
    struct buf lines = {0};
    ui_take_requests(puppet->ui, &lines);
    for (const char *line = buf_text(&lines), *end; (end = strchr(line, '\n')); line = end + 1) {
        cJSON *request = json_read(line, (size_t)(end - line), NULL);
        if (!request)
            stop_test("the interface sent a line that is not JSON: %s", line);
        vec_push(&puppet->requests, request);
    }
    buf_free(&lines);
}

static void offer_input(struct puppet *puppet)
{
    for (size_t taken = 1; taken > 0 && puppet->typed.len > 0;) {
        taken = ui_input(puppet->ui, puppet->typed.data, puppet->typed.len);
        buf_consume(&puppet->typed, taken);
    }
    collect_requests(puppet);
}

static void restore_quotes(struct buf *text)
{
    for (size_t i = 0; i < text->len; i++)
        if (text->data[i] == '\'')
            text->data[i] = '"';
}

void puppet_hear(struct puppet *puppet, const char *format, ...)
{
    struct buf line = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&line, format, arguments);
    va_end(arguments);
    restore_quotes(&line);
    ui_message(puppet->ui, buf_text(&line), line.len);
    buf_free(&line);
    offer_input(puppet);
}

static void reply(struct puppet *puppet, const char *type, const char *members)
{
    cJSON *request = vec_remove(&puppet->requests, 0);
    int id = (int)json_get_int(request, "id", 0);
    cJSON_Delete(request);
    puppet_hear(puppet, "{'type':'%s','id':%d%s%s}", type, id, *members ? "," : "", members);
}

const cJSON *puppet_request(struct puppet *puppet)
{
    offer_input(puppet);
    while (puppet->requests.count > 0) {
        const cJSON *request = puppet->requests.items[0];
        if (strcmp(json_get_string(request, "type", ""), "ping") != 0)
            return request;
        reply(puppet, "ok", "");
    }
    return NULL;
}

static void expect(struct puppet *puppet, const char *pattern)
{
    const cJSON *request = puppet_request(puppet);
    if (!request)
        stop_test("there is no request, where %s was expected", pattern);
    assert_message(request, "%s", pattern);
}

void puppet_grant(struct puppet *puppet, const char *pattern, const char *members)
{
    expect(puppet, pattern);
    reply(puppet, "ok", members);
}

void puppet_refuse(struct puppet *puppet, const char *pattern, const char *members)
{
    expect(puppet, pattern);
    reply(puppet, "error", members);
}

static void drop_requests(struct puppet *puppet)
{
    while (puppet->requests.count > 0)
        cJSON_Delete(vec_remove(&puppet->requests, 0));
}

void puppet_disconnect(struct puppet *puppet)
{
    drop_requests(puppet);
    ui_disconnected(puppet->ui, 1000);
}

static struct puppet *start(struct ui_config config, const char *games)
{
    struct puppet *puppet = alloc_zeroed(1, sizeof *puppet);
    puppet->ui = ui_new(&config, 0);
    puppet_grant(puppet, "{'type':'games'}", games);
    return puppet;
}

struct puppet *puppet_new(struct ui_config config)
{
    return start(config, PUPPET_GAMES);
}

struct puppet *puppet_at_home(struct ui_terminal terminal)
{
    return puppet_offered(terminal, PUPPET_GAMES);
}

struct puppet *puppet_offered(struct ui_terminal terminal, const char *games)
{
    struct puppet *puppet =
        start((struct ui_config){.terminal = terminal, .line_mode = true, .name = "ada"}, games);
    puppet_grant(puppet, "{'type':'login','name':'ada'}", "'name':'ada','token':'to.ken'");
    puppet_shown(puppet);
    return puppet;
}

void puppet_hear_room(struct puppet *puppet, const char *first, const char *second,
                      const char *members)
{
    puppet_hear(puppet,
                "{'type':'room','room':'r1','game':'noughts','host':'ada','teams':["
                "{'side':'x','players':[%s]},{'side':'o','players':[%s]}]%s%s}",
                first, second, *members ? "," : "", members);
}

void puppet_hear_turn(struct puppet *puppet, int seq, int team)
{
    puppet_hear(puppet,
                "{'type':'state','room':'r1','round':1,'seq':%d,'status':'playing',"
                "'sides':['x','o'],'turn':{'team':%d,'player':'%s'},%s" PUPPET_EMPTY_BOARD "}",
                seq, team, team == 1 ? "ada" : "bob", team == 1 ? "'legal':['a1','b2']," : "");
}

struct puppet *puppet_in_round(struct ui_terminal terminal, int team)
{
    struct puppet *puppet = puppet_at_home(terminal);
    puppet_type(puppet, "join r1\n");
    puppet_grant(puppet, "{'type':'join','room':'r1'}", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "'bob'", "'status':'playing','round':1");
    puppet_hear_turn(puppet, 1, team);
    puppet_shown(puppet);
    return puppet;
}

void puppet_free(struct puppet *puppet)
{
    ui_free(puppet->ui);
    drop_requests(puppet);
    vec_free(&puppet->requests);
    buf_free(&puppet->typed);
    buf_free(&puppet->shown);
    free(puppet);
}

void puppet_type(struct puppet *puppet, const char *text)
{
    puppet_request(puppet);
    buf_add_text(&puppet->typed, text);
    offer_input(puppet);
}

const char *puppet_shown(struct puppet *puppet)
{
    puppet_request(puppet);
    buf_clear(&puppet->shown);
    ui_render(puppet->ui, &puppet->shown);
    return buf_text(&puppet->shown);
}

const char *puppet_last_words(struct puppet *puppet)
{
    puppet_shown(puppet);
    ui_leave_terminal(puppet->ui, &puppet->shown);
    return buf_text(&puppet->shown);
}
