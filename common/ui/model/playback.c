#include "ui/model/playback.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/room/room_read.h"
#include "ui/room/view.h"

/* Empty unless a person heads the team. */
static const char *first_person(const cJSON *round, const cJSON *team)
{
    const char *name = team ? cJSON_GetStringValue(team->child) : NULL;
    return name && !json_in_has_text(round, "bots", name) ? name : "";
}

bool playback_was_shared(const cJSON *round)
{
    JSON_IN_EACH (team, round, "players", ROOM_MAX_TEAMS)
        for (const cJSON *other = team->next; other && *first_person(round, team);
             other = other->next)
            if (words_equal(first_person(round, team), first_person(round, other)))
                return true;
    return false;
}

void playback_name_team(const cJSON *round, size_t index, struct buf *out)
{
    const cJSON *team = json_in_skip(json_first(round, "players"), index);
    if (*first_person(round, team) && playback_was_shared(round))
        buf_printf(out, "Player %zu", index + 1);
    else
        json_in_join(team, ", ", out);
}

static void read_title(struct playback *playback, const cJSON *reply, const struct catalog *catalog)
{
    struct buf title = {0};
    buf_printf(&title, "%s, round %d: ", catalog_title(catalog, playback->game), playback->round);
    for (size_t i = 0; i < playback->team_count; i++) {
        buf_add_text(&title, i > 0 ? " vs " : "");
        playback_name_team(reply, i, &title);
        buf_add_text(&title, " (");
        phrase_side(playback->sides[i], &title);
        buf_add_char(&title, ')');
    }
    text_copy(playback->title, sizeof playback->title, buf_text(&title));
    buf_free(&title);
}

static void read_outcome(struct playback *playback, const cJSON *result)
{
    struct buf outcome = {0};
    for (size_t i = 0; i < playback->team_count; i++) {
        if (!json_in_has_int(result, "winners", (int)i + 1))
            continue;
        buf_add_text(&outcome, outcome.len > 0 ? " and " : "");
        phrase_side(playback->sides[i], &outcome);
    }
    struct ui_result ending = ui_result_read(result);
    bool won = outcome.len > 0;
    buf_add_text(&outcome, won ? "" : "The round was ");
    ui_result_describe(&ending, won, &outcome);
    text_copy(playback->outcome, sizeof playback->outcome, result ? buf_text(&outcome) : "");
    buf_free(&outcome);
}

static void read_moves(struct playback *playback, const cJSON *reply)
{
    size_t count = json_in_count(reply, "moves", UI_MAX_ROUND_MOVES);
    free(playback->moves);
    playback->moves = alloc_zeroed(count, sizeof *playback->moves);
    playback->move_count = (int)count;
    ui_moves_read(playback->moves, 0, playback->move_count, reply, playback->team_count);
}

void playback_read(struct playback *playback, const cJSON *reply, const struct catalog *catalog,
                   int at)
{
    json_in_word(playback->room, sizeof playback->room, json_get(reply, "room"));
    json_in_word(playback->game, sizeof playback->game, json_get(reply, "game"));
    playback->round = json_in_natural(reply, "round");
    playback->team_count = 0;
    JSON_IN_EACH (side, reply, "sides", ROOM_MAX_TEAMS)
        json_in_value(playback->sides[playback->team_count++], UI_WORD_SIZE, side);
    read_title(playback, reply, catalog);
    read_outcome(playback, json_get(reply, "result"));
    read_moves(playback, reply);
    playback->at = MAX(0, MIN(at, playback->move_count));
    free(playback->view);
    playback->view = ui_view_parse(json_get(reply, "view"));
}

static const char *outcome_noun(const cJSON *mistake, const char *key)
{
    const char *outcome = json_get_string(mistake, key, "");
    return words_equal(outcome, "win") ? "win" : words_equal(outcome, "draw") ? "draw" : "loss";
}

void playback_read_review(struct playback *playback, const cJSON *reply)
{
    free(playback->mistakes);
    playback->mistakes =
        alloc_zeroed(json_in_count(reply, "mistakes", UI_MAX_MISTAKES), sizeof *playback->mistakes);
    playback->mistake_count = 0;
    JSON_IN_EACH (json, reply, "mistakes", UI_MAX_MISTAKES) {
        struct playback_mistake *mistake = &playback->mistakes[playback->mistake_count++];
        struct ui_move move = ui_move_read(json, "move"), better = ui_move_read(json, "better");
        mistake->at = json_in_int(json, "at", 0, UI_MAX_ROUND_MOVES);
        snprintf(mistake->text, sizeof mistake->text,
                 "%s turned a proven %s into a %s; %s was better.", ui_move_shown(&move, false),
                 outcome_noun(json, "before"), outcome_noun(json, "after"),
                 ui_move_shown(&better, false));
    }
}

void playback_free(struct playback *playback)
{
    if (!playback)
        return;
    free(playback->view);
    free(playback->moves);
    free(playback->mistakes);
    free(playback);
}

void playback_describe(const struct playback *playback, bool unicode, struct buf *out)
{
    if (playback->at == 0) {
        buf_add_text(out, "The start of a round of ");
        phrase_count(playback->move_count, "move", out);
        buf_add_char(out, '.');
        return;
    }
    const struct ui_move *move = &playback->moves[playback->at - 1];
    buf_printf(out, "Move %d of %d: ", playback->at, playback->move_count);
    phrase_side(move->team > 0 ? playback->sides[move->team - 1] : "someone", out);
    buf_printf(out, " played %s.", ui_move_shown(move, unicode));
}

const char *playback_remark(const struct playback *playback, int number)
{
    for (size_t i = 0; i < playback->mistake_count; i++)
        if (playback->mistakes[i].at + 1 == number)
            return playback->mistakes[i].text;
    return NULL;
}
