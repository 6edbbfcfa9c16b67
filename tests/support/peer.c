#include "tests/support/peer.h"

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

enum { SHOWN_MESSAGES = 6, SHOWN_BYTES = 900 };

PRINTF_LIKE(1, 0) static struct buf compose(const char *format, va_list arguments)
{
    struct buf text = {0};
    buf_vprintf(&text, format, arguments);
    for (char *quote = text.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text;
}

/* Declares `text`, in a function whose last named parameter is `format`. */
#define COMPOSE(text)                                                                              \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    struct buf text = compose(format, arguments);                                                  \
    va_end(arguments)

static cJSON *parse(const char *text)
{
    const char *why;
    cJSON *object = json_read(text, strlen(text), &why);
    if (!object)
        stop_test("%s: %s", why, text);
    return object;
}

static void show(const cJSON *message)
{
    char *text = cJSON_PrintUnformatted(message);
    print_error("    %.*s\n", SHOWN_BYTES, text ? text : "(nothing)");
    free(text);
}

static _Noreturn void give_up(const struct peer *peer, const char *wanted)
{
    size_t count = peer->messages.count;
    for (size_t i = count - MIN(count, (size_t)SHOWN_MESSAGES); i < count; i++)
        show(peer->messages.items[i]);
    stop_test("%s before %s, after the above",
              peer->stream.ended ? "the connection ended" : "time ran out", wanted);
}

struct peer *peer_connect_from(int port, const char *source)
{
    struct peer *peer = alloc_zeroed(1, sizeof *peer);
    peer->stream = stream_connect(port, source);
    return peer;
}

struct peer *peer_connect(int port)
{
    struct peer *peer = peer_connect_from(port, NULL);
    assert_message(peer_next(peer), "{'type':'hello'}");
    return peer;
}

struct peer *peer_login(int port, const char *name)
{
    struct peer *peer = peer_connect(port);
    const cJSON *ok = peer_ok(peer, "{'type':'login','name':'%s'}", name);
    text_copy(peer->token, sizeof peer->token, json_get_string(ok, "token", ""));
    return peer;
}

void peer_close(struct peer *peer)
{
    for (size_t i = 0; i < peer->messages.count; i++)
        cJSON_Delete(peer->messages.items[i]);
    vec_free(&peer->messages);
    if (!peer->deliver)
        stream_close(&peer->stream);
    free(peer);
}

/* NULL if the connection ends, or the deadline passes, before that message. */
static const cJSON *message_at(struct peer *peer, size_t index, int64_t deadline_ms)
{
    struct stream *stream = &peer->stream;
    while (index >= peer->messages.count) {
        if (peer->deliver)
            return NULL;
        if (strchr(buf_text(&stream->received) + stream->seen, '\n'))
            vec_push(&peer->messages, parse(stream_await(stream, "\n")));
        else if (clock_ms() > deadline_ms || !stream_read(stream, deadline_ms))
            return NULL;
    }
    return peer->messages.items[index];
}

static bool has_type(const cJSON *message, const char *type)
{
    return strcmp(json_get_string(message, "type", ""), type) == 0;
}

const cJSON *peer_reply(struct peer *peer)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    const cJSON *message;
    while ((message = message_at(peer, peer->next_reply++, deadline_ms))) {
        if (has_type(message, "ok") || has_type(message, "error"))
            return message;
    }
    give_up(peer, "a reply");
}

static void send_and_free(struct peer *peer, struct buf *line)
{
    buf_add_char(line, '\n');
    if (peer->deliver)
        peer->deliver(peer, line);
    else
        stream_send(&peer->stream, line->data);
    buf_free(line);
}

void peer_send(struct peer *peer, const char *format, ...)
{
    COMPOSE(line);
    send_and_free(peer, &line);
}

const cJSON *peer_request(struct peer *peer, const char *format, ...)
{
    COMPOSE(line);
    send_and_free(peer, &line);
    return peer_reply(peer);
}

const cJSON *peer_ok(struct peer *peer, const char *format, ...)
{
    COMPOSE(line);
    send_and_free(peer, &line);
    const cJSON *reply = peer_reply(peer);
    assert_message(reply, "{'type':'ok'}");
    return reply;
}

const cJSON *peer_refused(struct peer *peer, const char *code, const char *format, ...)
{
    COMPOSE(line);
    send_and_free(peer, &line);
    const cJSON *reply = peer_reply(peer);
    assert_message(reply, "{'type':'error','code':'%s'}", code);
    return reply;
}

const cJSON *peer_next(struct peer *peer)
{
    const cJSON *message = message_at(peer, peer->next_message, clock_ms() + PATIENCE_MS);
    if (message)
        peer->next_message++;
    else if (!peer->stream.ended)
        give_up(peer, "a message");
    return message;
}

const cJSON *peer_await(struct peer *peer, const char *format, ...)
{
    COMPOSE(text);
    cJSON *pattern = parse(text.data);
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    const cJSON *message;
    do {
        message = message_at(peer, peer->next_message++, deadline_ms);
        if (!message)
            give_up(peer, text.data);
    } while (!peer_matches(message, pattern));
    cJSON_Delete(pattern);
    buf_free(&text);
    return message;
}

void peer_await_bye(struct peer *peer, const char *code)
{
    assert_message(peer_await(peer, "{'type':'bye'}"), "{'code':'%s'}", code);
    assert_null(peer_next(peer));
    assert_false(peer->stream.reset);
}

const cJSON *peer_latest(const struct peer *peer, const char *type)
{
    for (size_t i = peer->messages.count; i > 0; i--)
        if (has_type(peer->messages.items[i - 1], type))
            return peer->messages.items[i - 1];
    return NULL;
}

size_t peer_count(const struct peer *peer, const char *format, ...)
{
    COMPOSE(text);
    cJSON *pattern = parse(text.data);
    size_t count = 0;
    for (size_t i = 0; i < peer->messages.count; i++)
        count += peer_matches(peer->messages.items[i], pattern);
    cJSON_Delete(pattern);
    buf_free(&text);
    return count;
}

bool peer_matches(const cJSON *value, const cJSON *pattern)
{
    if (!value || !pattern)
        return false;
    if (!cJSON_IsObject(pattern) && !cJSON_IsArray(pattern))
        return cJSON_Compare(value, pattern, true);
    if (value->type != pattern->type)
        return false;
    if (cJSON_IsArray(pattern) && cJSON_GetArraySize(value) != cJSON_GetArraySize(pattern))
        return false;
    int index = 0;
    for (const cJSON *part = pattern->child; part; part = part->next, index++) {
        const cJSON *found =
            part->string ? json_get(value, part->string) : cJSON_GetArrayItem(value, index);
        if (!peer_matches(found, part))
            return false;
    }
    return true;
}

void assert_message(const cJSON *message, const char *format, ...)
{
    COMPOSE(text);
    cJSON *pattern = parse(text.data);
    if (!peer_matches(message, pattern)) {
        show(message);
        stop_test("the above does not match %s", text.data);
    }
    cJSON_Delete(pattern);
    buf_free(&text);
}
