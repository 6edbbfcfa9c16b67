/* Tries every request as every role. A request that is not in the table below fails the test. */
#include "core/requests/table.h"
#include "tests/support/scene.h"

/* All but the first two have accounts. The player and the host are teammates, so that either can be
 * the one to move. */
enum who { STRANGER, GUEST, OUTSIDER, SPECTATOR, PLAYER, HOST, OPERATOR, WHO_COUNT };

static const char *const names[] = {"stranger", "guest", "outsider", "spectator",
                                    "player",   "host",  "operator"};

enum {
    EVERYONE = (1 << WHO_COUNT) - 1,
    STRANGERS = 1 << STRANGER,
    USERS = EVERYONE & ~STRANGERS,
    GUESTS = 1 << GUEST,
    ACCOUNTS = USERS & ~GUESTS,
    HOSTS = 1 << HOST,
    SEATED = 1 << PLAYER | HOSTS,
    MEMBERS = 1 << SPECTATOR | SEATED,
    OPERATORS = 1 << OPERATOR,
    ORGANISERS = HOSTS | OPERATORS, /* the host organises the tournament too */
};

enum moment_of_round { AT_START, DURING, AFTER, OFFERED, CUP_BEGUN };

struct permission {
    const char *type;
    unsigned allowed;
    enum moment_of_round when;
    const char *members; /* '@' is the room, '#' a token, '$' a seek and '%' a tournament */
};

#define ROOM ",'room':'@'"
#define CUP ",'tournament':'%'"
#define PASSWORD ",'password':'" SCENE_PASSWORD "'"
#define GAME "," TICTACTOE

static const struct permission permissions[] = {
    {"ping", EVERYONE, DURING, ""},
    {"games", EVERYONE, DURING, ""},
    {"login", STRANGERS, DURING, ",'name':'new'"},
    {"resume", STRANGERS, DURING, ",'token':'#'"},
    {"logout", USERS, DURING, ""},
    {"register", GUESTS, DURING, PASSWORD},
    {"password", ACCOUNTS, DURING, ",'old':'" SCENE_PASSWORD "'" PASSWORD},
    {"unregister", ACCOUNTS & ~OPERATORS, DURING, PASSWORD},
    {"rooms", USERS, DURING, ""},
    {"lobby", USERS, DURING, ",'on':true"},
    {"create", USERS, DURING, GAME},
    {"join", USERS & ~SEATED, DURING, ROOM},
    {"watch", USERS, DURING, ROOM},
    {"switch", SEATED, AFTER, ROOM ",'team':2"},
    {"leave", MEMBERS, DURING, ROOM},
    {"bot", HOSTS, AFTER, ROOM ",'team':2,'level':'easy'"},
    {"start", HOSTS, AFTER, ROOM},
    {"stop", HOSTS, DURING, ROOM},
    {"configure", HOSTS, AFTER, ROOM ",'game':'connect4'"},
    {"kick", HOSTS, DURING, ROOM ",'name':'spectator'"},
    {"swap", HOSTS, AFTER, ROOM ",'name':'rival'"},
    {"move", SEATED, DURING, ROOM ",'move':'c3'"},
    {"resign", SEATED, DURING, ROOM},
    {"abort", SEATED, AT_START, ROOM},
    {"again", SEATED, AFTER, ROOM},
    {"draw", SEATED, DURING, ROOM},
    {"takeback", SEATED, OFFERED, ROOM},
    {"decline", SEATED, OFFERED, ROOM},
    {"hint", SEATED, DURING, ROOM},
    {"say", USERS, DURING, ",'text':'hi'"},
    {"say", MEMBERS, DURING, ROOM ",'text':'hi'"},
    {"say", SEATED, DURING, ROOM ",'text':'hi','team_only':true"},
    {"tell", USERS, DURING, ",'name':'rival','text':'hi'"},
    {"ignore", USERS, DURING, ",'name':'rival'"},
    {"unignore", USERS, DURING, ",'name':'rival'"},
    {"who", USERS, DURING, ""},
    {"challenge", USERS, DURING, ",'name':'rival'" GAME},
    {"challenge", ACCOUNTS, DURING, ",'name':'rival','rated':true" GAME},
    {"seek", USERS, DURING, GAME},
    {"seek", ACCOUNTS, DURING, GAME ",'rated':true"},
    {"seeks", USERS, DURING, ""},
    {"take", USERS, DURING, ",'seek':'$'"},
    {"unseek", USERS, DURING, ""},
    {"history", USERS, DURING, ROOM},
    {"export", USERS, DURING, ROOM},
    {"review", USERS, AFTER, ROOM},
    {"past", USERS, DURING, ""},
    {"analyse", USERS, DURING, GAME ",'moves':[]"},
    {"stats", USERS, DURING, GAME},
    {"profile", USERS, DURING, ""},
    {"leaders", USERS, DURING, GAME},
    {"tournament_create", USERS, DURING, GAME ",'format':'round-robin'"},
    {"tournaments", USERS, DURING, ""},
    {"tournament", USERS, DURING, CUP},
    {"tournament_join", USERS, DURING, CUP},
    {"tournament_follow", USERS, DURING, CUP ",'on':true"},
    {"tournament_export", USERS, DURING, CUP ",'format':'csv'"},
    {"tournament_leave", ORGANISERS, DURING, CUP ",'name':'rival'"},
    {"tournament_bot", ORGANISERS, DURING, CUP ",'level':'easy'"},
    {"tournament_start", ORGANISERS, DURING, CUP},
    {"tournament_cancel", ORGANISERS, DURING, CUP},
    {"tournament_result", ORGANISERS, CUP_BEGUN, CUP ",'stage':1,'board':1,'half_points':[1,1]"},
    {"mute", OPERATORS, DURING, ",'name':'rival'"},
    {"ban", OPERATORS, DURING, ",'name':'rival'"},
    {"unmute", OPERATORS, DURING, ",'name':'pest'"},
    {"unban", OPERATORS, DURING, ",'name':'pest'"},
    {"sanctions", OPERATORS, DURING, ""},
    {"disconnect", OPERATORS, DURING, ",'name':'rival'"},
    {"reset", OPERATORS, DURING, ",'name':'rival'"},
    {"grant", OPERATORS, DURING, ",'name':'rival'"},
    {"revoke", OPERATORS, DURING, ",'name':'rival'"},
    {"close", OPERATORS, DURING, ROOM},
    {"announce", OPERATORS, DURING, ",'text':'hi'"},
};

struct cast {
    struct peer *as[WHO_COUNT];
    struct peer *rival;
    const char *room, *seek, *cup;
};

static struct cast gather(struct stage *stage)
{
    struct cast cast = {.rival = scene_account(stage, "rival")};
    cast.as[STRANGER] = stage_connect(stage, STAGE_ADDRESS);
    cast.as[GUEST] = scene_guest(stage, names[GUEST]);
    for (enum who who = OUTSIDER; who < OPERATOR; who++)
        cast.as[who] = scene_account(stage, names[who]);
    cast.as[OPERATOR] = scene_operator(stage, names[OPERATOR]);
    peer_ok(cast.as[OPERATOR], "{'type':'mute','name':'pest'}");
    peer_ok(cast.as[OPERATOR], "{'type':'ban','name':'pest'}");

    cast.room = scene_room(cast.as[HOST], TICTACTOE ",'team_size':2,'rounds':2");
    scene_join(cast.as[PLAYER], cast.room, 1);
    scene_join(cast.rival, cast.room, 2);
    scene_do(cast.as[SPECTATOR], "watch", cast.room);
    scene_do(cast.as[HOST], "start", cast.room);
    peer_ok(cast.rival, "{'type':'seek','game':'chess'}");
    cast.seek =
        json_get_string(json_first(peer_ok(cast.rival, "{'type':'seeks'}"), "seeks"), "seek", "");
    const cJSON *made =
        peer_ok(cast.as[HOST], "{'type':'tournament_create'," TICTACTOE ",'format':'round-robin'}");
    cast.cup = json_get_string(made, "tournament", "");
    peer_ok(cast.rival, "{'type':'tournament_join','tournament':'%s'}", cast.cup);
    peer_ok(scene_guest(stage, "entrant"), "{'type':'tournament_join','tournament':'%s'}",
            cast.cup);
    return cast;
}

static void reach(struct stage *stage, const struct cast *cast, enum moment_of_round when,
                  enum who who)
{
    if ((who == PLAYER && when != AT_START) || when == OFFERED)
        scene_play(stage, cast->room, "a1,a2");
    if (when == OFFERED)
        scene_do(cast->rival, "takeback", cast->room);
    if (when == CUP_BEGUN) {
        peer_ok(cast->as[HOST], "{'type':'tournament_start','tournament':'%s'}", cast->cup);
        stage_pass(stage, 1);
    }
    if (when == AFTER) {
        scene_do(cast->as[HOST], "stop", cast->room);
        scene_do(cast->rival, "resign", cast->room);
    }
}

static const char *expected_code(const struct permission *permission, enum who who)
{
    if (permission->allowed >> who & 1)
        return "ok";
    return who == STRANGER ? "not_logged_in" : "forbidden";
}

static void try_as(const struct permission *permission, enum who who)
{
    struct stage *stage = stage_open(1);
    struct cast cast = gather(stage);
    reach(stage, &cast, permission->when, who);

    struct buf members = {0};
    for (const char *at = permission->members; *at; at++)
        if (*at == '@' || *at == '#')
            buf_add_text(&members, *at == '@' ? cast.room : cast.rival->token);
        else if (*at == '$' || *at == '%')
            buf_add_text(&members, *at == '$' ? cast.seek : cast.cup);
        else
            buf_add_char(&members, *at);
    const cJSON *reply =
        peer_request(cast.as[who], "{'type':'%s'%s}", permission->type, buf_text(&members));
    if (strcmp(json_get_string(reply, "code", "ok"), expected_code(permission, who)) != 0)
        stop_test("%s%s as %s: %s", permission->type, permission->members, names[who],
                  json_get_string(reply, "message", "accepted"));
    buf_free(&members);
    stage_close(stage);
}

TEST(each_role_may_do_what_the_table_says_and_no_more)
{
    for (size_t i = 0; i < COUNT_OF(permissions); i++)
        for (enum who who = 0; who < WHO_COUNT; who++)
            try_as(&permissions[i], who);
}

TEST(every_request_is_in_the_table)
{
    for (size_t row = 0; request_at(request_table, row); row++) {
        size_t i = 0;
        while (i < COUNT_OF(permissions) &&
               strcmp(permissions[i].type, request_at(request_table, row)->name) != 0)
            i++;
        if (i == COUNT_OF(permissions))
            stop_test("say here who may use \"%s\"", request_at(request_table, row)->name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_role_may_do_what_the_table_says_and_no_more),
        cmocka_unit_test(every_request_is_in_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
