#include "core/requests/chat_limits.h"

#include "core/players/sanction.h"
#include "core/runtime/throttle.h"

bool chat_limits_pace(struct call *call)
{
    struct session *session = call->session;
    bool within_rate =
        session->trusted || (bucket_take(&session->chat, CHAT_RATE, call->core->now.ms) &&
                             throttle_take(session, "chat", ADDRESS_CHAT_RATE));
    return within_rate || call_refuse(call, CODE_RATE_LIMITED,
                                      "That is too many messages at once; wait a moment.");
}

bool chat_limits_may_address(struct call *call)
{
    const struct sanction *mute = sanction_find(call->session, SANCTION_MUTE, call->player->name);
    if (!mute)
        return chat_limits_pace(call);
    call->refusal.code = CODE_FORBIDDEN;
    sanction_explain(call->core, mute, &call->refusal.message);
    return false;
}
