/* Where connections come from, for the limits and bans that go by address. */
#ifndef CORE_RUNTIME_ADDRESS_H
#define CORE_RUNTIME_ADDRESS_H

#include "core/runtime/core_state.h"

/* It exists while it counts anything. */
struct address {
    char name[ADDRESS_SIZE];
    size_t connections;
    size_t rooms;           /* made from here, and still open */
    struct list unattended; /* of those, as in struct core */
};

/* The one spelling of an address. IPv6 goes by /64, since one machine can have all of that. False
 * if `text` is no address. */
bool address_canonical(const char *text, char address[ADDRESS_SIZE]);

struct address *address_get(struct core *core, const char *text);
/* Call it after lowering a count. */
void address_release(struct core *core, struct address *address);

#endif
