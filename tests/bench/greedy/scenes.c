#include "tests/bench/greedy/scenes.h"

#include "tests/bench/greedy/entries.h"

#define CREATE(game) "create 'game':'" game "','manual_start':true"
#define SERIES(game) CREATE(game) ",'rounds':10000"
#define JOIN_TOO "join 'room':'$new','team':2"
#define BOT(team, level) "bot 'room':'$new','team':" #team ",'level':'" level "'"
#define BOT_ROOMS(create, level)                                                                   \
    OWNERS, LINES(create ",'watch':true", BOT(1, level), BOT(2, level)), .laps = ROOMS_BY_OWNER

enum { TEAM_SIZE = 8, SEARCHERS = 4 };

static const struct step {
    enum scene scene;
    struct part part;
} steps[] = {
    {WARM_TABLES,
     {HANDS(FIRST_ACCOUNT, SEARCHERS),
      LINES("create 'game':'chess','manual_start':true", JOIN_TOO, "start 'room':'$new'",
            "hint 'room':'$new'", "analyse 'game':'chess','moves':[],'ms':2000",
            "leave 'room':'$new'")}},
    {LONG_ROUND, {HOST, LINES(CREATE("chess"), JOIN_TOO, "start 'room':'$new'")}},
    {LONG_ROUND, {HOST, LINES("move 'room':'$room','move':'$move'"), .laps = LONG_ROUND_MOVES}},
    {RESIGNED, {HOST, LINES("resign 'room':'$room'", "switch 'room':'$room','team':1")}},
    {BOT_SEATED, {HOST, LINES(BOT(2, "easy"))}},
    {FULL_ROOM, {HOST, LINES("create 'game':'chess','rounds':10000,'team_size':8")}},
    {FULL_ROOM, {TEAMMATES, LINES("join 'room':'$room'")}},
    {WATCHERS, {OTHERS, LINES("watch 'room':'$room'")}},
    {WATCHED_ROOMS, {HOST, LINES(SERIES("chess"), JOIN_TOO), .laps = MAX_ROOMS_BY_PLAYER}},
    {WATCHED_ROOMS, {OTHERS, LINES("watch 'room':'$room'"), .laps = MAX_ROOMS_BY_PLAYER}},
    {STARTED, {HOST, LINES("start 'room':'$room'"), .laps = MAX_ROOMS_BY_PLAYER}},
    {OWN_ROOMS, {GUESTS, LINES(CREATE("chess"), JOIN_TOO)}},
    {OWN_ROUNDS, {GUESTS, LINES("start 'room':'$own'")}},
    {FULL_TEAMS,
     {HANDS(1, PAGE_ROWS),
      LINES(CREATE("crazy-eights") ",'options':{'players':5},'team_size':8,'watch':true")}},
    {FULL_TEAMS,
     {HANDS(1, PAGE_ROWS),
      LINES(BOT(1, "advanced"), BOT(2, "advanced"), BOT(3, "advanced"), BOT(4, "advanced"),
            BOT(5, "advanced")),
      .laps = TEAM_SIZE}},
    {NO_ROOM_LEFT, {OWNERS, LINES(CREATE("chess")), .laps = ROOMS_BY_OWNER}},
    {EASY_BOTS, {BOT_ROOMS(SERIES("chess"), "easy")}},
    {EXPERT_BOTS, {BOT_ROOMS(SERIES("chess"), "expert")}},
    {LEARNER_BOTS, {BOT_ROOMS(SERIES("tictactoe") ",'options':$board", "learner")}},
    {SHORT_CLOCKS,
     {OWNERS, LINES(SERIES("chess") ",'clock':{'per_move':1}", JOIN_TOO), .laps = ROOMS_BY_OWNER}},
    {IGNORING, {GUESTS, LINES("ignore 'name':'$absent'"), .laps = MAX_IGNORED}},
    {SANCTIONS,
     {OPERATOR, LINES("mute 'name':'$absent','reason':'$text'"), .laps = MAX_SANCTIONS - 1}},
    {LARGE_SWISS, {HOST, LINES(NEW_CUP("'format':'swiss','rounds':50"))}},
    {LARGE_SWISS, {OTHERS, LINES(IN_CUP("tournament_join"))}},
    {SWISS_STARTED, {HOST, LINES(IN_CUP("tournament_start"))}},
    {LONG_TABLE, {HOST, LINES(NEW_CUP("'format':'round-robin'"))}},
    {LONG_TABLE, {HANDS(1, MAX_ROUND_ROBIN_ENTRANTS), LINES(IN_CUP("tournament_join"))}},
    {LONG_TABLE, {HOST, LINES(IN_CUP("tournament_start"))}},
    {LONG_TABLE, {HANDS(1, MAX_ROUND_ROBIN_ENTRANTS), LINES(IN_CUP("tournament_leave"))}},
    {BOT_TOURNAMENTS,
     {ORGANISERS,
      LINES("tournament_create 'game':'tictactoe','pause':0,'format':'swiss','rounds':50")}},
    {BOT_TOURNAMENTS,
     {ORGANISERS, LINES("tournament_bot 'tournament':'$own','level':'easy'"),
      .laps = MAX_TOURNAMENT_BOTS}},
    {LOOKING, {OTHERS, LINES("lobby 'on':true")}},
};

void scenes_set(struct mob *mob, unsigned scenes)
{
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (scenes & steps[i].scene)
            mob_play(mob, steps[i].part);
    /* So that the load does not begin behind the events of the set-up. */
    mob_play(mob, (struct part){EVERYONE, LINES("ping")});
}
