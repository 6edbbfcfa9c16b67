/* A `log` for a core, a store, a hub or a network whose log nobody reads. */
#ifndef TESTS_SUPPORT_IGNORE_LOG_H
#define TESTS_SUPPORT_IGNORE_LOG_H

#include "core/api/core.h"

static inline void ignore_log(void *context, enum log_level level, const char *event,
                              const char *const *fields)
{
    (void)context, (void)level, (void)event, (void)fields;
}

#endif
