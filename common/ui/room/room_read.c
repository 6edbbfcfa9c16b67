#include "ui/room/room_read.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/view.h"
#include <stdio.h>

enum { MOST_SEATS = ROOM_MAX_TEAMS * TEAM_MAX_SIZE, FINAL_POSITION_MS = 1500 };

static int read_team_number(const struct ui_room *room, const cJSON *object, const char *key)
{
    int team = json_in_natural(object, key);
    return (size_t)team <= room->team_count ? team : 0;
}

static void read_member(struct ui_member *member, const cJSON *name, const cJSON *event,
                        int64_t now_ms)
{
    json_in_value(member->name, sizeof member->name, name);
    member->bot = json_in_has_text(event, "bots", member->name);
    member->local = json_in_has_text(event, "local", member->name);
    member->provisional = json_in_has_text(event, "provisional", member->name);
    member->rating = json_in_natural(json_get(event, "ratings"), member->name);
    member->voted = json_in_has_text(event, "again", member->name);
    JSON_IN_EACH (away, event, "away", MOST_SEATS) {
        if (!words_equal(json_get_string(away, "name", ""), member->name))
            continue;
        member->away = true;
        member->away_since_ms = now_ms - json_in_ms(json_get(away, "ms"));
        member->lost_at_ms = now_ms + json_in_ms(json_get(away, "left_ms"));
    }
}

static void read_team(struct ui_team *team, const cJSON *json, const cJSON *event, int64_t now_ms)
{
    size_t count = json_in_count(json, "players", TEAM_MAX_SIZE);
    team->score = json_in_natural(json, "score");
    team->members = count > 0 ? alloc_zeroed(count, sizeof *team->members) : NULL;
    const cJSON *name = json_first(json, "players");
    for (; team->member_count < count; name = name->next)
        read_member(&team->members[team->member_count++], name, event, now_ms);
    if (count > 0)
        team->last_member = team->members[0];
}

static void read_teams(struct ui_room *room, const cJSON *event, int64_t now_ms)
{
    for (struct ui_team *team = room->teams; team < room->teams + ROOM_MAX_TEAMS; team++) {
        free(team->members);
        team->members = NULL;
        team->member_count = 0;
    }
    room->team_count = 0;
    JSON_IN_EACH (json, event, "teams", ROOM_MAX_TEAMS) {
        struct ui_team *team = &room->teams[room->team_count++];
        read_team(team, json, event, now_ms);
        /* Once there is a position, its sides are the ones that are shown. */
        if (room->status == UI_ROOM_WAITING || !*team->side)
            json_in_text(team->side, sizeof team->side, json, "side");
    }
    room->draws = json_in_natural(event, "draws");
    if ((size_t)room->turn_team > room->team_count)
        room->turn_team = 0;
    for (size_t i = 0; i < room->recent_count; i++)
        if ((size_t)room->recent[i].team > room->team_count)
            room->recent[i].team = 0;
}

static void read_offer(struct ui_room *room, const cJSON *offer)
{
    static const char *const kinds[] = {"draw", "takeback", NULL};
    int kind = text_index(kinds, json_get_string(offer, "kind", ""));
    room->offer_team = read_team_number(room, offer, "team");
    room->offer = room->offer_team ? (enum ui_offer)(UI_OFFER_DRAW + kind) : UI_OFFER_NONE;
    for (size_t i = 0; i < room->team_count; i++)
        room->teams[i].agreed = json_in_has_int(offer, "agreed", (int)i + 1);
}

/* Whoever hosts plays the seats at their keyboard, whatever those are called. */
static bool is_mine(const struct ui_room *room, const struct ui_member *member, const char *me)
{
    return member && (member->local ? room->hosting : words_equal(member->name, me));
}

static void find_my_part(struct ui_room *room, const char *me)
{
    room->hosting = words_equal(room->host, me);
    room->my_team = 0;
    room->shared = room->local = room->voted = false;
    for (int team = (int)room->team_count; team > 0; team--) {
        for (size_t i = 0; i < room->teams[team - 1].member_count; i++) {
            const struct ui_member *member = &room->teams[team - 1].members[i];
            if (!is_mine(room, member, me))
                continue;
            room->shared |= room->my_team > team;
            room->local |= member->local;
            room->voted |= member->voted;
            room->my_team = team;
        }
    }
    room->my_turn = room->status == UI_ROOM_PLAYING && room->turn_team > 0 &&
                    is_mine(room, ui_room_member(room, room->turn_player, NULL), me);
    if (room->my_turn)
        room->my_team = room->turn_team;
}

static void read_may(struct ui_room *room, const cJSON *may)
{
    const char *const roles[] = {"anyone", room->my_team > 0 ? "player" : "",
                                 room->my_team > 0 ? "mover" : "", room->hosting ? "host" : ""};
    struct buf requests = {0};
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        json_in_join(json_get(may, roles[i]), " ", &requests);
        buf_add_char(&requests, ' ');
    }
    text_copy(room->may, sizeof room->may, buf_text(&requests));
    buf_free(&requests);
}

/* The position of another game, or of another board, would only mislead. */
static void forget_round(struct ui_room *room)
{
    free(room->view);
    room->view = NULL;
    room->status = UI_ROOM_WAITING;
    room->recent_count = 0;
    room->move_count = 0;
}

void ui_room_read(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms)
{
    struct terms before = room->terms;
    terms_read(&room->terms, event);
    bool other_game = strcmp(before.game, room->terms.game) != 0 ||
                      strcmp(before.options, room->terms.options) != 0;
    if (other_game && room->status == UI_ROOM_OVER)
        forget_round(room);
    json_in_text(room->host, sizeof room->host, event, "host");
    json_in_word(room->tournament, sizeof room->tournament, json_get(event, "tournament"));
    json_in_text(room->setup, sizeof room->setup, event, "setup");
    const cJSON *strength = json_first(event, "strengths");
    room->strength = json_is_int(strength) ? MAX(0, MIN(strength->valueint, UI_MAX_STRENGTHS)) : 0;
    json_in_text(room->invited, sizeof room->invited, event, "invited");
    room->rounds_begun = json_in_natural(event, "round");
    room->learned = json_get(event, "learned") ? json_in_natural(event, "learned") : -1;
    room->watcher_count = json_in_natural(event, "watcher_count");

    struct buf watchers = {0};
    json_in_join(json_get(event, "watchers"), ", ", &watchers);
    text_copy(room->watchers, sizeof room->watchers, buf_text(&watchers));
    buf_free(&watchers);

    read_teams(room, event, now_ms);
    read_offer(room, json_get(event, "offer"));
    find_my_part(room, me);
    read_may(room, json_get(event, "may"));
}

static void read_standing(struct ui_room *room, size_t index, const cJSON *event)
{
    struct ui_team *team = &room->teams[index];
    const cJSON *result = json_get(event, "result");
    const cJSON *order = json_in_skip(json_first(event, "order"), index);
    const cJSON *place = json_in_skip(json_first(result, "places"), index);
    const cJSON *next = order ? order->child : NULL;
    json_in_value(team->side, sizeof team->side, json_in_skip(json_first(event, "sides"), index));
    json_in_value(team->next, sizeof team->next, next);
    json_in_value(team->after_next, sizeof team->after_next, json_in_skip(next, 1));
    team->out = json_in_has_int(event, "out", (int)index + 1);
    team->won = json_in_has_int(result, "winners", (int)index + 1);
    team->place = json_is_int(place) ? MAX(0, MIN(place->valueint, ROOM_MAX_TEAMS)) : 0;
    team->clock_ms = json_in_ms(json_in_skip(json_first(event, "clocks_ms"), index));
}

struct ui_move ui_move_read(const cJSON *object, const char *key)
{
    struct ui_move move = {0};
    char label_key[UI_WORD_SIZE];
    snprintf(label_key, sizeof label_key, "%s_label", key);
    json_in_text(move.text, sizeof move.text, object, key);
    json_in_text(move.label, sizeof move.label, object, label_key);
    return move;
}

static void read_last_move(struct ui_room *room, const cJSON *event)
{
    struct ui_move move = ui_move_read(event, "last");
    move.number = room->move_count;
    move.team = read_team_number(room, event, "mover");
    while (room->recent_count > 0 && room->recent[room->recent_count - 1].number >= move.number)
        room->recent_count--;
    if (!*move.text)
        return;
    if (room->recent_count == UI_MAX_RECENT)
        memmove(room->recent, room->recent + 1, --room->recent_count * sizeof move);
    room->recent = alloc_resize(room->recent, room->recent_count + 1, sizeof move);
    room->recent[room->recent_count++] = move;
}

static void read_legal(struct ui_room *room, const cJSON *event)
{
    buf_free(&room->legal);
    JSON_IN_EACH (item, event, "legal", UI_MAX_LEGAL) {
        char move[UI_MOVE_SIZE];
        json_in_value(move, sizeof move, item);
        if (!*move)
            continue;
        buf_add_text(&room->legal, move);
        buf_add_char(&room->legal, '\n');
    }
}

static void read_amounts(struct ui_room *room, const cJSON *event)
{
    room->amount_count = 0;
    JSON_IN_EACH (json, event, "amounts", UI_MAX_AMOUNTS) {
        struct ui_amount *amount = &room->amounts[room->amount_count++];
        json_in_word(amount->word, sizeof amount->word, json_get(json, "word"));
        amount->min = json_in_natural(json, "min");
        amount->max = MAX(json_in_natural(json, "max"), amount->min);
    }
}

static void keep_notes(struct ui_room *room)
{
    struct buf *notes = &room->notes;
    if (room->my_turn) /* still as it was before this move */
        room->fresh_notes = 0;
    for (size_t i = 0; room->view && i < room->view->note_count; i++) {
        while (notes->len + strlen(room->view->notes[i]) + 1 >= UI_NOTES_BYTES)
            buf_consume(notes, strcspn(notes->data, "\n") + 1);
        buf_printf(notes, "%s\n", room->view->notes[i]);
        room->fresh_notes++;
    }
    size_t kept = 0;
    for (const char *at = buf_text(notes); *at; at++)
        kept += *at == '\n';
    room->fresh_notes = MIN(room->fresh_notes, kept);
}

/* The score runs on from one series to the next. */
static void follow_series(struct ui_room *room)
{
    bool begins = room->rounds_left == room->terms.rounds - 1 && room->status == UI_ROOM_PLAYING;
    bool is_first = room->rounds_left == room->terms.rounds - room->round;
    room->series_result[0] = '\0';
    if (room->rounds_left < 0 || (!begins && !is_first))
        return;
    room->series_seen = true;
    for (struct ui_team *team = room->teams; team < room->teams + room->team_count; team++)
        team->score_before_series = is_first ? 0 : team->score;
}

/* In a series the next round's state comes on the heels of the result. */
static void keep_final_position(struct ui_room *room, int64_t now_ms)
{
    bool goes_on = room->status == UI_ROOM_OVER && room->rounds_left > 0;
    if (!goes_on && now_ms < room->final_until_ms && room->move_count < (int)room->team_count)
        return;
    free(room->final_view);
    room->final_view = goes_on ? room->view : NULL;
    room->final_until_ms = goes_on ? now_ms + FINAL_POSITION_MS : 0;
    if (goes_on)
        room->view = NULL;
}

static void read_position(struct ui_room *room, const cJSON *event)
{
    int64_t seq = json_get_int(event, "seq", 0);
    bool moved = seq != room->seq;
    room->seq = seq;
    room->move_count = json_in_natural(event, "move_count");
    read_last_move(room, event);
    read_legal(room, event);
    read_amounts(room, event);
    free(room->view);
    room->view = ui_view_parse(json_get(event, "view"));
    if (moved) {
        room->hint = (struct ui_move){0};
        keep_notes(room);
    }
}

void ui_room_read_state(struct ui_room *room, const cJSON *event, const char *me, int64_t now_ms)
{
    const cJSON *turn = json_get(event, "turn");
    int round = json_in_natural(event, "round");
    int turn_team = read_team_number(room, turn, "team");
    bool new_round = round != room->round;
    bool changed_hands = new_round || turn_team != room->turn_team;
    keep_final_position(room, now_ms);
    if (new_round) {
        room->recent_count = 0;
        buf_free(&room->notes);
    }
    int moves_made = json_in_natural(event, "move_count") - room->move_count;
    if (moves_made != 0 || new_round)
        text_copy(room->last_player, sizeof room->last_player,
                  moves_made == 1 && !new_round ? room->turn_player : "");
    /* A watcher of a fast game misses moves all the time, and catches up only on arriving. */
    if (room->my_team > 0 || room->round == 0)
        room->moves_missed |= moves_made + (new_round ? room->move_count : 0) > 1;
    room->round = round;
    room->turn_team = turn_team;
    json_in_text(room->turn_player, sizeof room->turn_player, turn, "player");
    bool over = words_equal(json_get_string(event, "status", ""), "over");
    room->status = over ? UI_ROOM_OVER : UI_ROOM_PLAYING;
    room->rounds_left = json_get(event, "rounds_left") ? json_in_natural(event, "rounds_left") : -1;
    room->clocked = json_first(event, "clocks_ms") != NULL;
    room->abortable = json_get_bool(event, "abortable");
    room->state_at_ms = now_ms;
    room->result = ui_result_read(json_get(event, "result"));
    for (size_t i = 0; i < room->team_count; i++)
        read_standing(room, i, event);
    read_position(room, event);
    if (new_round)
        follow_series(room);
    find_my_part(room, me);
    room->covered =
        room->shared && !over && ui_view_has_secret(room->view) && (room->covered || changed_hands);
}

void ui_moves_read(struct ui_move *moves, int first, int count, const cJSON *history,
                   size_t team_count)
{
    const cJSON *text = json_in_skip(json_first(history, "moves"), (size_t)first);
    const cJSON *label = json_in_skip(json_first(history, "labels"), (size_t)first);
    const cJSON *mover = json_in_skip(json_first(history, "movers"), (size_t)first);
    for (int i = 0; i < count; i++) {
        int team = mover && json_is_int(mover) ? mover->valueint : 0;
        moves[i] = (struct ui_move){.number = first + i + 1,
                                    .team = team > 0 && (size_t)team <= team_count ? team : 0};
        json_in_value(moves[i].text, sizeof moves[i].text, text);
        json_in_value(moves[i].label, sizeof moves[i].label, label);
        text = json_in_skip(text, 1);
        label = json_in_skip(label, 1);
        mover = json_in_skip(mover, 1);
    }
}

void ui_room_read_history(struct ui_room *room, const cJSON *reply)
{
    int count = (int)json_in_count(reply, "moves", INT32_MAX);
    if (json_in_natural(reply, "round") != room->round || count < room->move_count)
        return;
    int skipped = MAX(0, room->move_count - UI_MAX_RECENT);
    room->recent_count = (size_t)(room->move_count - skipped);
    room->recent = alloc_resize(room->recent, room->recent_count + 1, sizeof *room->recent);
    ui_moves_read(room->recent, skipped, room->move_count - skipped, reply, room->team_count);
}
