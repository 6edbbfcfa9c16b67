#include "cluster/edge.h"

#include "base/alloc.h"
#include "base/text.h"
#include "cluster/limits.h"

/* One connection. */
struct leg {
    struct edge *edge;
    void *link;
    uint64_t id;
    char address[ADDRESS_SIZE];
    bool trusted, is_behind, has_ended;
    struct buf record; /* empty until it is greeted */

    struct buf request;
    uint64_t number;             /* of that, or 0 if it has none */
    int64_t arrived_ms, sent_ms; /* the latter is NEVER until it is first sent */
};

struct edge {
    struct edge_config config;
    int64_t now_ms;
    struct line line;
    bool is_attached, is_stopping;
    struct vec legs;       /* by slot, with NULL for a free one */
    struct buf free_slots; /* of size_t */
    uint64_t legs_made, requests;
};

struct edge *edge_new(const struct edge_config *config)
{
    struct edge *edge = alloc_zeroed(1, sizeof *edge);
    edge->config = *config;
    return edge;
}

void edge_free(struct edge *edge)
{
    line_close(&edge->line);
    vec_free(&edge->legs);
    buf_free(&edge->free_slots);
    free(edge);
}

static void add_item(const struct leg *leg, struct item item)
{
    item.conn = leg->id;
    if (leg->edge->is_attached)
        line_add(&leg->edge->line, &item);
}

static void hang_up(struct leg *leg)
{
    const struct core_driver *connections = &leg->edge->config.connections;
    leg->has_ended = true;
    leg->number = 0;
    connections->hang_up(connections->context, leg->link);
}

static void dismiss(void *session, enum code code, const char *message)
{
    struct leg *leg = session;
    const struct core_driver *connections = &leg->edge->config.connections;
    if (leg->has_ended)
        return;
    struct buf bye = {0};
    code_write_bye(code, message, &bye);
    connections->send(connections->context, leg->link, bye.data, bye.len, SEND_PROMPTLY);
    buf_free(&bye);
    hang_up(leg);
}

static void say_goodbye(struct leg *leg)
{
    dismiss(leg, CODE_SHUTDOWN, "This server is shutting down. Your games go on: connect again.");
}

static void send_request(struct leg *leg)
{
    int64_t now_ms = leg->edge->now_ms;
    if (!leg->number || !leg->edge->is_attached)
        return;
    leg->sent_ms = MIN(leg->sent_ms, now_ms);
    add_item(leg, (struct item){.kind = ITEM_REQUEST,
                                .number = leg->number,
                                .extra = (uint64_t)(now_ms - leg->arrived_ms),
                                .bytes = {leg->request.data, leg->request.len}});
}

static void attach(struct leg *leg)
{
    bool is_in_doubt = leg->number && leg->sent_ms != NEVER;
    if (is_in_doubt && leg->edge->now_ms - leg->sent_ms > MAX_DOUBT_MS)
        dismiss(leg, CODE_SHUTDOWN, "The server was out of reach for too long. Connect again.");
    if (leg->has_ended)
        return;
    struct buf bytes = {0};
    buf_printf(&bytes, "%s %s", leg->address, buf_text(&leg->record));
    add_item(leg, (struct item){.kind = ITEM_ATTACH,
                                .number = is_in_doubt ? leg->number : 0,
                                .extra = leg->trusted,
                                .bytes = {bytes.data, bytes.len}});
    buf_free(&bytes);
    if (leg->is_behind)
        add_item(leg, (struct item){.kind = ITEM_BEHIND, .number = 1});
    send_request(leg);
}

static size_t take_slot(struct edge *edge)
{
    size_t slot = edge->legs.count;
    struct buf *free_slots = &edge->free_slots;
    if (free_slots->len == 0) {
        vec_push(&edge->legs, NULL);
    } else {
        memcpy(&slot, free_slots->data + free_slots->len - sizeof slot, sizeof slot);
        buf_truncate(free_slots, free_slots->len - sizeof slot);
    }
    return slot;
}

static void *connect_leg(void *context, void *link, const char *address, bool trusted)
{
    struct edge *edge = context;
    size_t slot = take_slot(edge);
    assert(slot < CONN_SLOTS);
    struct leg *leg = edge->legs.items[slot] = alloc_zeroed(1, sizeof *leg);
    *leg = (struct leg){.edge = edge,
                        .link = link,
                        .id = ++edge->legs_made * CONN_SLOTS + slot,
                        .trusted = trusted};
    text_copy(leg->address, sizeof leg->address, address);
    if (edge->is_stopping)
        say_goodbye(leg);
    attach(leg);
    return leg;
}

static void disconnect(void *session)
{
    struct leg *leg = session;
    size_t slot = item_slot(leg->id);
    add_item(leg, (struct item){.kind = ITEM_GONE});
    leg->edge->legs.items[slot] = NULL;
    buf_add(&leg->edge->free_slots, &slot, sizeof slot);
    buf_free(&leg->record);
    buf_free(&leg->request);
    free(leg);
}

static void *reconnect(void *session)
{
    const struct leg old = *(struct leg *)session;
    disconnect(session);
    return connect_leg(old.edge, old.link, old.address, old.trusted);
}

static void request(void *session, const char *line, size_t len)
{
    struct leg *leg = session;
    const struct core_driver *connections = &leg->edge->config.connections;
    if (leg->has_ended || len == 0)
        return;
    int64_t age_ms = connections->input_age_ms(connections->context, leg->link);
    buf_add(&leg->request, line, len);
    leg->number = ++leg->edge->requests;
    leg->arrived_ms = leg->edge->now_ms - MAX(age_ms, 0);
    leg->sent_ms = NEVER;
    send_request(leg);
}

static bool is_waiting(const void *session)
{
    const struct leg *leg = session;
    return !leg->has_ended && (leg->number || leg->record.len == 0);
}

static void caught_up(void *session)
{
    struct leg *leg = session;
    leg->is_behind = false;
    add_item(leg, (struct item){.kind = ITEM_BEHIND, .number = 0});
}

struct upstream edge_upstream(struct edge *edge)
{
    return (struct upstream){
        .context = edge,
        .connect = connect_leg,
        .disconnect = disconnect,
        .reconnect = reconnect,
        .request = request,
        .is_waiting = is_waiting,
        .caught_up = caught_up,
        .dismiss = dismiss,
    };
}

void edge_tick(struct edge *edge, int64_t now_ms)
{
    edge->now_ms = now_ms;
}

static void open_line(struct edge *edge, uint64_t epoch, const char *leader)
{
    char peer[NODE_NAME_SIZE];
    struct envelope header = {
        .kind = ENVELOPE_UP, .epoch = epoch, .line = edge->line.header.line + 1};
    text_copy(header.sender, sizeof header.sender, edge->config.node);
    text_copy(peer, sizeof peer, leader);
    line_close(&edge->line);
    line_open(&edge->line, edge->config.post, peer, header);
    edge->line.sent_ms = edge->now_ms - HEARTBEAT_MS;
    edge->is_attached = false;
}

void edge_follow(struct edge *edge, uint64_t epoch, const char *leader)
{
    if (epoch > edge->line.header.epoch && leader[0])
        open_line(edge, epoch, leader);
}

static void attach_all(struct edge *edge)
{
    edge->is_attached = true;
    for (size_t slot = 0; slot < edge->legs.count; slot++)
        if (edge->legs.items[slot])
            attach(edge->legs.items[slot]);
    line_add(&edge->line, &(struct item){.kind = ITEM_ATTACHED});
}

static void deliver(struct leg *leg, struct span lines, uint64_t urgency)
{
    const struct core_driver *connections = &leg->edge->config.connections;
    if (lines.len == 0)
        return;
    connections->send(connections->context, leg->link, lines.data, lines.len,
                      urgency == SEND_BROADCAST ? SEND_BROADCAST : SEND_PROMPTLY);
    if (!leg->is_behind && connections->is_behind(connections->context, leg->link)) {
        leg->is_behind = true;
        add_item(leg, (struct item){.kind = ITEM_BEHIND, .number = 1});
    }
}

static void take_item(struct leg *leg, const struct item *item)
{
    const struct core_driver *connections = &leg->edge->config.connections;
    bool was_waiting = is_waiting(leg);
    if (item->kind == ITEM_SEND || item->kind == ITEM_REPEAT) {
        deliver(leg, item->bytes, item->extra);
    } else if (item->kind == ITEM_RECORD) {
        buf_clear(&leg->record);
        buf_add(&leg->record, item->bytes.data, item->bytes.len);
    } else if (item->kind == ITEM_ANSWERED) {
        leg->number = 0;
        buf_free(&leg->request);
    } else if (item->kind == ITEM_HANG_UP) {
        hang_up(leg);
    }
    if (was_waiting && !is_waiting(leg) && !leg->has_ended)
        connections->wake(connections->context, leg->link);
}

static void take_items(struct edge *edge, struct span items)
{
    struct span recent[RECENT_SENDS] = {0};
    size_t sends = 0;
    for (struct item item; item_read(&item, &items);) {
        if (item.kind == ITEM_SEND)
            recent[sends++ % RECENT_SENDS] = item.bytes;
        else if (item.kind == ITEM_REPEAT)
            item.bytes = recent[item.number % RECENT_SENDS];
        size_t slot = item_slot(item.conn);
        struct leg *leg = slot < edge->legs.count ? edge->legs.items[slot] : NULL;
        if (leg && leg->id == item.conn && !leg->has_ended)
            take_item(leg, &item);
    }
}

void edge_receive(struct edge *edge, const struct envelope *envelope)
{
    struct line *line = &edge->line;
    if (envelope->epoch != line->header.epoch || envelope->line != line->header.line ||
        !line->peer[0])
        return;
    bool has_items = envelope->kind == ENVELOPE_DOWN && edge->is_attached;
    if (envelope->kind == ENVELOPE_RESET || (has_items && !line_receive(line, envelope)))
        open_line(edge, envelope->epoch, line->peer);
    else if (envelope->kind == ENVELOPE_INVITE && !edge->is_attached)
        attach_all(edge);
    else if (has_items)
        take_items(edge, envelope->items);
}

void edge_flush(struct edge *edge)
{
    struct line *line = &edge->line;
    if (edge->is_attached) {
        line->released = line_pack(line);
        line_flush(line, edge->now_ms);
    } else if (line->peer[0] && edge->now_ms - line->sent_ms >= HEARTBEAT_MS) {
        line->sent_ms = edge->now_ms;
        line_signal(line, ENVELOPE_KNOCK);
    }
}

bool edge_is_attached(const struct edge *edge)
{
    return edge->is_attached;
}

void edge_shut_down(struct edge *edge)
{
    edge->is_stopping = true;
    for (size_t slot = 0; slot < edge->legs.count; slot++)
        if (edge->legs.items[slot])
            say_goodbye(edge->legs.items[slot]);
}
