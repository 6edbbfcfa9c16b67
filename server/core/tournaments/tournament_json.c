#include "core/tournaments/tournament_json.h"

#include "core/referee/room_json.h"
#include "core/tournaments/ranking.h"
#include "proto/json_write.h"

static const char *name_of(const struct tournament *tournament, size_t contestant)
{
    return tournament_contestant(tournament, contestant)->name;
}

static void write_time_to_next(const struct tournament *tournament, struct buf *out)
{
    struct moment now = tournament->core->now;
    int64_t starts_s = tournament->terms.starts_s;
    if (tournament->status == STATUS_WAITING && starts_s)
        json_int(out, "next_ms", MAX(starts_s - now.unix_s, 0) * SECOND_MS);
    else if (tournament->status == STATUS_PLAYING && tournament->next_stage_ms != NEVER)
        json_int(out, "next_ms", MAX(tournament->next_stage_ms - now.ms, 0));
}

void tournament_json_write_entry(const struct tournament *tournament, struct buf *out)
{
    json_string(out, "tournament", tournament->id);
    tournament_terms_write(&tournament->terms, out);
    json_string(out, "status", room_json_status(tournament->status));
    json_string(out, "organiser", tournament->organiser_name);
    json_int(out, "entrants", tournament->entrant_count);
    json_int(out, "stage", tournament->stage);
    if (tournament->stages)
        json_int(out, "stages", tournament->stages);
    write_time_to_next(tournament, out);
    json_flag(out, "cancelled", tournament->cancelled);
    if (tournament->note[0])
        json_string(out, "note", tournament->note);
}

void tournament_json_write_you(const struct tournament *tournament, size_t contestant,
                               struct buf *out)
{
    if (contestant == MATCH_NOBODY)
        return;
    json_string(out, "you", name_of(tournament, contestant));
    json_flag(out, "withdrawn", tournament_contestant(tournament, contestant)->withdrawn);
}

static void write_board(const struct tournament *tournament, const struct match *match,
                        struct buf *out)
{
    json_object(out, NULL);
    json_int(out, "board", match->board);
    if (match->room[0])
        json_string(out, "room", match->room);
    json_array(out, "names");
    for (size_t i = 0; i < 2; i++)
        json_string(out, NULL, name_of(tournament, match->seats[i].entrant));
    json_end_array(out);
    json_array(out, "half_points");
    for (size_t i = 0; i < 2; i++)
        json_int(out, NULL, match_half_points(&match->seats[i]));
    json_end_array(out);
    json_flag(out, "over", match->over);
    json_flag(out, "corrected", match->corrected);
    json_end_object(out);
}

void tournament_json_write_boards(const struct tournament *tournament, int64_t stage,
                                  struct buf *out)
{
    struct match_range range = tournament_stage(tournament, stage);
    const struct match *bye = NULL;
    json_array(out, "boards");
    for (const struct match *match = range.first; match < range.end; match++) {
        if (match_is_bye(match))
            bye = match;
        else
            write_board(tournament, match, out);
    }
    json_end_array(out);
    if (bye)
        json_string(out, "bye", name_of(tournament, bye->seats[0].entrant));
}

static void write_cell(const struct ranking *ranking, struct cross_cell cell, struct buf *out)
{
    static const char *const kinds[] = {
        [CELL_PLAYING] = "playing", [CELL_PLAYED] = "played", [CELL_FORFEIT] = "forfeit",
        [CELL_BYE] = "bye",         [CELL_ABSENT] = "absent",
    };
    json_object(out, NULL);
    json_string(out, "kind", kinds[cell.kind]);
    json_int(out, "half_points", cell.half_points);
    if (cell.match) {
        json_string(out, "opponent", name_of(ranking->tournament, cell.opponent));
        json_int(out, "rank", (int64_t)ranking->ranks[cell.opponent]);
        json_int(out, "board", cell.match->board);
        if (cell.match->room[0])
            json_string(out, "room", cell.match->room);
    }
    json_end_object(out);
}

static void write_contestant(const struct tournament *tournament,
                             const struct contestant *contestant, struct buf *out)
{
    json_string(out, "name", contestant->name);
    if (tournament->terms.settings.team_size > 1) {
        json_array(out, "members");
        for (size_t i = 0; i < contestant->count; i++)
            json_string(out, NULL, contestant->members[i].name);
        json_end_array(out);
    }
    json_flag(out, "bot", contestant->is_program);
    json_flag(out, "withdrawn", contestant->withdrawn);
}

static void write_standing(const struct ranking *ranking, size_t row, struct buf *out)
{
    const struct tournament *tournament = ranking->tournament;
    const struct standing *standing = &ranking->rows[row];
    json_object(out, NULL);
    json_int(out, "rank", (int64_t)row + 1);
    write_contestant(tournament, tournament_contestant(tournament, standing->entrant), out);
    json_int(out, "half_points", standing->half_points);
    json_int(out, "won", standing->tally.won);
    json_int(out, "drawn", standing->tally.drawn);
    json_int(out, "lost", standing->tally.lost);
    json_int(out, "byes", standing->byes);
    json_int(out, "buchholz", standing->buchholz);
    json_int(out, "sonneborn_berger", standing->sonneborn_berger);
    json_array(out, "results");
    for (int64_t stage = 1; stage <= tournament->stage; stage++)
        write_cell(ranking, ranking_cell(ranking, standing->entrant, stage), out);
    json_end_array(out);
    json_end_object(out);
}

void tournament_json_write_standings(const struct tournament *tournament, size_t after,
                                     struct buf *out)
{
    struct ranking ranking = ranking_make(tournament);
    size_t end = ranking_page_end(&ranking, after);
    json_array(out, "standings");
    for (size_t row = after; row < end; row++)
        write_standing(&ranking, row, out);
    json_end_array(out);
    if (end < ranking.count)
        paging_write_next((int64_t)end, out);
    ranking_free(&ranking);
}

/* `event` holds the entry, and is left so. */
static void send_event(const struct tie *tie, struct buf *event,
                       void (*send)(struct session *, const struct buf *))
{
    size_t entry_len = event->len;
    tournament_json_write_you(tie->tournament, tie->contestant, event);
    json_end_message(event);
    send(tie->player->session, event);
    buf_truncate(event, entry_len);
}

static struct buf *begin_event(const struct tournament *tournament)
{
    struct buf *event = session_event(tournament->core, "tournament");
    tournament_json_write_entry(tournament, event);
    return event;
}

void tournament_json_tell(const struct tie *tie)
{
    send_event(tie, begin_event(tie->tournament), session_send);
}

void tournament_json_tell_all(const struct tournament *tournament)
{
    struct buf *event = begin_event(tournament);
    LIST_EACH (struct tie, tie, &tournament->ties, in_tournament)
        send_event(tie, event, session_broadcast);
}
