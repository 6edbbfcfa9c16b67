/* The PROXY header, and the values of HTTP's headers. The input is tried as each. */
#include "net/transport/proxy_header.h"
#include "net/web/headers.h"
#include "tests/fuzz/fuzz.h"

static void check_spelling(const struct ip_address *address)
{
    struct ip_address again;
    assert(ip_address_parse(&again, address->text) && strcmp(again.text, address->text) == 0);
}

/* Wherever the bytes are cut, it waits or it gives the verdict that it gives on all of them. */
static void check_proxy_header(struct span input)
{
    struct proxy_header all = proxy_header_read(input);
    if (all.status == PROXY_HEADER_WHOLE && all.client.text[0])
        check_spelling(&all.client);
    for (size_t len = 0; len <= input.len; len++) {
        char *front = alloc_copy(input.data, len);
        struct proxy_header cut = proxy_header_read((struct span){front, len});
        free(front);
        if (all.status == PROXY_HEADER_WHOLE && len >= all.len)
            assert(cut.len == all.len && strcmp(cut.client.text, all.client.text) == 0);
        else
            assert(cut.status == PROXY_HEADER_PARTIAL ||
                   (cut.status == PROXY_HEADER_BAD && all.status == PROXY_HEADER_BAD));
    }
}

/* Whatever a client claims, it is who its proxy says. */
static void check_forwarding(const char *claim)
{
    struct ip_address proxy = {.text = "10.0.0.1"};
    struct ip_list proxies = {&proxy, 1};
    struct ip_address client = headers_client(claim, proxy, &proxies);
    check_spelling(&client);
    struct buf list = {0};
    buf_printf(&list, "%s, 192.0.2.9", claim);
    client = headers_client(list.data, proxy, &proxies);
    assert(strcmp(client.text, "192.0.2.9") == 0);
    buf_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_proxy_header(fuzz_span(data, size));
    char *text = fuzz_text(fuzz_span(data, size));
    check_forwarding(text);
    assert(!headers_list_has(text, "gzip") || strcasestr(text, "gzip"));
    assert(!headers_is_own_origin(text, "games.example", false) ||
           strcasestr(text, "games.example"));
    free(text);
    return 0;
}
