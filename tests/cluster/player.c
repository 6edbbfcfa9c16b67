#include "tests/cluster/player.h"

#include <inttypes.h>
#include <sys/socket.h>

#include "base/text.h"
#include "tests/support/test.h"

enum { MOST_THINKING_MS = 60, TYPING_MS = 150, COLUMNS = 7, LINE_BYTES = 64 * 1024 };

/* A send that fails shows up as the end of the input. */
static void send_and_free(const struct player *player, struct buf *text)
{
    send(player->stream.fd, text->data, text->len, MSG_NOSIGNAL);
    buf_free(text);
}

/* `format` gives the members after the id, with ' for ". */
PRINTF_LIKE(2, 3) static void request(struct player *player, const char *format, ...)
{
    struct buf line = {0};
    buf_printf(&line, "{'id':%" PRId64 ",", ++player->sent);
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&line, format, arguments);
    va_end(arguments);
    buf_add_text(&line, "}\n");
    for (char *quote = line.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    send_and_free(player, &line);
}

void player_connect(struct player *player, struct server *node)
{
    player->node = node;
    player->stream = stream_connect(node->port, NULL);
    player->framer = (struct framer){.max_bytes = LINE_BYTES};
    if (player->part == PART_TYPIST) {
        struct buf keys = {0};
        buf_printf(&keys, "\n%s\n", player->token);
        send_and_free(player, &keys);
        return;
    }
    request(player, "'type':'resume','token':'%s'", player->token);
    if (player->part == PART_WATCHER)
        request(player, "'type':'watch','room':'%s'", player->room);
}

void player_disconnect(struct player *player)
{
    stream_close(&player->stream);
    framer_free(&player->framer);
    player->node = NULL;
    player->sent = player->answered = player->move_id = 0;
    player->move[0] = '\0';
    player->may_be_cut = player->is_seeking = player->is_leaving = false;
    if (player->part == PART_SEEKER)
        player->round = NULL;
}

static void expect(const struct player *player, bool holds, const char *what, struct span line)
{
    if (!holds)
        stop_test("%s expected %s in %.*s", player->name, what, (int)line.len, line.data);
}

static void choose_move(struct player *player, const cJSON *legal)
{
    struct stakes *stakes = player->stakes;
    size_t choice = rng_below(&stakes->rng, (size_t)cJSON_GetArraySize(legal));
    text_copy(player->move, sizeof player->move,
              cJSON_GetArrayItem(legal, (int)choice)->valuestring);
    player->due_ms =
        clock_ms() + (stakes->is_closing ? 0 : (int64_t)rng_below(&stakes->rng, MOST_THINKING_MS));
}

static void tell_typist(const struct player *player, const cJSON *state)
{
    player->typist->has_turn = json_get_int(json_get(state, "turn"), "team", 0) == 2;
    player->typist->progress_ms = player->progress_ms;
    player->round->teams[player->typist->index] = 2;
}

static void note_position(struct player *player, const cJSON *state, struct span line)
{
    const char *room = json_get_string(state, "room", "");
    int64_t seq = json_get_int(state, "seq", 0);
    bool is_same_room = strcmp(room, player->room) == 0;
    expect(player, !is_same_room || seq >= player->seq, "no earlier seq", line);
    if (!is_same_room || seq > player->seq) {
        expect(player, !player->move[0], "no progress without its move", line);
        player->progress_ms = clock_ms();
    }
    text_copy(player->room, sizeof player->room, room);
    player->seq = seq;
    player->move_count = json_get_int(state, "move_count", 0);
}

static void hear_state(struct player *player, const cJSON *state, struct span line)
{
    player->round = ledger_note_state(&player->stakes->ledger, state);
    note_position(player, state, line);
    player->is_seeking = false;
    if (json_get(state, "legal") && !player->move[0]) {
        player->round->teams[player->index] = json_get_int(json_get(state, "turn"), "team", 0);
        choose_move(player, json_get(state, "legal"));
    }
    if (player->typist)
        tell_typist(player, state);
    if (player->part == PART_HOST)
        player->is_done = json_get(state, "result") && json_get_int(state, "rounds_left", 0) == 0;
}

static void hear_room(const struct player *player, const cJSON *room, struct span line)
{
    int64_t counted = json_get_int(room, "draws", 0);
    for (const cJSON *team = json_first(room, "teams"); team; team = team->next)
        counted += json_get_int(team, "score", 0);
    counted += strcmp(json_get_string(room, "status", ""), "playing") == 0;
    expect(player, counted == json_get_int(room, "round", 0), "each round scored once", line);
}

static void hear_ok(struct player *player, const cJSON *ok, struct span line)
{
    expect(player, json_get_int(ok, "id", 0) == ++player->answered, "the next id", line);
    if (player->answered == player->move_id) {
        ledger_note_move(&player->stakes->ledger, player->round, player->move_count, player->move);
        player->move[0] = '\0';
        player->move_id = 0;
    }
    /* The state of a room that it is still in is on its way. */
    player->is_seeking |= json_first(ok, "rooms") != NULL;
}

static void hear_left(struct player *player, const cJSON *left, struct span line)
{
    const char *reason = json_get_string(left, "reason", "");
    bool is_due = player->part == PART_ENTRANT ? strcmp(reason, "closed") == 0 : player->is_leaving;
    expect(player, is_due, "to keep its place", line);
    player->is_leaving = false;
    if (player->part == PART_SEEKER)
        player->round = NULL;
}

static void hear_bye(struct player *player, const cJSON *bye, struct span line)
{
    expect(player, strcmp(json_get_string(bye, "code", ""), "shutdown") == 0, "no bye but shutdown",
           line);
    if (player->may_be_cut)
        return;
    expect(player, player->answered < player->sent, "no bye without a lost reply", line);
    player->stakes->lost_replies++;
    player->may_be_cut = true;
}

static void hear_message(struct player *player, struct span line)
{
    cJSON *message = json_read(line.data, line.len, NULL);
    const char *type = json_get_string(message, "type", "error");
    expect(player, strcmp(type, "error") != 0, "no error", line);
    if (strcmp(type, "state") == 0)
        hear_state(player, message, line);
    else if (strcmp(type, "room") == 0)
        hear_room(player, message, line);
    else if (strcmp(type, "ok") == 0)
        hear_ok(player, message, line);
    else if (strcmp(type, "left") == 0)
        hear_left(player, message, line);
    else if (strcmp(type, "bye") == 0)
        hear_bye(player, message, line);
    else if (strcmp(type, "tournament") == 0)
        player->is_done = strcmp(json_get_string(message, "status", ""), "over") == 0;
    cJSON_Delete(message);
}

static void hear_text(struct player *player, struct span line)
{
    static const char back[] = "Connected again";
    player->has_heard_back = true;
    player->stakes->lost_replies += memmem(line.data, line.len, back, strlen(back)) != NULL;
}

static void hear_all(struct player *player)
{
    struct buf *received = &player->stream.received;
    while (stream_read(&player->stream, 0))
        continue;
    struct span input = {buf_text(received), received->len}, line;
    while (framer_next(&player->framer, &input, &line) == FRAME_LINE)
        (player->part == PART_TYPIST ? hear_text : hear_message)(player, line);
    buf_clear(received);
}

/* It does not know which columns are full, so it types until one is taken. */
static void type_move(struct player *player)
{
    if (!player->has_turn || !player->has_heard_back || clock_ms() < player->due_ms)
        return;
    struct buf keys = {0};
    buf_printf(&keys, "%d\n", 1 + (int)rng_below(&player->stakes->rng, COLUMNS));
    send_and_free(player, &keys);
    player->has_heard_back = false;
    player->due_ms = clock_ms() + TYPING_MS;
}

static void seek_or_leave(struct player *player)
{
    const struct stakes *stakes = player->stakes;
    if (player->round && player->round->length && !player->is_leaving) {
        player->is_leaving = true;
        request(player, "'type':'leave','room':'%s'", player->room);
    } else if (!player->round && !player->is_seeking && !stakes->is_closing) {
        player->is_seeking = true;
        request(player, "'type':'seek','game':'%s','clock':%s",
                player->part == PART_LONER ? "chess" : "tictactoe", stakes->clock);
    }
}

static void make_request(struct player *player)
{
    if (player->move[0] && clock_ms() >= player->due_ms) {
        request(player, "'type':'move','room':'%s','move':'%s','seq':%" PRId64, player->room,
                player->move, player->seq);
        player->move_id = player->sent;
    } else if (player->part == PART_SEEKER || player->part == PART_LONER) {
        seek_or_leave(player);
    } else if (player->part == PART_HOST && player->stakes->is_closing &&
               !player->has_stopped_series) {
        player->has_stopped_series = true;
        request(player, "'type':'stop','room':'%s'", player->room);
    }
}

void player_act(struct player *player)
{
    hear_all(player);
    if (player->stream.ended && !player->may_be_cut)
        stop_test("%s was cut off at a node that is sound", player->name);
    if (player->stream.ended)
        player_disconnect(player);
    else if (player->part == PART_TYPIST)
        type_move(player);
    else if (player->answered == player->sent)
        make_request(player);
}
