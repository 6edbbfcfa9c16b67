#include "core/requests/table.h"

/* The busiest first. */
const struct request *const request_table[] = {
    playing_requests,
    identity_requests,
    room_requests,
    talk_requests,
    offer_requests,
    hosting_requests,
    finding_requests,
    history_requests,
    advice_requests,
    figure_requests,
    account_requests,
    moderation_requests,
    NULL,
};
