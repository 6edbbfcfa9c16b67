/* The limits of connections and of fair shares. docs/operating.md lists them. */
#ifndef NET_TRANSPORT_LIMITS_H
#define NET_TRANSPORT_LIMITS_H

#include "base/time_units.h"

/* Output. */
enum {
    OUTPUT_BEHIND_BYTES = 64 * 1024,       /* past this, requests wait and watchers skip states */
    OUTPUT_MAX_BYTES = 1024 * 1024,        /* past this, the connection is dropped */
    OUTPUT_TOTAL_BYTES = 96 * 1024 * 1024, /* past this in all, so is any over an equal share */
};

/* People with no client, each of whom has a screen in the server's memory. One who comes while the
 * server is crowded, by both of the first two measures, is drawn no larger than the last two. */
enum {
    CROWDED_TERMINALS = 512,
    CROWDED_TERMINALS_SHARE = 8, /* this fraction of --max-terminals */
    CROWDED_COLS = 80,
    CROWDED_ROWS = 24,
};

/* Fair shares. While an address has more than one of these waiting, its next turn waits too. */
enum {
    SHARE_REPLY_BYTES = 256 * 1024, /* of messages that wait for the disk */
    SHARE_BROADCAST_BYTES =
        1024 * 1024,                   /* of those for watchers and the like, until all are sent */
    SHARE_STORE_US = 20 * 1000,        /* of the store's work on its records */
    SHARE_JOB_BYTES = 8 * 1024 * 1024, /* of jobs; less, if need be, to stay within the next */
    ALL_JOB_BYTES = 64 * 1024 * 1024,
    /* Of output that its own connections have not read. Past the first, any with some is behind,
     * and past the second, any over an equal share is dropped. */
    SHARE_UNREAD_BEHIND_BYTES = 8 * 1024 * 1024,
    SHARE_UNREAD_MAX_BYTES = 32 * 1024 * 1024,
};

/* The page's port, and proxies. A visitor is an HTTP connection that has not become a WebSocket. */
enum {
    HTTP_REQUEST_WITHIN_MS = 10 * SECOND_MS, /* of connecting, or of the request before */
    HTTP_HEADERS_MAX_BYTES = 16 * 1024,
    HTTP_UNREAD_MAX_BYTES = 32 * 1024,       /* of requests that are sent ahead of their answers */
    MAX_VISITORS = 1024,                     /* on each port; a new one displaces the idlest */
    VISITORS_PER_ADDRESS = 256,              /* likewise */
    WEBSOCKET_FRAME_MAX_BYTES = 1024 * 1024, /* one that claims more is not even begun */
    UNREAD_PONGS_MAX_BYTES = 4 * 1024,
    PING_EVERY_MS = 25 * SECOND_MS,         /* as proxies and routers drop a link that is idle */
    PROXIED_PING_EVERY_MS = 11 * SECOND_MS, /* four unanswered are just over LINK_SILENT_MS */
    PROXY_HEADER_WITHIN_MS = 5 * SECOND_MS,
};

/* The loop and its sockets. */
enum {
    HANDSHAKE_WITHIN_MS = 10 * SECOND_MS,
    CLOSE_WITHIN_MS = 10 * SECOND_MS,    /* to take the last output and hang up */
    HELD_INPUT_CHECK_MS = 2 * SECOND_MS, /* between looks at a socket that is not being read */
    SHUTDOWN_WITHIN_MS = 3 * SECOND_MS,
    MAX_CLOSING = 1024, /* connections; a new one displaces the oldest */
    KERNEL_UNSENT_BYTES = 32 * 1024,
    SUBNEGOTIATION_MAX_BYTES = 1024, /* of telnet */
    ACCEPTS_PER_PASS = 64,
    TURNS_SLICE_US = 1000,  /* of a pass; after it the loop looks at its sockets again */
    SLICE_US_BY_SOCKET = 4, /* more for each that is ready, since looking costs by the socket */
    BROADCAST_SLICE_US = 1000,
    READ_BYTES_PER_TURN = 4096, /* this and the next are by connection */
    REQUESTS_PER_TURN = 32,
    BATCH_MAX_OUTPUT_BYTES =
        8 * 1024 * 1024, /* past this, nobody is read until the disk catches up */
};

#endif
