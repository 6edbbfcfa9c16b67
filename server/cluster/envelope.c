#include "cluster/envelope.h"

enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS };

static void write_number(uint64_t number, struct buf *out)
{
    char *at = buf_reserve(out, 2 * sizeof number);
    for (; number >= MORE; number >>= DIGIT_BITS)
        *at++ = (char)(number | MORE);
    *at++ = (char)number;
    buf_end_at(out, at);
}

static void write_bytes(struct span bytes, struct buf *out)
{
    write_number(bytes.len, out);
    if (bytes.len > 0)
        buf_add(out, bytes.data, bytes.len);
}

static bool read_number(struct span *rest, uint64_t *number)
{
    *number = 0;
    for (unsigned shift = 0; rest->len > 0 && shift < 8 * sizeof *number; shift += DIGIT_BITS) {
        uint64_t digit = (unsigned char)*rest->data++;
        rest->len--;
        *number |= digit % MORE << shift;
        if (digit < MORE)
            return true;
    }
    return false;
}

static bool read_bytes(struct span *rest, struct span *bytes)
{
    uint64_t len;
    if (!read_number(rest, &len) || len > rest->len)
        return false;
    *bytes = (struct span){rest->data, (size_t)len};
    *rest = (struct span){rest->data + len, rest->len - (size_t)len};
    return true;
}

void envelope_write(const struct envelope *envelope, struct buf *out)
{
    write_number(ENVELOPE_VERSION, out);
    write_number(envelope->kind, out);
    write_bytes((struct span){envelope->sender, strlen(envelope->sender)}, out);
    write_number(envelope->epoch, out);
    write_number(envelope->line, out);
    write_number(envelope->sent, out);
    write_number(envelope->heard, out);
    write_bytes(envelope->items, out);
}

static bool read_sender(struct span *rest, char sender[NODE_NAME_SIZE])
{
    struct span name;
    if (!read_bytes(rest, &name) || name.len == 0 || name.len >= NODE_NAME_SIZE)
        return false;
    memcpy(sender, name.data, name.len);
    sender[name.len] = '\0';
    return strspn(sender, "0123456789abcdefghijklmnopqrstuvwxyz-") == name.len;
}

enum envelope_verdict envelope_read(struct envelope *envelope, struct span bytes)
{
    uint64_t version, kind;
    if (!read_number(&bytes, &version))
        return ENVELOPE_DAMAGED;
    if (version != ENVELOPE_VERSION)
        return ENVELOPE_OTHER_VERSION;
    if (!read_number(&bytes, &kind) || kind >= ENVELOPE_KINDS)
        return ENVELOPE_DAMAGED;
    envelope->kind = (enum envelope_kind)kind;
    bool is_whole = read_sender(&bytes, envelope->sender) &&
                    read_number(&bytes, &envelope->epoch) && read_number(&bytes, &envelope->line) &&
                    read_number(&bytes, &envelope->sent) && read_number(&bytes, &envelope->heard) &&
                    read_bytes(&bytes, &envelope->items);
    return is_whole ? ENVELOPE_SOUND : ENVELOPE_DAMAGED;
}

void item_write(const struct item *item, struct buf *out)
{
    write_number(item->kind, out);
    write_number(item->conn, out);
    write_number(item->number, out);
    write_number(item->extra, out);
    write_bytes(item->bytes, out);
}

bool item_read(struct item *item, struct span *items)
{
    uint64_t kind = ITEM_KINDS;
    while (kind >= ITEM_KINDS)
        if (!read_number(items, &kind) || !read_number(items, &item->conn) ||
            !read_number(items, &item->number) || !read_number(items, &item->extra) ||
            !read_bytes(items, &item->bytes))
            return false;
    item->kind = (enum item_kind)kind;
    return true;
}
