#include "ui/model/listing.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/model/tournament.h"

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

static void add_terms(const cJSON *entry, const struct catalog *catalog, struct buf *out)
{
    struct terms terms;
    terms_read(&terms, entry);
    terms_describe(&terms, catalog, out);
    buf_add_text(out, ": ");
}

static const char *describe_room(const cJSON *entry, const struct catalog *catalog, struct buf *out)
{
    add_terms(entry, catalog, out);
    size_t start = out->len;
    add_players(entry, out);
    buf_add_text(out, out->len > start ? "" : "nobody yet");
    const char *status = json_get_string(entry, "status", "");
    int free_seats = json_in_int(entry, "free", 0, ROOM_MAX_TEAMS * TEAM_MAX_SIZE);
    if (free_seats > 0)
        buf_printf(out, " (%d free)", free_seats);
    else
        buf_printf(out, " (%.10s)", words_equal(status, "over") ? "resting" : status);
    return free_seats > 0 ? "join" : "watch";
}

static const char *describe_seek(const cJSON *entry, const struct catalog *catalog, struct buf *out)
{
    add_terms(entry, catalog, out);
    buf_printf(out, "%.20s", json_get_string(entry, "name", ""));
    if (json_get(entry, "rating"))
        buf_printf(out, " (%d%s)", json_in_natural(entry, "rating"),
                   json_get_bool(entry, "provisional") ? "?" : "");
    buf_printf(out, "%s seeks an opponent", json_get_bool(entry, "bot") ? ", a program," : "");
    return "pair";
}

static const char *describe_tournament(const cJSON *entry, const struct catalog *catalog,
                                       struct buf *out)
{
    struct ui_tournament tournament;
    ui_tournament_read(&tournament, entry, catalog, 0);
    buf_printf(out, "%s (", tournament.title);
    ui_tournament_progress(&tournament, out);
    buf_printf(out, "): %s", tournament.terms);
    return "tournament";
}

static const struct {
    const char *name, *id_key;
    /* Adds an entry's text, and returns its verb. */
    const char *(*describe)(const cJSON *entry, const struct catalog *catalog, struct buf *out);
} kinds[LISTING_KINDS] = {
    [LISTING_SEEKS] = {"seeks", "seek", describe_seek},
    [LISTING_TOURNAMENTS] = {"tournaments", "tournament", describe_tournament},
    [LISTING_ROOMS] = {"rooms", "room", describe_room},
};

const char *listing_name(enum listing_kind kind)
{
    return kinds[kind].name;
}

static struct listed *read_entry(enum listing_kind kind, const cJSON *entry,
                                 const struct catalog *catalog)
{
    char id[UI_ROOM_SIZE], text[2 * UI_PHRASE_SIZE];
    json_in_word(id, sizeof id, json_get(entry, kinds[kind].id_key));
    struct buf described = {0};
    const char *verb = kinds[kind].describe(entry, catalog, &described);
    text_copy_printable(text, sizeof text, buf_text(&described));
    buf_free(&described);

    size_t id_size = strlen(id) + 1, text_size = strlen(text) + 1;
    struct listed *listed = alloc_zeroed(1, sizeof *listed + id_size + text_size);
    listed->id = memcpy(listed->texts, id, id_size);
    listed->text = memcpy(listed->texts + id_size, text, text_size);
    listed->verb = verb;
    json_in_word(listed->seeker, sizeof listed->seeker, json_get(entry, "name"));
    listed->is_over =
        kind == LISTING_TOURNAMENTS && words_equal(json_get_string(entry, "status", ""), "over");
    return listed;
}

void listing_read(struct listing *listing, enum listing_kind kind, const cJSON *reply,
                  const struct catalog *catalog)
{
    listing_free(listing);
    JSON_IN_EACH (entry, reply, kinds[kind].name, UI_MAX_LISTED)
        vec_push(&listing->entries, read_entry(kind, entry, catalog));
    listing->more = json_get(reply, "next") != NULL;
}

void listing_update(struct listing *listing, enum listing_kind kind, const cJSON *event,
                    const struct catalog *catalog)
{
    struct vec *entries = &listing->entries;
    struct listed *listed = read_entry(kind, event, catalog);
    size_t at = 0;
    while (at < entries->count &&
           !words_equal(((struct listed *)entries->items[at])->id, listed->id))
        at++;
    if (at < entries->count)
        free(vec_remove(entries, at));

    bool closed = json_get_bool(event, "closed");
    if (!closed && entries->count < UI_MAX_LISTED) {
        vec_insert(entries, at, listed);
        return;
    }
    listing->more |= !closed;
    free(listed);
}

void listing_free(struct listing *listing)
{
    vec_free_items(&listing->entries);
    listing->more = false;
}
