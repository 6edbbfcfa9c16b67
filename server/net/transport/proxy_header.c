#include "net/transport/proxy_header.h"

#include "base/text.h"

static const struct proxy_header partial = {.status = PROXY_HEADER_PARTIAL};
static const struct proxy_header bad = {.status = PROXY_HEADER_BAD};

/* Version 1 is a line: PROXY TCP4 SOURCE DESTINATION SOURCE_PORT DESTINATION_PORT. */
static const char text_mark[] = "PROXY ";
enum { TEXT_MAX_BYTES = 107 };

static bool read_address(const char *word, bool is_v6, struct ip_address *address)
{
    return word && (strchr(word, ':') != NULL) == is_v6 && ip_address_parse(address, word);
}

static bool is_port(const char *word)
{
    return word && text_to_int(word, 0, UINT16_MAX, &(int64_t){0});
}

static bool read_words(char *words, struct ip_address *client)
{
    const char *protocol = strsep(&words, " ");
    if (strcmp(protocol, "UNKNOWN") == 0)
        return true;
    bool is_v6 = strcmp(protocol, "TCP6") == 0;
    return (is_v6 || strcmp(protocol, "TCP4") == 0) &&
           read_address(strsep(&words, " "), is_v6, client) &&
           read_address(strsep(&words, " "), is_v6, &(struct ip_address){0}) &&
           is_port(strsep(&words, " ")) && is_port(words);
}

static struct proxy_header read_text(struct span input)
{
    const char *end = memmem(input.data, MIN(input.len, TEXT_MAX_BYTES), "\r\n", strlen("\r\n"));
    if (!end)
        return input.len < TEXT_MAX_BYTES ? partial : bad;
    char line[TEXT_MAX_BYTES] = "";
    size_t len = (size_t)(end - input.data);
    memcpy(line, input.data, len);
    struct proxy_header header = {.status = PROXY_HEADER_WHOLE, .len = len + strlen("\r\n")};
    return strlen(line) == len && read_words(line + strlen(text_mark), &header.client) ? header
                                                                                       : bad;
}

/* Version 2 is binary: these, then both addresses, both ports, and fields that are of no use. */
static const char binary_mark[] = "\r\n\r\n\0\r\nQUIT\n";
enum { COMMAND_AT = sizeof binary_mark - 1, PROTOCOL_AT, LENGTH_AT, ADDRESSES_AT = LENGTH_AT + 2 };
enum { COMMAND_LOCAL = 0x20, COMMAND_PROXY = 0x21, PROTOCOL_TCP4 = 0x11, PROTOCOL_TCP6 = 0x21 };

static bool read_source(uint8_t protocol, struct span addresses, struct ip_address *client)
{
    if (protocol != PROTOCOL_TCP4 && protocol != PROTOCOL_TCP6)
        return true;
    struct sockaddr_in v4 = {.sin_family = AF_INET};
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6};
    bool is_v6 = protocol == PROTOCOL_TCP6;
    size_t size = is_v6 ? sizeof v6.sin6_addr : sizeof v4.sin_addr;
    if (addresses.len < 2 * (size + sizeof(in_port_t)))
        return false;
    memcpy(is_v6 ? (void *)&v6.sin6_addr : (void *)&v4.sin_addr, addresses.data, size);
    *client = ip_address_of(is_v6 ? (struct sockaddr *)&v6 : (struct sockaddr *)&v4);
    return true;
}

static struct proxy_header read_binary(struct span input)
{
    if (input.len < ADDRESSES_AT)
        return partial;
    const uint8_t *bytes = (const uint8_t *)input.data;
    uint8_t command = bytes[COMMAND_AT];
    struct span addresses = {input.data + ADDRESSES_AT,
                             (size_t)bytes[LENGTH_AT] << 8 | bytes[LENGTH_AT + 1]};
    struct proxy_header header = {.status = PROXY_HEADER_WHOLE,
                                  .len = ADDRESSES_AT + addresses.len};
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) ||
        header.len > PROXY_HEADER_MAX_BYTES)
        return bad;
    if (input.len < header.len)
        return partial;
    return command == COMMAND_LOCAL || read_source(bytes[PROTOCOL_AT], addresses, &header.client)
               ? header
               : bad;
}

static bool may_begin_with(struct span input, const char *mark, size_t mark_len)
{
    return memcmp(input.data, mark, MIN(input.len, mark_len)) == 0;
}

struct proxy_header proxy_header_read(struct span input)
{
    if (may_begin_with(input, text_mark, sizeof text_mark - 1))
        return read_text(input);
    return may_begin_with(input, binary_mark, sizeof binary_mark - 1) ? read_binary(input) : bad;
}
