#include "core/requests/seat_checks.h"

#include "core/lobby/room_create.h"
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

static bool check_account(struct call *call, const struct player *player, const char *what)
{
    if (player_is_account(player))
        return true;
    if (player == call->player)
        return call_refuse(call, CODE_FORBIDDEN, "%s are for accounts; register first.", what);
    return call_refuse(call, CODE_FORBIDDEN, "%s are for accounts, and %s is a guest.", what,
                       player->name);
}

bool seat_check_slow(struct call *call, const struct player *player)
{
    return check_account(call, player, "Rounds over days") &&
           room_create_may_be_slow(player, &call->refusal);
}

bool seat_check_suits(struct call *call, const struct player *player,
                      const struct settings *settings)
{
    return (!settings->rated || check_account(call, player, "Rated games")) &&
           (!settings->clock.over_days || seat_check_slow(call, player));
}

bool seat_check_setup(struct call *call, const struct variant *variant,
                      const struct settings *settings)
{
    return !variant->setup[0] || !settings->rated ||
           refuse_field(&call->refusal, CODE_BAD_OPTION, "setup",
                        "A round from a position of its own cannot be rated.");
}

bool seat_check_not_playing_rated(struct call *call, const struct game *game)
{
    LIST_EACH (struct member, member, &call->player->memberships, of_player) {
        const struct room *room = member->room;
        if (member->teams && room_forbids_help(room) && room_is_playing(room) &&
            room->variant.game == game && !room->round.clocks.rule.over_days)
            return call_refuse(
                call, CODE_FORBIDDEN,
                "Not while you play a rated round of that game, or one in a tournament.");
    }
    return true;
}

bool seat_check_plays(struct call *call)
{
    return !call->room->settings.rated || !seating_sits_out(call->member) ||
           call_refuse(call, CODE_FORBIDDEN,
                       "You sit this rated round out; that is for your teammate to decide.");
}

bool seat_read_terms(struct call *call, struct variant *variant, struct settings *settings)
{
    *settings = settings_default();
    if (!game_json_read_variant(variant, call->args, NULL, &call->refusal) ||
        !settings_read(settings, call->args, &call->refusal) ||
        !seat_check_setup(call, variant, settings))
        return false;
    if (!json_get_bool(call->args, "watch"))
        return seat_check_suits(call, call->player, settings);
    return !settings->clock.over_days || seat_check_slow(call, call->player);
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
