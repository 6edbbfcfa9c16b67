#include "tests/bench/greedy/entries.h"

#include "base/util.h"
#include "core/api/limits.h"

#define IN_ROOM(type) type " 'room':'$room'"
#define RESUME "resume 'token':'$token'"
#define MOVE(text) IN_ROOM("move") ",'move':'" text "'"
#define SEEK "seek 'game':'crazy-eights','options':{'players':5}"
#define START_ALL OWNERS, LINES("start 'room':'$own'"), .laps = ROOMS_BY_OWNER
#define BOTS_MOVE .event = "\"mover\":", .events = 100

/* As often as the burst of an address's chat rate allows, which also counts offers. */
enum { OFFERS = 480 };

static const struct entry entries[] = {
    /* Playing. */
    {"move", .scenes = WATCHED_ROOMS | STARTED,
     .load = {HOST, LINES(MOVE("f3"), MOVE("e5"), MOVE("g4"), MOVE("Qh4"))}},
    {"start+stop+resign", .scenes = WATCHED_ROOMS,
     .load = {HOST, LINES(IN_ROOM("start"), IN_ROOM("stop"), IN_ROOM("resign"))}},
    {"abort", .scenes = WATCHED_ROOMS, .load = {HOST, LINES(IN_ROOM("start"), IN_ROOM("abort"))}},
    {"again", .scenes = WATCHED_ROOMS | STARTED,
     .load = {HOST, LINES(IN_ROOM("stop"), IN_ROOM("resign"), IN_ROOM("again"))}},
    /* A new connection may make new offers. */
    {"takeback", .scenes = LONG_ROUND | WATCHERS,
     .load = {HOST, LINES(REDIAL, RESUME, IN_ROOM("takeback"), MOVE("$last")), .laps = OFFERS}},
    {"draw+decline", .scenes = FULL_ROOM | WATCHERS,
     .load = {TEAMMATES, LINES(IN_ROOM("draw"), IN_ROOM("decline")),
              .may_get = "rate_limited forbidden"}},

    /* Who you are. */
    {"ping", .load = {EVERYONE, LINES("ping 'id':'$longest'")}},
    {"games", .load = {EVERYONE, LINES("games")}},
    {"login+logout", .scenes = WATCHED_ROOMS | STARTED,
     .load = {GUESTS, LINES("logout", "login 'name':'$me'"),
              .may_get = "rate_limited not_logged_in"}},
    {"login-accounts", .hashes = true,
     .load = {ACCOUNTS, LINES("logout", "login 'name':'$me','password':'$password'")}},
    {"resume", .scenes = WATCHED_ROOMS | STARTED,
     .load = {HOST, LINES(REDIAL, RESUME), .laps = 1000}},
    {"register", .hashes = true,
     .load = {GUESTS, LINES("register 'password':'$password'"), .laps = 1,
              .may_get = "rate_limited"}},
    {"password", .hashes = true,
     .load = {ACCOUNTS, LINES("password 'old':'$password','password':'$password'")}},
    {"unregister", .scenes = WATCHED_ROOMS | STARTED, .hashes = true,
     .load = {ACCOUNTS, LINES("unregister 'password':'$password'"), .laps = 1}},

    /* Rooms. */
    {"rooms", .scenes = FULL_TEAMS, .load = {EVERYONE, LINES("rooms")}},
    {"lobby", .scenes = NO_ROOM_LEFT,
     .load = {EVERYONE, LINES("lobby 'on':true", "lobby 'on':false")}},
    {"create", .scenes = LOOKING | MENUS,
     .load = {GUESTS, LINES("create 'game':'chess'", "leave 'room':'$new'")}},
    {"join+leave", .scenes = LONG_ROUND | RESIGNED,
     .load = {OTHERS, LINES(IN_ROOM("join"), IN_ROOM("leave")), .may_get = "room_full forbidden"}},
    {"watch", .scenes = WATCHED_ROOMS | STARTED | MENUS,
     .load = {OTHERS, LINES(IN_ROOM("leave"), IN_ROOM("watch"))}},
    {"switch", .scenes = LONG_ROUND | RESIGNED | WATCHERS,
     .load = {HOST, LINES(IN_ROOM("switch") ",'team':2", IN_ROOM("switch") ",'team':1")}},
    {"bot+kick", .scenes = LONG_ROUND | RESIGNED | WATCHERS,
     .load = {HOST, LINES(IN_ROOM("bot") ",'team':2,'level':'easy'",
                          IN_ROOM("kick") ",'name':'easy bot'")}},
    {"swap", .scenes = LONG_ROUND | RESIGNED | BOT_SEATED | WATCHERS,
     .load = {HOST, LINES(IN_ROOM("swap") ",'name':'easy bot'")}},
    {"configure", .scenes = OWN_ROOMS | LOOKING | MENUS,
     .load = {GUESTS, LINES("configure 'room':'$own','team_size':2",
                            "configure 'room':'$own','team_size':1")}},
    {"configure-long", .scenes = LONG_ROUND | RESIGNED | WATCHERS,
     .load = {HOST,
              LINES(IN_ROOM("configure") ",'team_size':2", IN_ROOM("configure") ",'team_size':1")}},

    /* Finding a game, and talk. */
    {"who", .scenes = WATCHED_ROOMS, .load = {EVERYONE, LINES("who")}},
    /* One each is nearly all that an address's chat rate allows. */
    {"challenge",
     .load = {GUESTS, LINES("challenge 'name':'$other','game':'chess'", "leave 'room':'$new'"),
              .laps = 1}},
    {"seek", .scenes = NO_ROOM_LEFT | IGNORING, .load = {GUESTS, LINES(SEEK), .laps = 1}},
    {"unseek", .scenes = NO_ROOM_LEFT | IGNORING, .load = {GUESTS, LINES("unseek", SEEK)}},
    {"seeks+take", .scenes = NO_ROOM_LEFT | IGNORING,
     .load = {GUESTS, LINES(SEEK, "seeks", "take 'seek':'$seek'"), .may_get = "stale forbidden"}},
    {"say", .scenes = IGNORING | MENUS,
     .load = {EVERYONE, LINES("say 'text':'$text'"), .may_get = "rate_limited"}},
    {"tell",
     .load = {EVERYONE, LINES("tell 'name':'$other','text':'$text'"), .may_get = "rate_limited"}},
    {"tell-offline",
     .load = {EVERYONE, LINES("tell 'name':'$account','text':'$text','offline':true"),
              .may_get = "rate_limited too_many"}},
    {"ignore+unignore", .scenes = IGNORING,
     .load = {GUESTS, LINES("unignore 'name':'$absent'", "ignore 'name':'$absent'"),
              .laps = MAX_IGNORED}},

    /* Looking back, and advice. */
    {"history", .scenes = LONG_ROUND, .load = {EVERYONE, LINES(IN_ROOM("history") ",'at':3100")}},
    {"history-archive",
     .load = {EVERYONE, LINES("history 'room':'chess'"), .answer = "no_such_room"}},
    {"export", .scenes = LONG_ROUND, .load = {EVERYONE, LINES(IN_ROOM("export"))}},
    {"past", .load = {ACCOUNTS, LINES("past")}},
    /* It finds nothing, in a scan of the whole archive, which gives way to other queries. */
    {"past-by-game", .load = {HANDS(0, PAGE_ROWS), LINES("past 'game':'draughts'")}},
    {"stats", .load = {EVERYONE, LINES("stats 'game':'tictactoe','by':'all'")}},
    {"profile", .load = {EVERYONE, LINES("profile 'name':'$account'")}},
    {"leaders", .load = {EVERYONE, LINES("leaders 'game':'chess'")}},
    {"hint", .scenes = WARM_TABLES | OWN_ROOMS | OWN_ROUNDS,
     .load = {GUESTS, LINES("hint 'room':'$own'"), .may_get = "rate_limited"}},
    {"analyse", .scenes = WARM_TABLES,
     .load = {EVERYONE,
              LINES("analyse 'game':'gomoku','options':{'size':19},'moves':['j10'],'ms':5000")}},
    /* As many as an address's jobs have room for: a reply waits behind any more. */
    {"review", .scenes = WARM_TABLES | LONG_ROUND | RESIGNED,
     .load = {HANDS(0, HAND_COUNT / 2), LINES(IN_ROOM("review"))}},

    /* Tournaments. */
    {"tournament_create+tournament_cancel",
     .load = {GUESTS,
              LINES(NEW_CUP("'format':'round-robin'"), "tournament_cancel 'tournament':'$new'"),
              .may_get = "rate_limited too_many no_such_tournament forbidden"}},
    {"tournaments", .scenes = BOT_TOURNAMENTS, .load = {EVERYONE, LINES("tournaments")}},
    {"tournament", .scenes = LARGE_SWISS | SWISS_STARTED,
     .load = {EVERYONE, LINES(IN_CUP("tournament"))}},
    {"tournament-over", .scenes = LONG_TABLE, .load = {EVERYONE, LINES(IN_CUP("tournament"))}},
    {"tournament_leave+tournament_join", .scenes = LARGE_SWISS,
     .load = {OTHERS, LINES(IN_CUP("tournament_leave"), IN_CUP("tournament_join"))}},
    {"tournament_follow", .scenes = LARGE_SWISS,
     .load = {EVERYONE, LINES(IN_CUP("tournament_follow") ",'on':true",
                              IN_CUP("tournament_follow") ",'on':false")}},
    {"tournament_bot", .scenes = LARGE_SWISS,
     .load = {HOST, LINES(IN_CUP("tournament_bot") ",'level':'easy'",
                          IN_CUP("tournament_leave") ",'name':'easy bot'")}},
    {"tournament_start-large", .scenes = LARGE_SWISS,
     .load = {HOST, LINES(IN_CUP("tournament_start")), .laps = 1, .event = "\"paired\"",
              .events = HAND_COUNT - 2}},
    {"tournament_start-bots", .scenes = BOT_TOURNAMENTS,
     .load = {ORGANISERS, LINES("tournament_start 'tournament':'$own'"), .laps = 1,
              .event = "\"stage\":2,", .events = 1}},
    {"tournament_result", .scenes = LONG_TABLE,
     .load = {HOST, LINES(IN_CUP("tournament_result") ",'stage':1,'board':1,'half_points':[1,1]"),
              .may_get = "forbidden"}},
    {"tournament_export-csv", .scenes = LONG_TABLE,
     .load = {EVERYONE, LINES(IN_CUP("tournament_export") ",'format':'csv'")}},
    /* A page takes a query for each round, so with every hand none would be answered in time. */
    {"tournament_export-rounds", .scenes = LONG_TABLE,
     .load = {HANDS(0, PAGE_ROWS), LINES(IN_CUP("tournament_export") ",'format':'rounds'")}},

    /* Operators. */
    {"mute+unmute", .scenes = SANCTIONS,
     .load = {OPERATOR, LINES("mute 'name':'$other','reason':'$text'", "unmute 'name':'$other'")}},
    {"ban+unban", .scenes = WATCHED_ROOMS | STARTED | SANCTIONS,
     .load = {OPERATOR, LINES("ban 'name':'$other','reason':'$text'", "unban 'name':'$other'"),
              .may_get = "banned"}},
    {"sanctions", .scenes = SANCTIONS, .load = {OPERATOR, LINES("sanctions")}},
    {"disconnect", .scenes = WATCHED_ROOMS | STARTED,
     .load = {OPERATOR, LINES("disconnect 'name':'$other'"), .laps = HAND_COUNT - 1,
              .may_get = "kicked"}},
    {"reset", .hashes = true,
     .load = {OPERATOR, LINES("reset 'name':'$account'"), .may_get = "kicked"}},
    {"grant+revoke",
     .load = {OPERATOR, LINES("grant 'name':'$account'", "revoke 'name':'$account'")}},
    {"close", .scenes = WATCHED_ROOMS | STARTED | MENUS,
     .load = {OPERATOR, LINES(IN_ROOM("close")), .laps = MAX_ROOMS_BY_PLAYER}},
    {"announce", .scenes = MENUS, .load = {OPERATOR, LINES("announce 'text':'$text'")}},

    /* Loads that are no single request. */
    {"bots-easy", .scenes = EASY_BOTS, .load = {START_ALL, BOTS_MOVE}},
    {"bots-expert", .scenes = WARM_TABLES | EXPERT_BOTS, .load = {START_ALL, BOTS_MOVE}},
    {"bots-learner", .scenes = LEARNER_BOTS, .load = {START_ALL, BOTS_MOVE}},
    {"clocks", .scenes = SHORT_CLOCKS,
     .load = {START_ALL, .event = "\"reason\":\"timeout\"", .events = MAX_ROOMS_BY_ADDRESS}},
    {"unread-replies", .traffic = UNREAD_REQUESTS, .load = {EVERYONE, LINES("games")}},
    {"unread-chat", .traffic = UNREAD_REQUESTS,
     .load = {EVERYONE, LINES("say 'text':'$text'"), .may_get = "rate_limited"}},
    {"redial",
     .load = {EVERYONE, LINES(REDIAL, "ping"), .laps = 200, .may_get = "rate_limited too_many"}},
    {"typing", .traffic = TYPING},
    {"handshakes", .traffic = HANDSHAKES},
};

const struct entry *entries_at(size_t index)
{
    return index < COUNT_OF(entries) ? &entries[index] : NULL;
}
