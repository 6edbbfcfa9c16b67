#include "core/lobby/lobby_chat.h"

#include "core/players/player.h"

void lobby_chat_update(struct session *session)
{
    const struct player *player = session->player;
    session_note_change(session);
    if (player && (player->memberships.count == 0 || session->looking.item))
        list_append(&session->core->lobby.listening, &session->in_lobby, session);
    else
        list_remove(&session->core->lobby.listening, &session->in_lobby);
}

static void on_player_moved(const struct player *player)
{
    if (player->session)
        lobby_chat_update(player->session);
}

const struct room_observer lobby_chat_observer = {.player_moved = on_player_moved};
