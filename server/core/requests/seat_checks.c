#include "core/requests/seat_checks.h"

#include "core/referee/referee.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

bool seat_read_team(struct call *call, size_t count, size_t *team)
{
    *team = (size_t)json_get_int(call->args, "team", (int64_t)*team + 1) - 1;
    return *team < count || refuse_field(&call->refusal, CODE_BAD_REQUEST, "team",
                                         "\"team\" must be from 1 to %zu here.", count);
}

bool seat_check_free(struct call *call, size_t team)
{
    const struct room *room = call->room;
    if (seating_free_seats(room, team) == 0)
        return call_refuse(call, CODE_ROOM_FULL, "There is no free place%s; %s.",
                           json_get(call->args, "team") ? " on that team" : "",
                           call->member && call->member->teams ? "the host can swap two players"
                                                               : "you can watch");
    return !room_is_playing(room) || room->round.entrants.count < MAX_ROUND_PLAYERS ||
           call_refuse(call, CODE_ROOM_FULL,
                       "Too many have played in this round; wait for the next.");
}

bool seat_check_suits(struct call *call, const struct player *player,
                      const struct settings *settings)
{
    if (!settings->rated || player_is_account(player))
        return true;
    if (player == call->player)
        return call_refuse(call, CODE_FORBIDDEN, "Rated games are for accounts; register first.");
    return call_refuse(call, CODE_FORBIDDEN, "Rated games are for accounts, and %s is a guest.",
                       player->name);
}

bool seat_read_terms(struct call *call, struct variant *variant, struct settings *settings)
{
    *settings = settings_default();
    return game_json_read_variant(variant, call->args, NULL, &call->refusal) &&
           settings_read(settings, call->args, &call->refusal) &&
           (json_get_bool(call->args, "watch") || seat_check_suits(call, call->player, settings));
}

bool seat_confirm(struct call *call, const struct room *room, size_t team)
{
    json_string(call->reply, "room", room->id);
    json_int(call->reply, "team", (int64_t)team + 1);
    return true;
}

bool seat_take(struct call *call, struct member *member, size_t team)
{
    seat_confirm(call, member->room, team);
    seating_add_person(member, team);
    referee_run(member->room);
    return true;
}
