#include "base/alloc.h"
#include "base/text.h"
#include "cluster/hub_private.h"
#include "cluster/limits.h"

struct hub *hub_new(const struct hub_config *config, int64_t now_ms)
{
    struct hub *hub = alloc_zeroed(1, sizeof *hub);
    *hub = (struct hub){
        .config = *config, .now_ms = now_ms, .gather_until_ms = now_ms + GATHER_NODES_MS};
    return hub;
}

static void close_line(struct spoke *spoke)
{
    line_close(&spoke->line);
    spoke->is_open = false;
    mark_lose_all(&spoke->mark);
    proxy_retire_all(spoke);
}

static void free_spoke(struct hub *hub, struct spoke *spoke)
{
    list_remove(&hub->spokes, &spoke->in_hub);
    close_line(spoke);
    proxy_drop_stale(spoke);
    vec_free(&spoke->proxies);
    buf_free(&spoke->mark.entries);
    free(spoke);
}

void hub_free(struct hub *hub)
{
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        free_spoke(hub, spoke);
    free(hub);
}

static void set_line(struct spoke *spoke, const char *node, uint64_t number)
{
    const struct hub_config *config = &spoke->hub->config;
    struct envelope header = {.kind = ENVELOPE_DOWN, .epoch = config->epoch, .line = number};
    text_copy(header.sender, sizeof header.sender, config->node);
    line_open(&spoke->line, config->post, node, header);
    spoke->sealed = 0;
}

static struct spoke *spoke_of(struct hub *hub, const char *node)
{
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        if (strcmp(spoke->line.peer, node) == 0)
            return spoke;
    struct spoke *spoke = alloc_zeroed(1, sizeof *spoke);
    *spoke = (struct spoke){.hub = hub, .heard_ms = hub->now_ms};
    set_line(spoke, node, 0);
    list_append(&hub->spokes, &spoke->in_hub, spoke);
    return spoke;
}

void hub_restore_mark(struct hub *hub, const char *node, const char *mark)
{
    mark_read(&spoke_of(hub, node)->mark, mark);
}

static void log_spoke(const struct spoke *spoke, enum log_level level, const char *event)
{
    const struct hub_config *config = &spoke->hub->config;
    config->log(config->context, level, event,
                (const char *const[]){"node", spoke->line.peer, NULL});
}

static void check_on(struct hub *hub, struct spoke *spoke)
{
    int64_t silent_ms = hub->now_ms - spoke->heard_ms;
    if (spoke->is_open &&
        (silent_ms > NODE_SILENT_MS || spoke->line.queued_bytes > MAX_QUEUED_BYTES)) {
        log_spoke(spoke, LOG_LEVEL_WARN, "node_lost");
        close_line(spoke);
    }
    if (silent_ms > NODE_SILENT_MS)
        proxy_drop_stale(spoke);
    if (silent_ms > KEEP_MARK_MS) {
        hub->config.mark(hub->config.context, spoke->line.peer, "");
        free_spoke(hub, spoke);
    }
}

void hub_tick(struct hub *hub, int64_t now_ms)
{
    hub->now_ms = now_ms;
    if (hub->is_closed)
        return;
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        check_on(hub, spoke);
    if (!hub->gather_until_ms || now_ms < hub->gather_until_ms)
        return;
    hub->gather_until_ms = 0;
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        proxy_wake_all(spoke);
}

static void answer_knock(struct spoke *spoke, const struct envelope *knock)
{
    if (knock->line > spoke->line.header.line) {
        close_line(spoke);
        set_line(spoke, knock->sender, knock->line);
        spoke->is_open = true;
        spoke->heard_ms = spoke->hub->now_ms;
        log_spoke(spoke, LOG_LEVEL_INFO, "node_attaching");
    }
    if (knock->line == spoke->line.header.line)
        line_signal(&spoke->line, spoke->is_open ? ENVELOPE_INVITE : ENVELOPE_RESET);
}

static void take_items(struct spoke *spoke, struct span items)
{
    spoke->heard_ms = spoke->hub->now_ms;
    mark_confirm(&spoke->mark, spoke->line.confirmed);
    for (struct item item; !spoke->hub->is_closed && item_read(&item, &items);) {
        if (item.kind != ITEM_ATTACHED) {
            proxy_take_item(spoke, &item);
            continue;
        }
        mark_forget_lost(&spoke->mark);
        proxy_drop_stale(spoke);
    }
}

static void take_numbered(struct spoke *spoke, const struct envelope *envelope)
{
    if (envelope->line < spoke->line.header.line)
        return;
    if (spoke->is_open && envelope->line == spoke->line.header.line &&
        line_receive(&spoke->line, envelope)) {
        take_items(spoke, envelope->items);
        return;
    }
    close_line(spoke);
    set_line(spoke, envelope->sender, envelope->line);
    line_signal(&spoke->line, ENVELOPE_RESET);
}

void hub_receive(struct hub *hub, const struct envelope *envelope)
{
    if (envelope->epoch != hub->config.epoch ||
        (hub->is_closed && envelope->kind == ENVELOPE_KNOCK))
        return;
    struct spoke *spoke = spoke_of(hub, envelope->sender);
    if (hub->gather_until_ms && spoke->line.header.line == 0)
        hub->gather_until_ms = hub->now_ms + GATHER_NODES_MS;
    if (envelope->kind == ENVELOPE_KNOCK)
        answer_knock(spoke, envelope);
    else
        take_numbered(spoke, envelope);
}

void hub_prepare(struct hub *hub)
{
    proxy_describe_changed(hub);
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub) {
        if (!spoke->mark.has_changed)
            continue;
        struct buf text = {0};
        mark_write(&spoke->mark, &text);
        hub->config.mark(hub->config.context, spoke->line.peer, buf_text(&text));
        spoke->mark.has_changed = false;
        buf_free(&text);
    }
}

void hub_seal(struct hub *hub)
{
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        if (spoke->is_open)
            spoke->sealed = line_pack(&spoke->line);
}

void hub_release(struct hub *hub)
{
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        spoke->line.released = spoke->sealed;
}

void hub_flush(struct hub *hub)
{
    LIST_EACH (struct spoke, spoke, &hub->spokes, in_hub)
        if (spoke->is_open)
            line_flush(&spoke->line, hub->now_ms);
}

void hub_close(struct hub *hub)
{
    proxy_describe_changed(hub);
    hub->is_closed = true;
}
