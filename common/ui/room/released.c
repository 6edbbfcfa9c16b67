#include "ui/room/released.h"

#include "base/buf.h"
#include "ui/base/json_in.h"
#include "ui/base/limits.h"
#include "ui/base/words.h"

#define IN_ROOMS "'requests':['create','configure']"

/* In these, ' stands for ". */
static const char settings[] =
    "{'settings':["
    "{'name':'team_size','help':'Players on each team','type':'int','min':1,'max':8,"
    "'default':1," IN_ROOMS "},"
    "{'name':'rotation','help':'How teammates take turns','type':'choice',"
    "'choices':['move','round'],'default':'move'," IN_ROOMS "},"
    "{'name':'clock','type':'clock','requests':['create','configure','seek','challenge']},"
    "{'name':'rounds','help':'How many to play in a row','type':'int','min':1,'max':10000,"
    "'default':0," IN_ROOMS "},"
    "{'name':'sides','help':'Between rounds','type':'choice','choices':['auto','swap','keep'],"
    "'default':'auto'," IN_ROOMS "},"
    "{'name':'manual_start','type':'bool','default':false," IN_ROOMS "},"
    "{'name':'private','help':'Only those who have the code can enter','type':'bool',"
    "'default':false,'requests':['create']},"
    "{'name':'rated','help':'Counts for ratings','type':'bool','default':false,"
    "'requests':['create','seek','challenge']}]}";

/* Everything is offered, and the server refuses what it must. */
static const char may_while_playing[] =
    "{'may':{'player':['resign','draw','takeback'],'mover':['move','hint']}}";
static const char may_between_rounds[] =
    "{'may':{'anyone':['join','review'],'player':['switch'],'host':['start','configure','bot']}}";

static const char *const endings[][2] = {
    {"line", "with a line"},       {"full", "on a full board"},   {"resigned", "by resignation"},
    {"timeout", "on time"},        {"abandoned", "by forfeit"},   {"agreed", "by agreement"},
    {"checkmate", "by checkmate"}, {"stalemate", "by stalemate"},
};

static void add_member(cJSON *object, const char *quoted)
{
    struct buf text = {0};
    for (; *quoted; quoted++)
        buf_add_char(&text, (char)(*quoted == '\'' ? '"' : *quoted));
    cJSON *holder = json_read(text.data, text.len, NULL);
    cJSON *member = cJSON_DetachItemViaPointer(holder, holder->child);
    cJSON_AddItemToObject(object, member->string, member);
    cJSON_Delete(holder);
    buf_free(&text);
}

static cJSON *first_in(cJSON *object, const char *key)
{
    cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    return member ? member->child : NULL;
}

static void complete_games(cJSON *reply)
{
    add_member(reply, settings);
    cJSON_AddTrueToObject(reply, "first_release");
    for (cJSON *game = first_in(reply, "games"); game; game = game->next)
        for (cJSON *option = first_in(game, "options"); option; option = option->next)
            if (words_index("rows cols", json_get_string(option, "name", "")) >= 0 &&
                words_equal(json_get_string(json_first(game, "options"), "name", ""), "size"))
                cJSON_AddStringToObject(option, "follows", "size");
}

/* Only built-in bots have spaces in their names. */
static void complete_bots(cJSON *object, const char *teams_key)
{
    cJSON *bots = cJSON_AddArrayToObject(object, "bots");
    JSON_IN_EACH (team, object, teams_key, ROOM_MAX_TEAMS) {
        const cJSON *name = cJSON_IsArray(team) ? team->child : json_first(team, "players");
        for (; name; name = name->next)
            if (cJSON_IsString(name) && strchr(name->valuestring, ' '))
                cJSON_AddItemToArray(bots, cJSON_CreateString(name->valuestring));
    }
}

static void complete_result(cJSON *result)
{
    const char *reason = json_get_string(result, "reason", "");
    struct buf how = {0};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (words_equal(reason, endings[i][0]))
            buf_add_text(&how, endings[i][1]);
    if (how.len == 0 && *reason)
        buf_printf(&how, "(%s)", reason);
    for (size_t i = 0; i < how.len; i++)
        if (how.data[i] == '_')
            how.data[i] = ' ';
    cJSON_AddStringToObject(result, "how", buf_text(&how));
    buf_free(&how);
    if (words_equal(reason, "full"))
        cJSON_AddStringToObject(result, "sentence", "The board is full: it is a stalemate.");
    if (!json_first(result, "winners") && words_index("abandoned closed", reason) >= 0)
        cJSON_AddTrueToObject(result, "void");
}

static void complete_round(cJSON *round)
{
    cJSON *result = cJSON_GetObjectItemCaseSensitive(round, "result");
    if (cJSON_IsObject(result))
        complete_result(result);
    if (json_first(round, "players"))
        complete_bots(round, "players");
}

void released_complete(cJSON *message)
{
    if (json_get(message, "levels"))
        complete_games(message);
    if (words_equal(json_get_string(message, "type", ""), "room")) {
        bool playing = words_equal(json_get_string(message, "status", ""), "playing");
        add_member(message, playing ? may_while_playing : may_between_rounds);
        complete_bots(message, "teams");
    }
    complete_round(message);
    for (cJSON *round = first_in(message, "rounds"); round; round = round->next)
        complete_round(round);
}
