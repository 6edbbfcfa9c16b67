#include "core/players/kept.h"

#include "core/players/player_record.h"
#include "core/runtime/session.h"
#include "proto/json_write.h"

void kept_send(struct player *player, const struct buf *event)
{
    if (player->session || !player_is_account(player)) {
        session_broadcast(player->session, event);
        return;
    }
    struct buf *kept = &player->kept;
    buf_add(kept, event->data, event->len - strlen("}\n"));
    json_int(kept, "missed", player->core->now.unix_s);
    json_end_message(kept);
    while (kept->len > MAX_KEPT_BYTES)
        buf_consume(kept, strcspn(kept->data, "\n") + 1);
    player_save(player);
}

bool kept_has_room_for_chat(const struct player *player, const struct player *from, bool is_in_room)
{
    struct buf sender = {0};
    json_string(&sender, "from", from->name);
    size_t count = 0;
    for (const char *at = buf_text(&player->kept); (at = strstr(at, sender.data)); at++)
        count++;
    buf_free(&sender);
    return count < MAX_KEPT_FROM_ONE &&
           player->kept.len < MAX_KEPT_CHAT_BYTES / (is_in_room ? 1 : 2);
}

void kept_deliver(struct player *player)
{
    if (player->kept.len == 0)
        return;
    session_send(player->session, &player->kept);
    buf_free(&player->kept);
    player_save(player);
}
