#include "core/tournaments/boards.h"

#include "base/text.h"
#include "core/lobby/room_create.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/referee/result.h"
#include "core/rooms/seating.h"
#include "core/tournaments/tournament_record.h"
#include "games/play.h"
#include "proto/json_write.h"

struct room *boards_room(const struct tournament *tournament, const struct match *match)
{
    struct room *room =
        match->room[0] ? map_get(&tournament->core->rooms.by_id, match->room) : NULL;
    return room && room->team_count == 2 && strcmp(room->tournament, tournament->id) == 0 ? room
                                                                                          : NULL;
}

struct match *boards_match(const struct tournament *tournament, const struct room *room)
{
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (struct match *match = range.first; match < range.end; match++)
        if (strcmp(match->room, room->id) == 0)
            return boards_room(tournament, match) ? match : NULL;
    return NULL;
}

const struct match *boards_match_of(const struct tournament *tournament, size_t contestant)
{
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++)
        if (!match->over &&
            (match->seats[0].entrant == contestant || match->seats[1].entrant == contestant))
            return match;
    return NULL;
}

bool boards_rating_at_stake(const struct tournament *tournament, const struct match *match,
                            const struct player *player)
{
    const struct room *room = match ? boards_room(tournament, match) : NULL;
    return room && room->settings.rated && room_is_playing(room) &&
           round_all_have_moved(&room->round) && round_team_of(&room->round, player) >= 0;
}

static void count_forfeits(struct tournament *tournament, const struct match_seat *seat)
{
    struct contestant *contestant = tournament_contestant(tournament, seat->entrant);
    int64_t forfeits = seat->forfeited ? contestant->forfeits + 1 : 0;
    if (contestant->withdrawn || forfeits == contestant->forfeits)
        return;
    contestant->forfeits = forfeits;
    contestant->withdrawn = forfeits >= MAX_FORFEITS;
    tournament_save_contestant(tournament, seat->entrant);
}

static void keep_score(struct tournament *tournament, const struct match *match)
{
    tournament_save_match(tournament, match);
    if (!match->over) {
        tournament_touch_lightly(tournament);
        return;
    }
    for (size_t i = 0; i < 2; i++)
        count_forfeits(tournament, &match->seats[i]);
    tournament_touch(tournament);
}

void boards_break_off(struct tournament *tournament, struct match *match)
{
    match->over = true;
    tournament_save_match(tournament, match);
    tournament_touch(tournament);
}

/* How many of the entrant's latest pairings they have forfeited in a row. */
static int64_t run_of_forfeits(const struct tournament *tournament, size_t contestant)
{
    int64_t run = 0;
    const struct match *end = tournament->matches + tournament->match_count;
    for (const struct match *match = tournament->matches; match < end; match++)
        for (size_t i = 0; i < 2 && match->over && !match_is_bye(match); i++)
            if (match->seats[i].entrant == contestant)
                run = match->seats[i].forfeited ? run + 1 : 0;
    return run;
}

/* The count never rises, since coming back has wiped out the forfeits before it. */
static void recount_forfeits(struct tournament *tournament, size_t index)
{
    struct contestant *contestant = tournament_contestant(tournament, index);
    int64_t run = run_of_forfeits(tournament, index);
    if (run >= contestant->forfeits)
        return;
    if (contestant->forfeits >= MAX_FORFEITS && !contestant->removed)
        contestant->withdrawn = false;
    contestant->forfeits = run;
    tournament_save_contestant(tournament, index);
}

void boards_correct(struct tournament *tournament, struct match *match,
                    const int64_t half_points[2])
{
    match_correct(match, half_points, tournament->terms.games);
    tournament_save_match(tournament, match);
    for (size_t i = 0; i < 2 && tournament->status != STATUS_OVER; i++)
        recount_forfeits(tournament, match->seats[i].entrant);
    tournament_touch(tournament);
}

/* The teams that have left the board, or ran out of time without a move. */
static unsigned defaulters(const struct round *round, unsigned winners)
{
    unsigned losers = ~winners & ((1U << round->lineup.count) - 1);
    if (strcmp(round->reason, REASON_ABANDONED) == 0)
        return losers;
    return winners && strcmp(round->reason, REASON_TIMEOUT) == 0 ? losers & ~round->moved : 0;
}

void boards_count_round(struct tournament *tournament, struct match *match, struct room *room)
{
    const struct round *round = &room->round;
    if (strcmp(round->reason, REASON_CLOSED) == 0)
        return;
    unsigned winners = 0;
    for (size_t team = 0; team < 2; team++)
        if (round->place[lineup_side(round->lineup, team)] == 1)
            winners |= 1U << team;
    if (defaulters(round, winners))
        match_forfeit(match, defaulters(round, winners), tournament->terms.games);
    else
        match_score_round(match, winners == 3 ? 0 : winners, tournament->terms.games);
    if (match->over)
        room->rounds_left = 0;
    keep_score(tournament, match);
}

void boards_adopt(const struct tournament *tournament, struct room *room)
{
    room->patience = (struct patience){.ms = tournament->terms.wait_s * SECOND_MS,
                                       .since_ms = room->core->now.ms};
}

/* NULL for a built-in bot, or for someone who is no longer stored. */
static struct player *player_of(struct core *core, const struct competitor *competitor)
{
    struct player *player = competitor->id ? player_find(core, competitor->id) : NULL;
    return player && !player->deleted ? player : NULL;
}

static bool can_be_seated(const struct tournament *tournament, const struct contestant *contestant)
{
    for (size_t i = 0; i < contestant->count && !contestant->withdrawn; i++)
        if (!contestant->members[i].id || player_of(tournament->core, &contestant->members[i]))
            return true;
    return false;
}

static void seat_person(struct room *room, size_t team, struct player *player)
{
    struct member *member = room_add_member(room, player);
    seating_add_person(member, team);
    publish_paired(member, player->session);
}

static void seat_contestant(struct room *room, size_t team, const struct contestant *contestant)
{
    for (size_t i = 0; i < contestant->count; i++) {
        const struct competitor *competitor = &contestant->members[i];
        struct player *player = player_of(room->core, competitor);
        if (!competitor->id)
            seating_add_numbered_bot(room, team, competitor->bot, competitor->bot_number);
        else if (player && !room_find_member(room, player))
            seat_person(room, team, player);
    }
}

static const struct policy *policy_for(const struct tournament *tournament)
{
    return policy_of(tournament->terms.settings.clock.over_days ? POLICY_SLOW_BOARD : POLICY_BOARD);
}

static struct room *make_room(const struct tournament *tournament, const struct match *match)
{
    const struct tournament_terms *terms = &tournament->terms;
    struct settings settings = terms->settings;
    settings.sides = SIDES_SWAP;
    settings.rounds = terms->games > 1 ? terms->games : 0;
    struct room *room =
        room_create(tournament->core, &terms->variant, &settings, policy_for(tournament));
    text_copy(room->tournament, sizeof room->tournament, tournament->id);
    if (tournament->address[0])
        room_set_address(room, tournament->address);
    if (tournament->organiser)
        room_note_host(room, tournament->organiser);
    room->rounds_left = settings.rounds > 0 ? terms->games - match->played : 0;
    room->round.lineup.shift = match->played % 2;
    boards_adopt(tournament, room);
    return room;
}

/* Who plays in a match, in rising order of their claim to a room. */
enum company { ONLY_BOTS, NOBODY_CONNECTED, SOMEONE_CONNECTED };

static enum company company_of(const struct tournament *tournament, const struct match *match)
{
    enum company company = ONLY_BOTS;
    for (size_t team = 0; team < 2; team++) {
        const struct contestant *contestant =
            tournament_contestant(tournament, match->seats[team].entrant);
        for (size_t i = 0; i < contestant->count; i++) {
            const struct player *player = player_of(tournament->core, &contestant->members[i]);
            if (player && player->session)
                return SOMEONE_CONNECTED;
            if (player)
                company = NOBODY_CONNECTED;
        }
    }
    return company;
}

static void count_board(const struct tournament *tournament, const struct match *match,
                        struct board_count *count)
{
    count->live += !policy_for(tournament)->is_slow;
    count->of_bots += company_of(tournament, match) == ONLY_BOTS;
}

void boards_recount(struct tournament *tournament)
{
    tournament->boards = (struct board_count){0};
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++)
        if (boards_room(tournament, match))
            count_board(tournament, match, &tournament->boards);
}

struct board_count boards_taken(const struct tournament *tournament)
{
    struct board_count taken = {0};
    size_t cursor = 0;
    for (const struct tournament *open;
         (open = map_next(&tournament->core->tournaments, &cursor));) {
        taken.live += open->boards.live;
        if (open->boards.of_bots > 0 && strcmp(open->address, tournament->address) == 0)
            taken.of_bots += open->boards.of_bots;
    }
    return taken;
}

/* A board is never evicted, so boards are kept to a share of the rooms, and one evicts another room
 * only for someone who is there to play. */
static bool find_space(const struct tournament *tournament, const struct match *match,
                       const struct board_count *taken)
{
    const struct policy *policy = policy_for(tournament);
    enum company company = company_of(tournament, match);
    size_t share = company == ONLY_BOTS ? BOT_BOARDS_SHARE : BOARDS_SHARE;
    if (!policy->is_slow && taken->live * share >= tournament->core->config.max_rooms)
        return false;
    if (company == ONLY_BOTS && tournament->address[0] &&
        taken->of_bots >= MAX_BOT_BOARDS_BY_ADDRESS)
        return false;
    return room_create_find_space(tournament->core, policy, tournament->address,
                                  company == SOMEONE_CONNECTED);
}

bool boards_open(struct tournament *tournament, struct match *match, struct board_count *taken)
{
    unsigned absent = 0;
    for (size_t i = 0; i < 2; i++)
        if (!can_be_seated(tournament, tournament_contestant(tournament, match->seats[i].entrant)))
            absent |= 1U << i;
    if (absent) {
        match_forfeit(match, absent, tournament->terms.games);
        keep_score(tournament, match);
        return true;
    }
    if (!find_space(tournament, match, taken))
        return false;

    count_board(tournament, match, taken);
    struct room *room = make_room(tournament, match);
    memcpy(match->room, room->id, sizeof match->room);
    tournament_save_match(tournament, match);
    for (size_t team = 0; team < 2; team++)
        seat_contestant(room, team, tournament_contestant(tournament, match->seats[team].entrant));
    referee_start_round(room);
    referee_run(room);
    tournament_touch(tournament);
    return true;
}

/* The room in which the entrant is playing, and their team there; or NULL. */
static struct room *find_board(const struct tournament *tournament, size_t contestant, size_t *team)
{
    const struct match *match = boards_match_of(tournament, contestant);
    if (!match)
        return NULL;
    *team = match->seats[1].entrant == contestant;
    return boards_room(tournament, match);
}

/* A forfeit ends the match, so the room has no later round to rate. */
static void forfeit(struct room *room, size_t team, bool is_removal)
{
    if (!room_is_playing(room))
        return;
    room->settings.rated &= !is_removal;
    result_forfeit(room, 1U << team, REASON_ABANDONED);
}

void boards_unseat_contestant(struct tournament *tournament, size_t contestant, bool is_removal)
{
    size_t team;
    struct room *room = find_board(tournament, contestant, &team);
    if (!room)
        return;
    forfeit(room, team, is_removal);
    referee_run(room);
}

void boards_unseat_competitor(struct tournament *tournament, size_t contestant,
                              const struct competitor *competitor, bool is_removal)
{
    size_t team;
    struct room *room = find_board(tournament, contestant, &team);
    if (!room)
        return;
    struct player *player = player_of(tournament->core, competitor);
    struct member *member = player ? room_find_member(room, player) : NULL;
    struct seat_index place = {0};
    bool is_seated = competitor->id ? member && member->teams >> team & 1
                                    : seating_find(room, competitor->name, &place);
    if (is_seated && room->teams[team].count == 1)
        forfeit(room, team, is_removal);
    if (is_seated && member)
        referee_remove(member, is_removal ? LEFT_BY_KICK : LEFT_BY_CHOICE);
    else if (is_seated)
        seating_remove(room, place.team, place.index);
    referee_run(room);
}
