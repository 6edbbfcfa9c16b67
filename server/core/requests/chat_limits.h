/* What keeps one player from pestering others. */
#ifndef CORE_REQUESTS_CHAT_LIMITS_H
#define CORE_REQUESTS_CHAT_LIMITS_H

#include "core/dispatch/call.h"

/* For anything that puts a line on someone else's screen: refuses it past the chat rate. */
bool chat_limits_pace(struct call *call);
/* The same, and refuses someone who is muted. */
bool chat_limits_may_address(struct call *call);

#endif
