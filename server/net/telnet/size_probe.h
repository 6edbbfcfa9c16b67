/* Asks a raw terminal for its size, by sending the cursor to the far corner and asking where it is;
 * then picks the report out from among the keys. A zeroed one is ready. */
#ifndef NET_TELNET_SIZE_PROBE_H
#define NET_TELNET_SIZE_PROBE_H

#include <stdbool.h>

#include "base/buf.h"

enum { PROBE_MAX_BYTES = sizeof "\x1b[99999;99999R" };

struct size_probe {
    bool awaited;
    size_t held_len; /* of what may be the start of the report */
    char held[PROBE_MAX_BYTES];
};

struct size_probe_result {
    bool reported;
    size_t cols, rows;
    size_t keys_len; /* bytes that are no part of a report */
    char keys[PROBE_MAX_BYTES];
};

/* Does nothing while a report is awaited. */
void size_probe_send(struct size_probe *probe, struct buf *out);
struct size_probe_result size_probe_filter(struct size_probe *probe, char byte);

#endif
