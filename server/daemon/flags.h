/* The server's command line. */
#ifndef DAEMON_FLAGS_H
#define DAEMON_FLAGS_H

#include "base/endpoint.h"
#include "core/api/core.h"
#include "net/transport/ip_address.h"

struct port_flag {
    bool given;
    struct endpoint at;
};

/* Strings point into the arguments, and are NULL when not given. */
struct flags {
    bool help, version;
    const char *backup, *copy_to_postgres;

    struct port_flag listen, tls_listen, web, web_tls, metrics, share, redis;
    const char *postgres;
    const char *tls_cert, *tls_key;
    const char *data; /* always set, but for a node of a cluster */
    struct buf usual_data;
    int64_t grace_s, idle_s, workers, max_connections, max_terminals, max_rooms, max_data_bytes;
    enum log_level log_level;
    struct ip_list trusted, proxies;
    struct vec operators; /* of names */
};

/* As cmdline_read does. Whatever it returns, call flags_free. */
bool flags_read(struct flags *flags, const char *const *arguments, struct buf *why);
void flags_free(struct flags *flags);

void flags_write_help(struct buf *out);

#endif
