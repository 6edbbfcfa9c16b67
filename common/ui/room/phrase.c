#include "ui/room/phrase.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/time_units.h"
#include "ui/base/words.h"
#include "ui/room/view.h"

static void capitalise(struct buf *out, size_t at)
{
    if (at < out->len && out->data[at] >= 'a' && out->data[at] <= 'z')
        out->data[at] = (char)toupper((unsigned char)out->data[at]);
}

void phrase_begin_sentence(struct buf *out, size_t start)
{
    if (words_start_with(buf_text(out) + start, "the "))
        capitalise(out, start);
}

void phrase_side(const char *side, struct buf *out)
{
    size_t start = out->len;
    buf_add_text(out, side);
    capitalise(out, start);
}

void phrase_person(const char *name, bool bot, struct buf *out)
{
    bool numbered = *name && isdigit((unsigned char)name[strlen(name) - 1]);
    buf_printf(out, "%s%s", bot && !numbered ? "the " : "", name);
}

static const char *list_separator(size_t index, size_t count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

void phrase_team(const struct ui_room *room, int team, struct buf *out)
{
    size_t count = team > 0 ? room->teams[team - 1].member_count : 0;
    if (count == 0) {
        buf_printf(out, "Team %d", team);
        return;
    }
    const struct ui_member *members = room->teams[team - 1].members;
    if (room->shared && !room->local && !members[0].bot) {
        buf_printf(out, "Player %d", team);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        buf_add_text(out, list_separator(i, count));
        phrase_person(members[i].name, members[i].bot, out);
    }
}

static void add_member(const struct ui_member *member, int64_t now_ms, struct buf *out)
{
    buf_add_text(out, member->name);
    if (member->rating > 0)
        buf_printf(out, " (%d%s)", member->rating, member->provisional ? "?" : "");
    if (member->away) {
        buf_add_text(out, " (away for ");
        phrase_duration(now_ms - member->away_since_ms, out);
        buf_add_char(out, ')');
    }
}

void phrase_lineup(const struct ui_room *room, int team, int64_t now_ms, struct buf *out)
{
    const struct ui_team *seats = &room->teams[team - 1];
    buf_printf(out, "Team %d (", team);
    phrase_side(seats->side, out);
    buf_add_text(out, "): ");
    for (size_t i = 0; i < seats->member_count; i++) {
        buf_add_text(out, i > 0 ? ", " : "");
        add_member(&seats->members[i], now_ms, out);
    }
    int free_seats = room->terms.team_size - (int)seats->member_count;
    if (free_seats > 0) {
        buf_add_text(out, seats->member_count > 0 ? ", " : "");
        phrase_count(free_seats, "free place", out);
    }
}

size_t phrase_cell_number(const struct ui_view *view, const char *move)
{
    const struct ui_grid *grid = view ? ui_view_grid(view) : NULL;
    char first[UI_VIEW_WORD_SIZE], word[UI_VIEW_WORD_SIZE];
    if (!grid || !phrase_numbers_cells(grid) || !words_at(move, 0, first, sizeof first))
        return 0;
    for (size_t cell = 0; cell < grid->rows * grid->cols; cell++)
        if (ui_view_cell_word(grid, cell, 0, word) && words_equal(word, first))
            return cell + 1;
    return 0;
}

bool phrase_numbers_cells(const struct ui_grid *grid)
{
    enum { MOST_IN_TWO_DIGITS = 99 };
    return grid->numbered && grid->rows * grid->cols <= MOST_IN_TWO_DIGITS;
}

void phrase_move(const struct ui_view *view, const char *move, struct buf *out)
{
    size_t number = phrase_cell_number(view, move);
    buf_add_text(out, move);
    if (number > 0)
        buf_printf(out, " (cell %zu)", number);
}

void phrase_spot(const struct ui_spot *spot, struct buf *out)
{
    if (*spot->name)
        buf_printf(out, "%s (%s)", spot->name, spot->word);
    else
        buf_add_text(out, spot->word);
    if (*spot->price)
        buf_printf(out, ", %s", spot->price);
    if (spot->count > 1)
        buf_printf(out, ", %d here", spot->count);
}

void phrase_place(int place, struct buf *out)
{
    buf_printf(out, "%d%s", place,
               place == 1   ? "st"
               : place == 2 ? "nd"
               : place == 3 ? "rd"
                            : "th");
}

/* Adds the winners' names, or their sides, and returns how many teams won. */
static size_t add_winners(const struct ui_room *room, bool by_side, struct buf *out)
{
    size_t count = 0;
    for (size_t i = 0; i < room->team_count; i++) {
        if (!room->teams[i].won)
            continue;
        buf_add_text(out, count++ > 0 ? " and " : "");
        if (by_side)
            phrase_side(room->teams[i].side, out);
        else
            phrase_team(room, (int)i + 1, out);
    }
    return count;
}

static void add_draw(const struct ui_result *result, struct buf *out)
{
    if (result->is_void) {
        buf_add_text(out, "The round was called off, with no winner.");
    } else if (*result->sentence) {
        buf_add_text(out, result->sentence);
    } else {
        buf_add_text(out, "The round is ");
        ui_result_describe(result, false, out);
    }
}

void phrase_result(const struct ui_room *room, struct buf *out)
{
    struct buf names = {0};
    size_t count = add_winners(room, false, &names);
    if (count == 0) {
        add_draw(&room->result, out);
        return;
    }
    bool bot = words_start_with(buf_text(&names), "the ");
    buf_printf(out, "Congratulations%s %s! ", bot ? " to" : ",", buf_text(&names));
    buf_free(&names);
    add_winners(room, true, out);
    const char *how = room->result.how;
    buf_printf(out, " %s%s%s.", count > 1 ? "win" : "wins", *how ? " " : "", how);
}

void phrase_last_result(const struct ui_room *room, bool by_side, struct buf *out)
{
    buf_printf(out, "Round %d: ", room->round);
    ui_result_describe(&room->result, add_winners(room, by_side, out) > 0, out);
}

static void add_scorer(const struct ui_room *room, size_t index, struct buf *out)
{
    const struct ui_team *team = &room->teams[index];
    if (team->member_count == 0 && *team->last_member.name)
        phrase_person(team->last_member.name, team->last_member.bot, out);
    else
        phrase_team(room, (int)index + 1, out);
}

void phrase_score(const struct ui_room *room, struct buf *out)
{
    /* Next to a name such as Player 2, a score needs more than a space. */
    struct buf names = {0};
    bool numbered = false;
    for (size_t i = 0; i < room->team_count; i++) {
        add_scorer(room, i, &names);
        numbered |= names.len > 0 && isdigit((unsigned char)names.data[names.len - 1]);
    }
    buf_free(&names);
    const char *colon = numbered ? ":" : "";
    for (size_t i = 0; i < room->team_count; i++) {
        buf_add_text(out, i > 0 ? ", " : "");
        add_scorer(room, i, out);
        buf_printf(out, "%s %d", colon, room->teams[i].score);
    }
    if (room->draws > 0)
        buf_printf(out, ", drawn%s %d", colon, room->draws);
}

static int series_wins(const struct ui_room *room, size_t index)
{
    return room->teams[index].score - room->teams[index].score_before_series;
}

void phrase_series(const struct ui_room *room, struct buf *out)
{
    size_t leader = 0;
    for (size_t i = 1; i < room->team_count; i++)
        if (series_wins(room, i) > series_wins(room, leader))
            leader = i;
    int most = series_wins(room, leader), next_most = 0;
    for (size_t i = 0; i < room->team_count; i++)
        if (i != leader)
            next_most = MAX(next_most, series_wins(room, i));
    buf_add_text(out, most > next_most ? "The series goes to " : "The series is tied");
    if (most > next_most)
        add_scorer(room, leader, out);
    buf_printf(out, ", %d to %d.", most, next_most);
}

static void add_awaited_mover(const struct ui_room *room, struct buf *out)
{
    buf_add_text(out, "Waiting for ");
    if (room->shared && !room->local && room->my_turn)
        phrase_team(room, room->turn_team, out);
    else
        phrase_person(room->turn_player, ui_room_bot_to_move(room), out);
    if (room->turn_team > 0) {
        buf_add_text(out, " (");
        phrase_side(room->teams[room->turn_team - 1].side, out);
        buf_add_char(out, ')');
    }
    buf_add_text(out, " to move.");
}

static void add_awaited_votes(const struct ui_room *room, struct buf *out)
{
    const char *names[ROOM_MAX_TEAMS * TEAM_MAX_SIZE];
    size_t count = 0;
    for (const struct ui_team *team = room->teams; team < room->teams + room->team_count; team++)
        for (size_t i = 0; i < team->member_count; i++)
            if (!team->members[i].bot && !team->members[i].voted && !team->members[i].away)
                names[count++] = team->members[i].name;
    if (count == 0 || room->shared || room->rounds_left > 0) {
        buf_add_text(out, "Waiting for the next round.");
        return;
    }
    buf_add_text(out, "Waiting for ");
    for (size_t i = 0; i < count; i++)
        buf_printf(out, "%s%s", list_separator(i, count), names[i]);
    buf_add_text(out, " to play again.");
}

void phrase_waiting(const struct ui_room *room, struct buf *out)
{
    if (room->status == UI_ROOM_PLAYING) {
        add_awaited_mover(room, out);
    } else if (*room->invited) {
        buf_printf(out, "Waiting for %s to answer the challenge.", room->invited);
    } else if (ui_room_has_empty_team(room) ||
               (room->rounds_begun == 0 && !room->terms.manual_start)) {
        buf_add_text(out, "Waiting for ");
        phrase_count((int64_t)ui_room_free_seats(room), "more player", out);
        buf_add_char(out, '.');
    } else if (room->rounds_begun == 0) {
        buf_printf(out, "Waiting for %s to start the game.", room->hosting ? "you" : room->host);
    } else {
        add_awaited_votes(room, out);
    }
}

void phrase_offer(const struct ui_room *room, struct buf *out)
{
    size_t start = out->len;
    bool several = room->offer_team > 0 && room->teams[room->offer_team - 1].member_count > 1;
    phrase_team(room, room->offer_team, out);
    phrase_begin_sentence(out, start);
    if (room->offer == UI_OFFER_DRAW)
        buf_printf(out, " offer%s a draw.", several ? "" : "s");
    else
        buf_printf(out, " ask%s to take back a move.", several ? "" : "s");
}

void phrase_clock(int64_t ms, struct buf *out)
{
    int64_t seconds = (ms + SECOND_MS - 1) / SECOND_MS;
    if (seconds >= DAY_S) {
        buf_printf(out, "%" PRId64 "d %" PRId64 "h", seconds / DAY_S, seconds % DAY_S / HOUR_S);
        return;
    }
    if (seconds >= HOUR_S)
        buf_printf(out, "%" PRId64 ":%02" PRId64, seconds / HOUR_S, seconds % HOUR_S / MINUTE_S);
    else
        buf_add_int(out, seconds / MINUTE_S);
    buf_printf(out, ":%02" PRId64, seconds % MINUTE_S);
}

void phrase_duration(int64_t ms, struct buf *out)
{
    int64_t seconds = (MAX(ms, 0) + SECOND_MS / 2) / SECOND_MS;
    if (seconds < 2 * MINUTE_S)
        buf_printf(out, "%" PRId64 " s", seconds);
    else if (seconds < 2 * HOUR_S)
        buf_printf(out, "%" PRId64 " min", (seconds + MINUTE_S / 2) / MINUTE_S);
    else if (seconds < 2 * DAY_S)
        buf_printf(out, "%" PRId64 " h", (seconds + HOUR_S / 2) / HOUR_S);
    else
        phrase_count((seconds + DAY_S / 2) / DAY_S, "day", out);
}

void phrase_count(int64_t count, const char *noun, struct buf *out)
{
    buf_printf(out, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}
