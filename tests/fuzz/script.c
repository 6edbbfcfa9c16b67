#include "tests/fuzz/script.h"

#include "core/tournaments/director.h"
#include "proto/json_write.h"

enum {
    SEARCH_NODES = 50,
    MOST_MOVES = 120,
    MOST_BOT_JOBS = 40,
    BOT_JOBS_BY_STEP = 3,
    DEADLINES_BY_STEP = 16,
};

struct script script_begin(void)
{
    struct script script = {
        .stage = stage_open(1), .moves_left = MOST_MOVES, .jobs_left = MOST_BOT_JOBS};
    script.stage->search_nodes = SEARCH_NODES;
    stage_hold_jobs(script.stage, true);
    return script;
}

static bool has_type(const cJSON *message, const char *type)
{
    return strcmp(json_get_string(message, "type", ""), type) == 0;
}

static bool is_reply(const cJSON *message)
{
    return has_type(message, "ok") || has_type(message, "error");
}

static bool is_connected(const struct script_player *player)
{
    return player->peer && !player->peer->stream.ended;
}

void script_note_room(struct script *script, const char *room)
{
    for (size_t i = 0; i < SCRIPT_ROOMS; i++)
        if (script->rooms[i] && strcmp(script->rooms[i], room) == 0)
            return;
    memmove(script->rooms + 1, script->rooms, (SCRIPT_ROOMS - 1) * sizeof *script->rooms);
    script->rooms[0] = room;
}

static void hear(struct script *script, struct script_player *player, const cJSON *message)
{
    assert(text_is_printable(json_get_string(message, "message", "")));
    assert(is_reply(message) || text_is_printable(json_get_string(message, "text", "")));
    assert(has_type(message, "ok") || !json_get(message, "token"));
    player->token = json_get_string(message, "token", player->token);
    script->tournament = json_get_string(message, "tournament", script->tournament);
    if (has_type(message, "room"))
        script_note_room(script, json_get_string(message, "room", ""));
    if (has_type(message, "state")) {
        player->state = message;
        script->seq = json_get_int(message, "seq", 0);
    }
}

/* Returns how many messages were new, apart from any `bye`. */
static size_t hear_all(struct script *script, size_t replies_due)
{
    size_t heard = 0, replies = 0;
    for (size_t i = 0; i < SCRIPT_PLAYERS; i++) {
        struct script_player *player = &script->players[i];
        while (player->peer && player->heard < player->peer->messages.count) {
            const cJSON *message = player->peer->messages.items[player->heard++];
            hear(script, player, message);
            heard += !has_type(message, "bye");
            replies += is_reply(message);
        }
    }
    assert(replies == replies_due);
    return heard;
}

static void let_bots_move(struct script *script)
{
    for (int i = 0; i < BOT_JOBS_BY_STEP && script->jobs_left > 0; i++)
        script->jobs_left -= stage_run_job(script->stage);
    hear_all(script, 0);
}

static const cJSON *find_reply(const struct script_player *player)
{
    const struct vec *messages = &player->peer->messages;
    for (size_t i = player->heard; i < messages->count; i++)
        if (is_reply(messages->items[i]))
            return messages->items[i];
    return NULL;
}

static void check_reply(struct span line, const cJSON *reply)
{
    cJSON *request = json_read(line.data, line.len, NULL);
    const cJSON *id = json_get(request, "id");
    enum code code = code_from_name(json_get_string(reply, "code", ""));
    assert((code == CODE_BAD_JSON) == !request);
    assert(has_type(reply, "ok") ||
           (code != CODE_UNKNOWN && *json_get_string(reply, "message", "")));
    if (cJSON_IsString(id) || json_is_int(id))
        assert(cJSON_Compare(id, json_get(reply, "id"), true));
    else
        assert(!json_get(reply, "id"));
    cJSON_Delete(request);
}

static void connect_player(struct script *script, struct script_player *player)
{
    *player = (struct script_player){.peer = stage_connect(script->stage, STAGE_ADDRESS),
                                     .token = player->token};
    hear_all(script, 0);
}

void script_request(struct script *script, struct script_player *player, struct span line)
{
    if (!is_connected(player))
        connect_player(script, player);
    struct buf whole = {0};
    buf_add(&whole, line.data, line.len);
    buf_add_char(&whole, '\n');
    bool is_sent = is_connected(player) && strspn(whole.data, " \t\r") < line.len;
    if (is_connected(player))
        player->peer->deliver(player->peer, &whole);
    buf_free(&whole);

    const cJSON *at_once = find_reply(player);
    assert(!at_once || at_once == player->peer->messages.items[player->heard]);
    while (is_sent && !find_reply(player) && stage_run_job(script->stage))
        continue;
    const cJSON *reply = find_reply(player);
    size_t heard = hear_all(script, is_sent);
    if (reply)
        check_reply(line, reply);
    assert(!has_type(at_once, "error") || heard == 1);
    let_bots_move(script);
}

static const char *legal_move(struct script *script, const struct script_player *player)
{
    const cJSON *legal = json_get(player->state, "legal");
    size_t count = (size_t)cJSON_GetArraySize(legal);
    return count ? cJSON_GetArrayItem(legal, (int)rng_below(&script->rng, count))->valuestring : "";
}

/* NULL if it has no value. */
static const char *variable(struct script *script, const struct script_player *player, int name)
{
    if (name >= '0' && name < '0' + SCRIPT_ROOMS)
        return script->rooms[name - '0'];
    if (name >= 'a' && name < 'a' + SCRIPT_PLAYERS)
        return script->players[name - 'a'].token;
    if (name == 'T')
        return script->tournament;
    return name == 'M' ? legal_move(script, player) : NULL;
}

void script_expand(struct script *script, const struct script_player *player, struct span line,
                   struct buf *out)
{
    do {
        struct span plain = fuzz_take_until(&line, '$');
        buf_add(out, plain.data, plain.len);
        uint8_t name = fuzz_take_byte(&line);
        const char *value = variable(script, player, name);
        if (name == 'S')
            buf_add_int(out, script->seq);
        else if (value)
            buf_add_text(out, value);
    } while (line.len > 0);
}

static void request_expanded(struct script *script, struct script_player *player, struct span line)
{
    struct buf request = {0};
    script_expand(script, player, line, &request);
    script_request(script, player, (struct span){request.data, request.len});
    buf_free(&request);
}

void script_log_in(struct script *script)
{
    static const char *const names[] = {"ada", "bob", "cy"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        connect_player(script, &script->players[i]);
        peer_ok(script->players[i].peer, "{'type':'login','name':'%s'}", names[i]);
        hear_all(script, 1);
    }
}

static void make_move(struct script *script, struct script_player *player)
{
    struct buf request = {0};
    json_message(&request, "move");
    json_string(&request, "room", json_get_string(player->state, "room", ""));
    json_string(&request, "move", legal_move(script, player));
    json_end_object(&request);
    player->state = NULL;
    script->moves_left--;
    script_request(script, player, (struct span){request.data, request.len});
    buf_free(&request);
}

static void play(struct script *script, size_t moves)
{
    for (size_t made = 0; made < moves && script->moves_left > 0; made++) {
        size_t i = 0;
        while (i < SCRIPT_PLAYERS && !json_get(script->players[i].state, "legal"))
            i++;
        if (i == SCRIPT_PLAYERS)
            break;
        make_move(script, &script->players[i]);
    }
}

static void pass_time(struct stage *stage, int64_t ms)
{
    int64_t end_ms = stage->now.ms + ms;
    for (int i = 0; i < DEADLINES_BY_STEP && stage->now.ms < end_ms; i++) {
        int64_t due_ms = MIN(core_deadline_ms(stage->core), end_ms);
        stage_pass(stage, MAX(due_ms - stage->now.ms, 1));
    }
}

static void disconnect(struct script_player *player)
{
    if (is_connected(player))
        stage_disconnect(player->peer);
}

static void toggle_behind(struct script_player *player)
{
    player->behind = !player->behind;
    if (is_connected(player))
        stage_set_behind(player->peer, player->behind);
}

static void restart(struct stage *stage)
{
    stage_restart(stage, SECOND_MS);
    stage_hold_jobs(stage, true);
}

static struct script_player *player_lettered(struct script *script, uint8_t letter)
{
    return &script->players[(uint8_t)(letter - 'a') % SCRIPT_PLAYERS];
}

void script_step(struct script *script, struct span line)
{
    uint8_t sign = fuzz_take_byte(&line);
    if (sign == '*')
        play(script, fuzz_take_number(&line));
    else if (sign == '+')
        pass_time(script->stage, (int64_t)fuzz_take_number(&line) * SECOND_MS);
    else if (sign == '-')
        disconnect(player_lettered(script, fuzz_take_byte(&line)));
    else if (sign == '~')
        toggle_behind(player_lettered(script, fuzz_take_byte(&line)));
    else if (sign == '@')
        core_appoint_operator(script->stage->core, "ada");
    else if (sign == '!')
        restart(script->stage);
    else
        request_expanded(script, player_lettered(script, sign), line);
    hear_all(script, 0);
}

/* Their bots, whose jobs are held, would keep them open. */
static void cancel_tournaments(struct core *core)
{
    for (struct tournament *open; (open = map_next(&core->tournaments, &(size_t){0}));) {
        director_cancel(open, "");
        director_run(open);
    }
}

void script_end(struct script *script)
{
    for (size_t i = 0; i < SCRIPT_PLAYERS; i++)
        disconnect(&script->players[i]);
    stage_pass(script->stage, 2 * (int64_t)KEEP_UNAWAITED_MS);
    cancel_tournaments(script->stage->core);
    struct core_counters left = core_counters(script->stage->core);
    assert(left.connections == 0 && left.players == 0 && left.rooms == 0);
    stage_close(script->stage);
}
