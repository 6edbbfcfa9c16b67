/* The role of a server in a cluster. Its connections reach the leader through an edge, and it leads
 * whenever it wins the lease. docs/cluster.md has the design. */
#ifndef DAEMON_NODE_H
#define DAEMON_NODE_H

#include "daemon/daemon.h"

struct role node_new(struct daemon *daemon, struct buf *why);

#endif
