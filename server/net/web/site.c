#include "net/web/site.h"

#include "base/alloc.h"
#include "net/web/message.h"
#include "net/web/page_files.h"
#include "net/web/upgrade.h"

struct site {
    struct http_config config;
    bool (*is_healthy)(void *context);
    struct http *http;
};

static const struct {
    const char *name, *value;
} safety_headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

static const struct page_file *find_file(const char *path)
{
    const char *wanted = strcmp(path, "/") == 0 ? "/index.html" : path;
    for (const struct page_file *file = page_files; file->path; file++)
        if (strcmp(file->path, wanted) == 0)
            return file;
    return NULL;
}

/* A browser asks each time whether its copy is current, so it never mixes two versions' modules. */
static void send_file(struct evhttp_request *message, const struct page_file *file)
{
    message_add_header(message, "Cache-Control", "no-cache");
    message_add_header(message, "ETag", file->tag);
    message_add_header(message, "Vary", "Accept-Encoding");
    if (message_header_has(message, "If-None-Match", file->tag)) {
        evhttp_send_reply(message, HTTP_NOTMODIFIED, NULL, NULL);
        return;
    }
    bool gzip = message_header_has(message, "Accept-Encoding", "gzip");
    if (gzip)
        message_add_header(message, "Content-Encoding", "gzip");
    struct page_bytes body = gzip ? file->gzipped : file->plain;
    message_reply(message, HTTP_OK, file->type, body.data, body.len);
}

static void answer(void *context, const struct http_request *request)
{
    const struct site *site = context;
    struct evhttp_request *message = request->message;
    for (size_t i = 0; i < COUNT_OF(safety_headers); i++)
        message_add_header(message, safety_headers[i].name, safety_headers[i].value);
    const char *given = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(message));
    const char *path = given ? given : "";
    const struct page_file *file = find_file(path);
    if (file)
        send_file(message, file);
    else if (strcmp(path, "/ws") == 0)
        upgrade_answer(&site->config, request);
    else if (strcmp(path, "/healthz") == 0)
        message_reply_health(message, site->is_healthy(site->config.context));
    else
        message_reply_text(message, HTTP_NOTFOUND, "There is nothing here. The page is at /.\n");
}

struct site *site_new(const struct http_config *config, bool (*is_healthy)(void *context))
{
    struct site *site = alloc_zeroed(1, sizeof *site);
    struct http_config own = *config;
    own.context = site;
    own.answer = answer;
    *site = (struct site){.config = *config, .is_healthy = is_healthy, .http = http_new(&own)};
    return site;
}

void site_free(struct site *site)
{
    http_free(site->http);
    free(site);
}
