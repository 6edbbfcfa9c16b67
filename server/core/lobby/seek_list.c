#include "core/lobby/seek_list.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"
#include "core/lobby/room_list.h"
#include "core/players/player.h"
#include "core/wire/game_json.h"
#include "proto/json_write.h"

static void write_id(const struct seek *seek, struct buf *out)
{
    json_key(out, "seek");
    buf_printf(out, "\"%" PRId64 "\"", seek->listing.serial);
}

static void write_entry(struct listing *listing, const void *unused, struct buf *out)
{
    (void)unused;
    const struct seek *seek = CONTAINER_OF(listing, struct seek, listing);
    const struct player *player = seek->session->player;
    write_id(seek, out);
    json_string(out, "name", player->name);
    json_flag(out, "bot", player->is_bot);
    game_json_write_variant(&seek->variant, out);
    settings_write(&seek->settings, "settings", out);
    if (!player_is_account(player))
        return;
    struct glicko glicko = player_glicko(player, seek->variant.game);
    json_int(out, "rating", lround(glicko.rating));
    json_flag(out, "provisional", glicko_is_provisional(glicko));
}

void seek_list_add(struct seek *seek)
{
    struct core *core = seek->session->core;
    seek->listing.serial = ++core->lobby.seeks_made;
    paging_add(&core->lobby.seeks, &seek->listing);
    struct buf *event = session_event(core, "seeking");
    write_entry(&seek->listing, NULL, event);
    room_list_tell_followers(core, event);
}

void seek_list_remove(struct seek *seek)
{
    struct core *core = seek->session->core;
    if (!seek->listing.serial)
        return;
    paging_remove(&core->lobby.seeks, &seek->listing);
    struct buf *event = session_event(core, "seeking");
    write_id(seek, event);
    json_bool(event, "closed", true);
    room_list_tell_followers(core, event);
}

struct seek *seek_list_at(const struct core *core, size_t index)
{
    const struct vec *seeks = &core->lobby.seeks;
    return index < seeks->count ? CONTAINER_OF(seeks->items[index], struct seek, listing) : NULL;
}

struct seek *seek_list_find(const struct core *core, const char *id)
{
    int64_t serial = 0;
    text_to_int(id, 1, INT64_MAX, &serial);
    for (size_t i = 0; seek_list_at(core, i); i++)
        if (seek_list_at(core, i)->listing.serial == serial)
            return seek_list_at(core, i);
    return NULL;
}

void seek_list_write_page(const struct core *core, int64_t after, struct buf *out)
{
    paging_write(&core->lobby.seeks, after, "seeks", write_entry, NULL, out);
}
