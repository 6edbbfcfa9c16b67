#include "tests/support/contest.h"

#include <stdio.h>

const cJSON *contest_do(const struct contest *contest, struct peer *peer, const char *type,
                        const char *members)
{
    return peer_ok(peer, "{'type':'%s','tournament':'%s'%s%s}", type, contest->id,
                   members[0] ? "," : "", members);
}

const cJSON *contest_refused(const struct contest *contest, struct peer *peer, const char *code,
                             const char *type, const char *members)
{
    return peer_refused(peer, code, "{'type':'%s','tournament':'%s'%s%s}", type, contest->id,
                        members[0] ? "," : "", members);
}

struct contest contest_create(struct stage *stage, const char *terms, size_t entrants)
{
    struct peer *(*arrive)(struct stage *, const char *) =
        strstr(terms, "'rated'") || strstr(terms, "'days'") ? scene_account : scene_guest;
    struct contest contest = {.stage = stage, .organiser = arrive(stage, "org"), .count = entrants};
    contest.id = json_get_string(
        peer_ok(contest.organiser, "{'type':'tournament_create',%s}", terms), "tournament", "");
    for (size_t i = 0; i < entrants; i++) {
        char name[2 * NAME_MAX_LEN];
        snprintf(name, sizeof name, "p%zu", i);
        contest.entrants[i] = arrive(stage, name);
        contest_do(&contest, contest.entrants[i], "tournament_join", "");
    }
    return contest;
}

struct contest contest_start(struct stage *stage, const char *terms, size_t entrants)
{
    struct contest contest = contest_create(stage, terms, entrants);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    return contest;
}

void contest_restart(struct contest *contest, int64_t down_ms)
{
    bool was_there[CONTEST_MAX_ENTRANTS] = {0};
    for (size_t i = 0; i < contest->count; i++)
        was_there[i] = !contest->entrants[i]->stream.ended;
    stage_restart(contest->stage, down_ms);
    contest->organiser = scene_resume(contest->stage, contest->organiser);
    for (size_t i = 0; i < contest->count; i++)
        if (was_there[i])
            contest->entrants[i] = scene_resume(contest->stage, contest->entrants[i]);
}

const cJSON *contest_view(const struct contest *contest)
{
    return contest_do(contest, contest->organiser, "tournament", "");
}

const cJSON *contest_standing(const struct contest *contest, const char *name)
{
    for (const cJSON *row = json_first(contest_view(contest), "standings"); row; row = row->next)
        if (strcmp(json_get_string(row, "name", ""), name) == 0)
            return row;
    stop_test("%s is not in the standings", name);
}

const char *contest_board(const struct peer *peer)
{
    return json_get_string(peer_latest(peer, "state"), "room", "");
}

bool contest_move(struct peer *peer)
{
    const cJSON *legal = json_first(peer_latest(peer, "state"), "legal");
    if (!legal || peer->stream.ended)
        return false;
    peer_ok(peer, "{'type':'move','room':'%s','move':'%s'}", contest_board(peer),
            legal->valuestring);
    return true;
}

void contest_play(const struct contest *contest)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (size_t i = 0; i < contest->count; i++)
            moved |= contest_move(contest->entrants[i]);
    }
}

void contest_export(const struct contest *contest, const char *format, struct buf *text)
{
    struct buf members = {0};
    const char *next = NULL;
    do {
        buf_clear(&members);
        buf_printf(&members, "'format':'%s'", format);
        if (next)
            buf_printf(&members, ",'after':'%s'", next);
        const cJSON *page =
            contest_do(contest, contest->organiser, "tournament_export", members.data);
        buf_add_text(text, json_get_string(page, "text", ""));
        next = json_get_string(page, "next", NULL);
    } while (next);
    buf_free(&members);
}
