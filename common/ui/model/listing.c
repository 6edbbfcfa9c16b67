#include "ui/model/listing.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"

/* Ends the text that began at `start`, and returns where the next begins. */
static size_t end_text(struct buf *texts, size_t start)
{
    char cut[UI_PHRASE_SIZE];
    text_copy(cut, sizeof cut, buf_text(texts) + start);
    buf_truncate(texts, start);
    buf_add(texts, cut, strlen(cut) + 1);
    return texts->len;
}

static void add_players(const cJSON *entry, struct buf *out)
{
    const char *separator = "";
    JSON_IN_EACH (team, entry, "players", ROOM_MAX_TEAMS) {
        if (!team->child)
            continue;
        buf_add_text(out, separator);
        json_in_join(team, ", ", out);
        separator = " vs ";
    }
}

static struct listed_room *read_entry(const cJSON *entry, const struct catalog *catalog)
{
    static const char *const statuses[] = {"waiting", "playing", "over", NULL};
    char id[UI_ROOM_SIZE];
    struct terms terms;
    json_in_word(id, sizeof id, json_get(entry, "room"));
    terms_read(&terms, entry);

    struct buf texts = {0};
    buf_add_text(&texts, id);
    size_t terms_at = end_text(&texts, 0);
    terms_describe(&terms, catalog, &texts);
    size_t players_at = end_text(&texts, terms_at);
    add_players(entry, &texts);
    end_text(&texts, players_at);

    struct listed_room *room = alloc_zeroed(1, sizeof *room + texts.len);
    memcpy(room->texts, buf_text(&texts), texts.len);
    buf_free(&texts);
    int status = text_index(statuses, json_get_string(entry, "status", ""));
    room->id = room->texts;
    room->terms = room->texts + terms_at;
    room->players = room->texts + players_at;
    room->status = (enum ui_room_status)MAX(status, 0);
    room->free = json_in_int(entry, "free", 0, ROOM_MAX_TEAMS * TEAM_MAX_SIZE);
    room->watcher_count = json_in_natural(entry, "watcher_count");
    return room;
}

void listing_read(struct room_list *listing, const cJSON *reply, const struct catalog *catalog)
{
    listing_free(listing);
    JSON_IN_EACH (entry, reply, "rooms", UI_MAX_LISTED)
        vec_push(&listing->rooms, read_entry(entry, catalog));
    listing->more = json_get(reply, "next") != NULL;
}

void listing_update(struct room_list *listing, const cJSON *event, const struct catalog *catalog)
{
    struct vec *rooms = &listing->rooms;
    struct listed_room *room = read_entry(event, catalog);
    size_t at = 0;
    while (at < rooms->count &&
           !words_equal(((struct listed_room *)rooms->items[at])->id, room->id))
        at++;
    if (at < rooms->count)
        free(vec_remove(rooms, at));

    bool closed = json_get_bool(event, "closed");
    if (!closed && rooms->count < UI_MAX_LISTED) {
        vec_insert(rooms, at, room);
        return;
    }
    listing->more |= !closed;
    free(room);
}

void listing_free(struct room_list *listing)
{
    vec_free_items(&listing->rooms);
    listing->more = false;
}
