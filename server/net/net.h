/* The server's sockets. An event only gives its connection a turn, in which it feeds the core; what
 * the core sends waits in an outbox until the daemon says that its batch is on disk. */
#ifndef NET_NET_H
#define NET_NET_H

#include <event2/event.h>

#include "base/endpoint.h"
#include "core/api/core.h"
#include "net/shares.h"
#include "net/transport/channel.h"
#include "net/transport/ip_address.h"
#include "net/upstream.h"

struct net_config {
    struct event_base *base;
    struct upstream upstream;
    struct shares *shares;
    size_t max_sockets; /* those that are closing included */
    size_t max_terminals;
    const struct endpoint *share; /* for telnet users to give friends; or NULL */
    struct ip_list trusted;
    struct ip_list proxies; /* whose connections begin with a PROXY header */
    struct page_place page;
    void *context;
    void (*log)(void *context, enum log_level level, const char *event, const char *const *fields);
};

struct net;

struct net *net_new(const struct net_config *config);
/* Drops any connections that are left. */
void net_free(struct net *net);

/* Takes over a socket from listener_open. Whoever calls at it gets a channel of that make. */
void net_listen(struct net *net, int fd, channel_maker *make_channel, void *context);

/* For connections that are accepted elsewhere: whether another may come, for which it may close one
 * that is ending; the taking over of its channel; and the share that pays for an address. */
bool net_make_room(struct net *net);
void net_admit(struct net *net, struct channel *channel, const struct ip_address *from);
struct share *net_hold_share(struct net *net, const struct ip_address *address);

/* For struct core_driver, which describes them. */
void net_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency);
int64_t net_input_age_ms(void *context, void *link);
bool net_is_behind(void *context, void *link);
void net_wake(void *context, void *link);
void net_hang_up(void *context, void *link);

/* Accepts connections, and has the shares take turns for one slice of time. */
void net_serve(struct net *net, int64_t now_ms);
/* For one slice of time, sends broadcasts and redraws the screens that they change. False if there
 * was nothing to do. */
bool net_broadcast(struct net *net);

/* The open batch has gone to the store. */
void net_seal(struct net *net);
/* Every sealed batch is on disk: writes their messages, but for broadcasts. */
void net_release(struct net *net);
/* Nothing more will reach the disk. Drops every message, now and later, and sends this `bye`. */
void net_abandon(struct net *net, enum code code, const char *message);

/* Stops accepting, and gives those that are hung up on little time to take their last output. */
void net_shut_down(struct net *net);

struct net_counters {
    size_t sockets, terminals, unsent_bytes; /* now */
    uint64_t accepted;
};

struct net_counters net_counters(const struct net *net);

#endif
