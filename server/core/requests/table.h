/* Every request that the server takes. The rows are kept beside their handlers, a file to a topic.
 */
#ifndef CORE_REQUESTS_TABLE_H
#define CORE_REQUESTS_TABLE_H

#include "core/dispatch/call.h"

extern const struct request playing_requests[], offer_requests[], login_requests[],
    account_requests[], room_requests[], hosting_requests[], talk_requests[],
    matchmaking_requests[], history_requests[], analysis_requests[], stats_requests[],
    moderation_requests[], tournament_requests[];

extern const struct request *const request_table[];

#endif
