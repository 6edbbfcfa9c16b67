/* The paces and bounds of a cluster; docs/cluster.md gives them. */
#ifndef CLUSTER_LIMITS_H
#define CLUSTER_LIMITS_H

#include "base/time_units.h"

enum {
    HEARTBEAT_MS = 100, /* between envelopes on a quiet line, and between looks at the lease */
    LEASE_TERM_MS = 2000,
    LEASE_RENEW_MS = 300,
    /* A node that is silent for this long has lost its connections. It is over a term, so that a
     * leader who is cut off itself steps down first. */
    NODE_SILENT_MS = 3000,
    /* A new leader serves no request until no new node has knocked for this long, so that nobody is
     * taken to be away for being second. */
    GATHER_NODES_MS = 150,
    KEEP_MARK_MS = 60 * MINUTE_MS,       /* of a node that has gone */
    MAX_DOUBT_MS = KEEP_MARK_MS / 2,     /* a request that was sent longer ago is not sent again */
    UNHEALTHY_AFTER_MS = 10 * SECOND_MS, /* with no line to a leader */
};

/* Redis drops a subscriber that is 8 MB behind for a minute, or 32 MB at all. */
enum {
    PARCEL_BYTES = 64 * 1024,             /* of an envelope, roughly */
    WINDOW_ENVELOPES = 64,                /* that may be on their way along one line */
    MAX_QUEUED_BYTES = 256 * 1024 * 1024, /* for one node; past it, its line is reset */
};

#endif
