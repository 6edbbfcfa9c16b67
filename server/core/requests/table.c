#include "core/requests/table.h"

/* The busiest first. */
static const struct request *const topics[] = {
    playing_requests, identity_requests, room_requests,    talk_requests,
    offer_requests,   hosting_requests,  finding_requests, history_requests,
    advice_requests,  figure_requests,   account_requests, moderation_requests,
};

const struct request *table_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        for (const struct request *row = topics[i]; row->name; row++)
            if (strcmp(row->name, name) == 0)
                return row;
    return NULL;
}

const struct request *table_row(size_t index)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        for (const struct request *row = topics[i]; row->name; row++)
            if (index-- == 0)
                return row;
    return NULL;
}
