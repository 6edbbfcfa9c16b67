#include "cluster/line.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"
#include "cluster/limits.h"

struct parcel {
    struct buf items;
    struct link link;
};

void line_open(struct line *line, struct post post, const char *peer, struct envelope header)
{
    *line = (struct line){.post = post, .header = header};
    text_copy(line->peer, sizeof line->peer, peer);
}

static void drop_parcel(struct line *line, struct parcel *parcel)
{
    line->queued_bytes -= parcel->items.len;
    list_remove(&line->parcels, &parcel->link);
    buf_free(&parcel->items);
    free(parcel);
}

void line_close(struct line *line)
{
    buf_free(&line->open);
    line->sends = 0;
    LIST_EACH (struct parcel, parcel, &line->parcels, link)
        drop_parcel(line, parcel);
}

uint64_t line_pack(struct line *line)
{
    if (line->open.len == 0)
        return line->packed;
    struct parcel *parcel = alloc_zeroed(1, sizeof *parcel);
    buf_swap(&parcel->items, &line->open);
    buf_grow(&line->open, parcel->items.len); /* the next is likely to be as large */
    list_append(&line->parcels, &parcel->link, parcel);
    line->queued_bytes += parcel->items.len;
    line->sends = 0;
    line->is_tied = false;
    return ++line->packed;
}

static void make_room(struct line *line)
{
    if (line->open.len >= line->post.parcel_bytes && !line->is_tied)
        line_pack(line);
}

void line_add(struct line *line, const struct item *item)
{
    make_room(line);
    item_write(item, &line->open);
}

static bool find_recent(const struct line *line, struct span bytes, uint64_t *index)
{
    for (*index = 0; *index < MIN(line->sends, (size_t)RECENT_SENDS); ++*index)
        if (line->recent[*index].len == bytes.len &&
            memcmp(line->open.data + line->recent[*index].at, bytes.data, bytes.len) == 0)
            return true;
    return false;
}

size_t line_add_send(struct line *line, struct item item)
{
    make_room(line);
    size_t before = line->open.len;
    if (find_recent(line, item.bytes, &item.number)) {
        item.kind = ITEM_REPEAT;
        item.bytes.len = 0;
    }
    item_write(&item, &line->open);
    if (item.kind == ITEM_SEND) {
        size_t index = line->sends++ % RECENT_SENDS;
        line->recent[index].at = line->open.len - item.bytes.len;
        line->recent[index].len = item.bytes.len;
    }
    return line->open.len - before;
}

static void send(const struct line *line, enum envelope_kind kind, struct span items)
{
    struct envelope envelope = line->header;
    envelope.kind = kind;
    envelope.items = items;
    struct buf bytes = {0};
    envelope_write(&envelope, &bytes);
    line->post.send(line->post.context, line->peer, (struct span){bytes.data, bytes.len});
    buf_free(&bytes);
}

void line_signal(const struct line *line, enum envelope_kind kind)
{
    send(line, kind, (struct span){0});
}

static void send_counted(struct line *line, struct span items, int64_t now_ms)
{
    send(line, line->header.kind, items);
    line->told_heard = line->header.heard;
    line->sent_ms = now_ms;
}

void line_flush(struct line *line, int64_t now_ms)
{
    struct envelope *header = &line->header;
    while (header->sent < line->released && header->sent < line->confirmed + WINDOW_ENVELOPES) {
        struct parcel *parcel = list_first(&line->parcels);
        header->sent++;
        send_counted(line, (struct span){parcel->items.data, parcel->items.len}, now_ms);
        drop_parcel(line, parcel);
    }
    if (now_ms - line->sent_ms >= HEARTBEAT_MS ||
        header->heard - line->told_heard >= WINDOW_ENVELOPES / 4)
        send_counted(line, (struct span){0}, now_ms);
}

bool line_receive(struct line *line, const struct envelope *envelope)
{
    if (envelope->sent != line->header.heard + (envelope->items.len > 0) ||
        envelope->heard > line->header.sent)
        return false;
    line->header.heard = envelope->sent;
    line->confirmed = envelope->heard;
    return true;
}
