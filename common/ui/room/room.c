#include "ui/room/room.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/words.h"

struct ui_room *ui_room_new(const char *id)
{
    struct ui_room *room = alloc_zeroed(1, sizeof *room);
    text_copy(room->id, sizeof room->id, id);
    room->learned = -1;
    room->rounds_left = -1;
    return room;
}

struct ui_room *ui_room_snapshot(const struct ui_room *room)
{
    struct ui_room *copy = alloc_copy(room, sizeof *room);
    copy->view = copy->final_view = NULL;
    copy->recent = NULL;
    copy->recent_count = 0;
    copy->legal = copy->notes = (struct buf){0};
    for (struct ui_team *team = copy->teams; team < copy->teams + ROOM_MAX_TEAMS; team++)
        if (team->members)
            team->members = alloc_copy(team->members, team->member_count * sizeof *team->members);
    return copy;
}

void ui_room_free(struct ui_room *room)
{
    if (!room)
        return;
    for (size_t i = 0; i < ROOM_MAX_TEAMS; i++)
        free(room->teams[i].members);
    free(room->view);
    free(room->final_view);
    free(room->recent);
    buf_free(&room->legal);
    buf_free(&room->notes);
    free(room);
}

const char *ui_move_shown(const struct ui_move *move, bool unicode)
{
    bool is_ascii = true;
    for (const char *at = move->label; *at; at++)
        is_ascii &= *at >= ' ' && *at <= '~';
    return *move->label && (unicode || is_ascii) ? move->label : move->text;
}

bool ui_room_may(const struct ui_room *room, const char *request)
{
    return words_index(room->may, request) >= 0;
}

bool ui_room_is_bot(const struct ui_room *room, const char *name)
{
    const struct ui_member *member = ui_room_member(room, name, NULL);
    return member && member->bot;
}

const struct ui_member *ui_team_member(const struct ui_team *team, const char *name)
{
    for (size_t i = 0; i < team->member_count; i++)
        if (words_equal(team->members[i].name, name))
            return &team->members[i];
    return NULL;
}

const struct ui_member *ui_room_member(const struct ui_room *room, const char *name, int *team)
{
    const struct ui_member *member = NULL;
    size_t tried = 0;
    while (!member && tried < room->team_count)
        member = ui_team_member(&room->teams[tried++], name);
    if (team)
        *team = member ? (int)tried : 0;
    return member;
}

int64_t ui_room_clock_ms(const struct ui_room *room, int team, int64_t now_ms)
{
    bool running = room->status == UI_ROOM_PLAYING && team == room->turn_team;
    int64_t left_ms = room->teams[team - 1].clock_ms - (running ? now_ms - room->state_at_ms : 0);
    return MAX(left_ms, 0);
}

int64_t ui_room_rounds_scored(const struct ui_room *room)
{
    int64_t rounds = room->draws;
    for (size_t i = 0; i < room->team_count; i++)
        rounds += room->teams[i].score;
    return rounds;
}

bool ui_room_is_slow(const struct ui_room *room)
{
    return room->terms.clock.days > 0;
}

bool ui_room_has_bots(const struct ui_room *room)
{
    for (size_t i = 0; i < room->team_count; i++)
        for (size_t k = 0; k < room->teams[i].member_count; k++)
            if (room->teams[i].members[k].bot)
                return true;
    return false;
}

bool ui_room_has_empty_team(const struct ui_room *room)
{
    for (size_t i = 0; i < room->team_count; i++)
        if (room->teams[i].member_count == 0)
            return true;
    return false;
}

bool ui_room_is_in_play(const struct ui_room *room)
{
    return room->status == UI_ROOM_PLAYING && room->my_team > 0 &&
           !room->teams[room->my_team - 1].out;
}

size_t ui_room_free_seats(const struct ui_room *room)
{
    size_t size = (size_t)room->terms.team_size;
    size_t free_seats = 0;
    for (size_t i = 0; i < room->team_count; i++)
        free_seats += size - MIN(size, room->teams[i].member_count);
    return free_seats;
}

bool ui_room_has_company(const struct ui_room *room)
{
    size_t people = 0;
    for (const struct ui_team *team = room->teams; team < room->teams + room->team_count; team++)
        for (size_t i = 0; i < team->member_count; i++)
            people += !team->members[i].bot;
    return !room->shared && !room->local && people > (room->my_team > 0 ? 1 : 0);
}

bool ui_room_bot_to_move(const struct ui_room *room)
{
    return room->status == UI_ROOM_PLAYING && ui_room_is_bot(room, room->turn_player);
}

bool ui_room_result_is_fresh(const struct ui_room *room)
{
    return room->status == UI_ROOM_PLAYING && room->rounds_left >= 0 && *room->last_result &&
           room->rounds_left != room->terms.rounds - 1 &&
           (size_t)room->move_count < room->team_count;
}

bool ui_room_wants_vote(const struct ui_room *room)
{
    bool between_rounds =
        room->status == UI_ROOM_OVER || (room->status == UI_ROOM_WAITING && room->round > 0);
    return between_rounds && room->my_team > 0 && !room->voted && room->rounds_left <= 0 &&
           !*room->tournament;
}

bool ui_room_wants_answer(const struct ui_room *room)
{
    if (room->offer == UI_OFFER_NONE || room->status != UI_ROOM_PLAYING || room->my_team == 0)
        return false;
    const struct ui_team *mine = &room->teams[room->my_team - 1];
    return room->shared || (!mine->agreed && !mine->out);
}
