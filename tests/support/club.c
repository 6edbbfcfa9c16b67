#include "tests/support/club.h"

struct club club_open(void)
{
    struct server *server = server_start(WORDS("--trust", "127.0.0.1"));
    return (struct club){
        .server = server, .ada = desk_open(server, "ada"), .bob = peer_login(server->port, "bob")};
}

struct club club_play(const char *settings)
{
    struct club club = club_open();
    const cJSON *ok =
        peer_ok(club.bob, "{'type':'create','game':'tictactoe','team':2%s}", settings);
    club.room = json_get_string(ok, "room", "");
    desk_catch_up(club.ada);
    desk_click(club.ada, club.room);
    return club;
}

void club_close(struct club club)
{
    desk_close(club.ada);
    peer_close(club.bob);
    server_finish(club.server);
}

void club_bob_moves(struct club club, const char *move)
{
    peer_ok(club.bob, "{'type':'move','room':'%s','move':'%s'}", club.room, move);
    desk_catch_up(club.ada);
}

void club_ada_wins(struct club club)
{
    desk_type(club.ada, "a1\r");
    club_bob_moves(club, "b1");
    desk_type(club.ada, "a2\r");
    club_bob_moves(club, "b2");
    desk_type(club.ada, "a3\r");
}
