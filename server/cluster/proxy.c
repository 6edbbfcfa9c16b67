#include "base/alloc.h"
#include "cluster/hub_private.h"

struct proxy {
    struct spoke *spoke;
    uint64_t id;
    struct session *session;
    void *turn;
    bool is_behind, core_saw_lag;
    bool is_mute; /* it is stale or hung up on, so nothing more goes to its node */
    struct link in_changed, in_stale;

    struct buf request; /* until its turn */
    uint64_t number;    /* of that, until it is answered; otherwise 0 */
    int64_t arrived_ms;
    bool is_served;                     /* the core has that request */
    uint64_t unmarked, unmarked_parcel; /* its last request if that made no record, or 0 */
};

static bool is_heard(const struct proxy *proxy)
{
    return !proxy->is_mute && !proxy->spoke->hub->is_closed;
}

static void add_item(const struct proxy *proxy, struct item item)
{
    item.conn = proxy->id;
    if (is_heard(proxy))
        line_add(&proxy->spoke->line, &item);
}

static void ask_turn(const struct proxy *proxy)
{
    const struct hub *hub = proxy->spoke->hub;
    if (proxy->number && !proxy->is_served && !hub->gather_until_ms)
        hub->config.ask_turn(hub->config.context, proxy->turn);
}

static void mark_last_request(struct proxy *proxy)
{
    if (proxy->unmarked && proxy->unmarked_parcel > proxy->spoke->line.confirmed)
        mark_add(&proxy->spoke->mark, proxy->unmarked, proxy->unmarked_parcel);
    proxy->unmarked = 0;
}

static void describe(struct proxy *proxy)
{
    list_remove(&proxy->spoke->hub->changed, &proxy->in_changed);
    if (!is_heard(proxy) || (core_is_waiting(proxy->session) && !proxy->is_served))
        return;
    struct buf record = {0};
    core_describe(proxy->session, &record);
    add_item(proxy, (struct item){.kind = ITEM_RECORD, .bytes = {record.data, record.len}});
    buf_free(&record);
}

/* A reply, the attach record that it led to and this item share an envelope, so that the node has
 * all or none of them. The mark follows the item, so that it names that envelope's parcel. */
static void end_request(struct proxy *proxy, enum item_kind kind)
{
    struct spoke *spoke = proxy->spoke;
    const struct hub_config *config = &spoke->hub->config;
    if (kind == ITEM_ANSWERED && proxy->in_changed.item)
        describe(proxy);
    add_item(proxy, (struct item){.kind = kind});
    spoke->line.is_tied = false;
    proxy->unmarked = proxy->is_served ? proxy->number : 0;
    proxy->unmarked_parcel = is_heard(proxy) ? spoke->line.packed + 1 : MARK_LOST;
    if (config->has_recorded(config->context))
        mark_last_request(proxy);
    proxy->is_served = false;
    proxy->number = 0;
}

void hub_serve(struct proxy *proxy)
{
    if (!proxy->number || !is_heard(proxy) || core_is_waiting(proxy->session))
        return;
    proxy->is_served = true;
    core_request(proxy->session, proxy->request.data, proxy->request.len);
    buf_free(&proxy->request);
    if (proxy->is_served && !core_is_waiting(proxy->session))
        end_request(proxy, ITEM_ANSWERED);
}

/* Until its node has been heard from again, a move may be on its way. */
int64_t hub_input_age_ms(void *context, void *link)
{
    (void)context;
    const struct proxy *proxy = link;
    int64_t now_ms = proxy->spoke->hub->now_ms;
    if (proxy->request.len > 0 && !proxy->is_mute)
        return now_ms - proxy->arrived_ms;
    return proxy->is_served && !proxy->is_mute ? -1 : now_ms - proxy->spoke->heard_ms;
}

bool hub_is_behind(void *context, void *link)
{
    (void)context;
    struct proxy *proxy = link;
    proxy->core_saw_lag |= proxy->is_behind;
    return proxy->is_behind;
}

/* What it waited on was a request, or else its attaching. */
void hub_wake(void *context, void *link)
{
    (void)context;
    struct proxy *proxy = link;
    if (proxy->is_served)
        end_request(proxy, ITEM_ANSWERED);
    else
        ask_turn(proxy);
}

void hub_hang_up(void *context, void *link)
{
    (void)context;
    struct proxy *proxy = link;
    if (proxy->spoke->hub->is_closed)
        return;
    end_request(proxy, ITEM_HANG_UP);
    proxy->is_mute = true;
}

/* A change from outside may rest on its last request, as a pairing does on a seek. That request is
 * then committed with it, and must not be served again. */
void hub_note_change(void *context, void *link)
{
    (void)context;
    struct proxy *proxy = link;
    if (!proxy->number)
        mark_last_request(proxy);
    list_append(&proxy->spoke->hub->changed, &proxy->in_changed, proxy);
}

size_t hub_send(struct proxy *proxy, struct span lines, enum urgency urgency)
{
    struct item item = {.kind = ITEM_SEND, .conn = proxy->id, .extra = urgency, .bytes = lines};
    if (!is_heard(proxy))
        return 0;
    size_t bytes = line_add_send(&proxy->spoke->line, item);
    proxy->spoke->line.is_tied |= proxy->is_served;
    return bytes;
}

void proxy_describe_changed(struct hub *hub)
{
    LIST_EACH (struct proxy, proxy, &hub->changed, in_changed)
        describe(proxy);
}

static void free_proxy(struct proxy *proxy)
{
    struct hub *hub = proxy->spoke->hub;
    proxy->is_mute = true;
    proxy->unmarked = 0;
    if (proxy->session)
        core_disconnect(proxy->session);
    hub->config.free_turn(hub->config.context, proxy->turn);
    list_remove(&hub->changed, &proxy->in_changed);
    list_remove(&proxy->spoke->stale, &proxy->in_stale);
    buf_free(&proxy->request);
    free(proxy);
}

void proxy_retire_all(struct spoke *spoke)
{
    for (size_t slot = 0; slot < spoke->proxies.count; slot++) {
        struct proxy *proxy = spoke->proxies.items[slot];
        if (!proxy)
            continue;
        proxy->is_mute = true;
        if (proxy->unmarked_parcel <= spoke->line.confirmed)
            proxy->unmarked = 0;
        proxy->unmarked_parcel = MARK_LOST;
        list_append(&spoke->stale, &proxy->in_stale, proxy);
    }
    spoke->proxies.count = 0;
}

void proxy_drop_stale(struct spoke *spoke)
{
    LIST_EACH (struct proxy, proxy, &spoke->stale, in_stale)
        free_proxy(proxy);
}

void proxy_wake_all(struct spoke *spoke)
{
    for (size_t slot = 0; slot < spoke->proxies.count; slot++)
        if (spoke->proxies.items[slot])
            ask_turn(spoke->proxies.items[slot]);
}

/* Its request was carried out, so it must not be served again, and its reply is gone. */
static void turn_away(struct proxy *proxy, uint64_t request)
{
    struct buf bye = {0};
    code_write_bye(
        CODE_SHUTDOWN,
        "The server changed hands just as it answered you. Nothing is lost: connect again.", &bye);
    hub_send(proxy, (struct span){bye.data, bye.len}, SEND_PROMPTLY);
    buf_free(&bye);
    add_item(proxy, (struct item){.kind = ITEM_HANG_UP});
    mark_add(&proxy->spoke->mark, request, proxy->spoke->line.packed + 1);
    proxy->is_mute = true;
}

static void attach(struct spoke *spoke, const struct item *item)
{
    const struct hub_config *config = &spoke->hub->config;
    struct buf text = {0};
    buf_add(&text, item->bytes.data, item->bytes.len);
    char *record = text.data, payer[ADDRESS_SIZE];
    const char *address = strsep(&record, " ");
    core_name_payer(address, item->extra, payer);

    struct proxy *proxy = spoke->proxies.items[item_slot(item->conn)] =
        alloc_zeroed(1, sizeof *proxy);
    *proxy = (struct proxy){.spoke = spoke, .id = item->conn};
    proxy->turn = config->new_turn(config->context, proxy, payer);
    hub_note_change(NULL, proxy);
    if (item->number && mark_has_lost(&spoke->mark, item->number))
        turn_away(proxy, item->number);
    else if (record && record[0])
        proxy->session = core_attach(config->core, proxy, address, item->extra, record);
    else
        proxy->session = core_connect(config->core, proxy, address, item->extra);
    buf_free(&text);
}

static void take_request(struct proxy *proxy, const struct item *item)
{
    if (proxy->number || proxy->is_mute || item->bytes.len == 0)
        return;
    buf_add(&proxy->request, item->bytes.data, item->bytes.len);
    proxy->number = item->number;
    proxy->arrived_ms = proxy->spoke->hub->now_ms - (int64_t)MIN(item->extra, (uint64_t)DAY_MS);
    ask_turn(proxy);
}

static void take_lag(struct proxy *proxy, bool is_behind)
{
    proxy->is_behind = is_behind;
    if (is_behind || !proxy->core_saw_lag || proxy->is_mute)
        return;
    proxy->core_saw_lag = false;
    core_caught_up(proxy->session);
}

void proxy_take_item(struct spoke *spoke, const struct item *item)
{
    size_t slot = item_slot(item->conn);
    while (item->kind == ITEM_ATTACH && spoke->proxies.count <= slot)
        vec_push(&spoke->proxies, NULL);
    struct proxy *proxy = slot < spoke->proxies.count ? spoke->proxies.items[slot] : NULL;
    if (!proxy && item->kind == ITEM_ATTACH)
        attach(spoke, item);
    if (!proxy || proxy->id != item->conn)
        return;
    if (item->kind == ITEM_REQUEST) {
        take_request(proxy, item);
    } else if (item->kind == ITEM_BEHIND) {
        take_lag(proxy, item->number != 0);
    } else if (item->kind == ITEM_GONE) {
        spoke->proxies.items[slot] = NULL;
        free_proxy(proxy);
    }
}
