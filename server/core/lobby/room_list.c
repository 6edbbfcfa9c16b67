#include "core/lobby/room_list.h"

#include "core/referee/room_json.h"
#include "proto/json_write.h"

static void write_entry(struct listing *listing, const void *unused, struct buf *out)
{
    (void)unused;
    room_json_write_entry(CONTAINER_OF(listing, struct room, listing), out);
}

void room_list_write_page(const struct core *core, int64_t after, struct buf *out)
{
    paging_write(&core->lobby.listed, after, "rooms", write_entry, NULL, out);
}

static void add(struct room *room)
{
    if (!room->settings.is_private)
        paging_add(&room->core->lobby.listed, &room->listing);
}

static bool is_looked_at(const struct room *room)
{
    return room->core->lobby.looking.count > 0 && !room->settings.is_private;
}

void room_list_tell_followers(const struct core *core, struct buf *event)
{
    json_end_message(event);
    LIST_EACH (struct session, session, &core->lobby.looking, looking)
        if (!session_is_behind(session))
            session_broadcast(session, event);
}

static uint64_t hash_text(const struct buf *text)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < text->len; i++)
        hash = rng_mix(hash + (unsigned char)text->data[i]);
    return hash;
}

/* Followers are told only if the entry differs from the one that they last saw. */
static void update(struct room *room)
{
    if (!is_looked_at(room)) {
        room->listed_hash = 0;
        return;
    }
    struct buf *event = session_event(room->core, "lobby");
    room_json_write_entry(room, event);
    uint64_t hash = hash_text(event);
    if (hash != room->listed_hash)
        room_list_tell_followers(room->core, event);
    room->listed_hash = hash;
}

static void drop(struct room *room)
{
    paging_remove(&room->core->lobby.listed, &room->listing);
    if (!is_looked_at(room))
        return;
    struct buf *event = session_event(room->core, "lobby");
    json_string(event, "room", room->id);
    json_bool(event, "closed", true);
    room_list_tell_followers(room->core, event);
}

const struct room_observer room_list_observer = {.opened = add, .changed = update, .closed = drop};

void room_list_follow(struct session *session, bool on)
{
    if (on)
        list_append(&session->core->lobby.looking, &session->looking, session);
    else
        list_remove(&session->core->lobby.looking, &session->looking);
}
