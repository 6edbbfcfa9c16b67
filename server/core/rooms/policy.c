#include "core/rooms/policy.h"

#include <string.h>

#include "base/util.h"

static const struct policy policies[] = {
    [POLICY_HOSTED] = {"hosted", .has_host = true, .absence_forfeits = true, .evictable = true},
    [POLICY_SLOW] = {"slow", .has_host = true, .is_slow = true},
    [POLICY_BOARD] = {"board", .seats_reserved = true, .is_contest = true,
                      .absence_forfeits = true},
    [POLICY_SLOW_BOARD] = {"slow-board", .seats_reserved = true, .is_contest = true,
                           .is_slow = true},
};

const struct policy *policy_of(enum policy_name name)
{
    return &policies[name];
}

const struct policy *policy_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(policies); i++)
        if (strcmp(policies[i].name, name) == 0)
            return &policies[i];
    return NULL;
}
