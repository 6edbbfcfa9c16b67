#include "tests/support/duel.h"

struct duel duel_start(int port)
{
    struct duel duel = {.x = peer_login(port, "xena"), .o = peer_login(port, "otto")};
    duel.room =
        json_get_string(peer_ok(duel.x, "{'type':'create','game':'tictactoe'}"), "room", "");
    peer_ok(duel.o, "{'type':'join','room':'%s'}", duel.room);
    return duel;
}

void duel_finish(struct duel *duel)
{
    static const char *const moves[] = {"a1", "a2", "b1", "b2", "c1"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        peer_ok(i % 2 ? duel->o : duel->x, "{'type':'move','room':'%s','move':'%s'}", duel->room,
                moves[i]);
    peer_await(duel->o, "{'type':'state','status':'over','result':{'winners':[1]}}");
    peer_close(duel->x);
    peer_close(duel->o);
}
