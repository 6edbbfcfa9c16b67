/* bgengine's event loop, which carries turns from the server to the engine and moves back. */
#ifndef CLIENT_ENGINE_BRIDGE_H
#define CLIENT_ENGINE_BRIDGE_H

#include "client/engine/orders.h"
#include "client/program.h"

/* Returns when the errand is over, on a signal, or when the server or the engine is lost for good.
 * It reports its own troubles. */
struct ending bridge_run(const struct orders *orders, const struct route *route);

#endif
