#include "net/net.h"

#include "base/alloc.h"
#include "net/conn.h"
#include "net/conn_input.h"
#include "net/entrance.h"
#include "net/transport/limits.h"

struct net {
    struct net_config config;
    struct conns all;
    struct entrance entrance;
    struct alarm last_call; /* of a shutdown */
    bool out_of_time;
};

static void on_last_call(void *context)
{
    ((struct net *)context)->out_of_time = true;
}

struct net *net_new(const struct net_config *config)
{
    struct net *net = alloc_zeroed(1, sizeof *net);
    net->config = *config;
    net->all = (struct conns){
        .base = config->base,
        .upstream = config->upstream,
        .shares = config->shares,
        .page = config->page,
        .max_terminals = config->max_terminals,
        .share = config->share,
    };
    net->entrance = (struct entrance){.config = &net->config, .all = &net->all};
    net->last_call = (struct alarm){.ring = on_last_call, .context = net};
    return net;
}

void net_listen(struct net *net, int fd, channel_maker *make_channel, void *context)
{
    entrance_listen(&net->entrance, fd, make_channel, context);
}

bool net_make_room(struct net *net)
{
    return !net->all.shutting_down && entrance_make_room(&net->entrance);
}

void net_admit(struct net *net, struct channel *channel, const struct ip_address *from)
{
    entrance_admit(&net->entrance, channel, from);
}

struct share *net_hold_share(struct net *net, const struct ip_address *address)
{
    char payer[ADDRESS_SIZE];
    core_name_payer(address->text, ip_list_has(&net->config.trusted, address), payer);
    return shares_hold(net->all.shares, payer);
}

static void drop_everyone(struct net *net)
{
    LIST_EACH (struct conn, conn, &net->all.talking, in_stage)
        conn_free(conn);
    LIST_EACH (struct conn, conn, &net->all.closing, in_stage)
        conn_free(conn);
}

void net_serve(struct net *net, int64_t now_ms)
{
    net->all.now_ms = now_ms;
    if (net->out_of_time)
        drop_everyone(net);
    entrance_serve(&net->entrance);
    shares_serve(net->all.shares, TURNS_SLICE_US + (int64_t)net->all.events * SLICE_US_BY_SOCKET);
    net->all.events = 0;
}

/* False if there was nothing to do. */
static bool broadcast_to_one(struct conns *all)
{
    struct held *held = outbox_next_ready(&all->outbox);
    if (held)
        conn_deliver(CONTAINER_OF(held, struct conn, held));
    struct conn *stale = list_first(&all->redraws);
    if (stale)
        conn_redraw(stale);
    return held || stale;
}

bool net_broadcast(struct net *net)
{
    struct conns *all = &net->all;
    bool any = broadcast_to_one(all);
    for (int64_t end_us = any ? clock_us() + BROADCAST_SLICE_US : 0;
         any && clock_us() < end_us && broadcast_to_one(all);)
        continue;
    shares_note_progress(all->shares, DEBT_BROADCASTS, outbox_delivered(&all->outbox));
    return any;
}

void net_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)context;
    conn_send(link, (struct span){lines, len}, urgency);
}

int64_t net_input_age_ms(void *context, void *link)
{
    (void)context;
    return conn_input_age_ms(link);
}

bool net_is_behind(void *context, void *link)
{
    (void)context;
    struct conn *conn = link;
    if (!conn_is_behind(conn))
        return false;
    conn->core_saw_lag = true;
    return true;
}

void net_wake(void *context, void *link)
{
    (void)context;
    conn_wake(link);
}

void net_hang_up(void *context, void *link)
{
    ((struct conn *)link)->hung_up = true;
    net_wake(context, link);
}

void net_seal(struct net *net)
{
    outbox_seal(&net->all.outbox);
    net->all.shares->halted = false;
}

void net_release(struct net *net)
{
    outbox_release(&net->all.outbox, conn_hurry);
    shares_note_progress(net->all.shares, DEBT_REPLIES, net->all.outbox.released);
}

static void replace_held(const struct list *conns, struct span bye)
{
    LIST_EACH (struct conn, conn, conns, in_stage) {
        conn_deliver(conn);
        bool has_had_bye = conn->hung_up && conn->held.bytes == 0;
        outbox_discard(&conn->held);
        if (conn->stage <= STAGE_DRAINING && !has_had_bye)
            conn_write(conn, bye);
    }
}

void net_abandon(struct net *net, enum code code, const char *message)
{
    struct buf bye = {0};
    code_write_bye(code, message, &bye);
    net->all.abandoned = true;
    replace_held(&net->all.talking, (struct span){bye.data, bye.len});
    replace_held(&net->all.closing, (struct span){bye.data, bye.len});
    buf_free(&bye);
}

void net_shut_down(struct net *net)
{
    entrance_close(&net->entrance);
    net->all.shutting_down = true;
    alarm_set(&net->last_call, net->all.base, clock_ms() + SHUTDOWN_WITHIN_MS);
    LIST_EACH (struct conn, conn, &net->all.closing, in_stage)
        conn_wake(conn);
}

struct net_counters net_counters(const struct net *net)
{
    return (struct net_counters){
        .sockets = entrance_sockets(&net->entrance),
        .terminals = net->all.terminals,
        .unsent_bytes = net->all.unsent_bytes,
        .accepted = net->entrance.accepted,
    };
}

void net_free(struct net *net)
{
    entrance_close(&net->entrance);
    drop_everyone(net);
    alarm_set(&net->last_call, net->all.base, NEVER);
    outbox_free(&net->all.outbox);
    free(net);
}
