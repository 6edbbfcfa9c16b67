/* The page's port: its files, the protocol at /ws, and /healthz. */
#ifndef NET_WEB_SITE_H
#define NET_WEB_SITE_H

#include "net/web/http.h"

struct site;

/* Here `config->context` is for `is_healthy`, and `config->answer` is not used. */
struct site *site_new(const struct http_config *config, bool (*is_healthy)(void *context));
/* Once the loop will not run again, and before net_free. */
void site_free(struct site *site);

#endif
