#include "core/requests/table.h"

/* The busiest first. */
const struct request *const request_table[] = {
    playing_requests,     login_requests,
    room_requests,        talk_requests,
    offer_requests,       hosting_requests,
    matchmaking_requests, history_requests,
    analysis_requests,    stats_requests,
    account_requests,     moderation_requests,
    tournament_requests,  NULL,
};
