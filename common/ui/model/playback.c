#include "ui/model/playback.h"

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
    for (size_t i = 0; i < playback->cast.count; i++) {
        buf_add_text(&title, i > 0 ? " vs " : "");
        playback_name_team(reply, i, &title);
        buf_add_text(&title, " (");
        phrase_side(playback->cast.roles[i].side, &title);
        buf_add_char(&title, ')');
    }
    text_copy(playback->title, sizeof playback->title, buf_text(&title));
    buf_free(&title);
}

static void read_outcome(struct playback *playback, const cJSON *result)
{
    struct buf outcome = {0};
    for (size_t i = 0; i < playback->cast.count; i++) {
        if (!json_in_has_int(result, "winners", (int)i + 1))
            continue;
        buf_add_text(&outcome, outcome.len > 0 ? " and " : "");
        phrase_side(playback->cast.roles[i].side, &outcome);
    }
    struct ui_result ending = ui_result_read(result);
    bool won = outcome.len > 0;
    buf_add_text(&outcome, won ? "" : "The round was ");
    ui_result_describe(&ending, won, &outcome);
    text_copy(playback->outcome, sizeof playback->outcome, result ? buf_text(&outcome) : "");
    buf_free(&outcome);
}

static void read_moves(struct playback *playback, const cJSON *reply, int at)
{
    playback->move_count = (int)json_in_count(reply, "moves", INT32_MAX);
    playback->at = MAX(0, MIN(at, playback->move_count));
    int count = MIN(playback->move_count, UI_MAX_NEARBY);
    int skipped = MAX(0, MIN(playback->at - count / 2, playback->move_count - count));
    free(playback->nearby);
    playback->nearby = alloc_zeroed((size_t)count, sizeof *playback->nearby);
    playback->nearby_count = (size_t)count;
    ui_moves_read(playback->nearby, skipped, count, reply, playback->cast.count);
}

static void read_cast(struct playback *playback, const cJSON *reply, const struct catalog *catalog)
{
    playback->cast.count = 0;
    JSON_IN_EACH (json, reply, "sides", ROOM_MAX_TEAMS) {
        char side[UI_WORD_SIZE];
        struct buf player = {0};
        json_in_value(side, sizeof side, json);
        playback_name_team(reply, playback->cast.count, &player);
        cast_add(&playback->cast, catalog, playback->game, side, buf_text(&player));
        buf_free(&player);
    }
}

void playback_read(struct playback *playback, const cJSON *reply, const struct catalog *catalog,
                   int at)
{
    json_in_word(playback->room, sizeof playback->room, json_get(reply, "room"));
    json_in_word(playback->game, sizeof playback->game, json_get(reply, "game"));
    playback->round = json_in_natural(reply, "round");
    read_cast(playback, reply, catalog);
    read_title(playback, reply, catalog);
    read_outcome(playback, json_get(reply, "result"));
    read_moves(playback, reply, at);
    free(playback->view);
    playback->view = ui_view_parse(json_get(reply, "view"));
    playback->numbering = numbering_of(playback->view, playback->at);
}

void playback_free(struct playback *playback)
{
    if (!playback)
        return;
    free(playback->view);
    free(playback->nearby);
    ui_review_free(&playback->review);
    free(playback);
}

const char *playback_side(const struct playback *playback, int team)
{
    bool is_known = team > 0 && (size_t)team <= playback->cast.count;
    return is_known ? playback->cast.roles[team - 1].side : "someone";
}

void playback_describe(const struct playback *playback, bool unicode, struct buf *out)
{
    int last = numbering_number(playback->numbering, playback->move_count);
    if (playback->at == 0) {
        buf_add_text(out, "The start of a round of ");
        phrase_count(last - numbering_number(playback->numbering, 1) + 1, "move", out);
        buf_add_char(out, '.');
        return;
    }
    const struct ui_move *move = &playback->nearby[playback->at - playback->nearby[0].number];
    buf_printf(out, "Move %d of %d: ", numbering_number(playback->numbering, playback->at), last);
    phrase_side(playback_side(playback, move->team), out);
    buf_printf(out, " played %s.", ui_move_shown(move, unicode));
}

bool playback_describe_chances(const struct playback *playback, struct buf *out)
{
    const struct ui_review *review = &playback->review;
    if ((size_t)playback->at >= review->chance_count)
        return false;
    phrase_side(playback_side(playback, review->graph_team), out);
    buf_printf(out, "'s chances: %d%%", review->chances[playback->at]);
    return true;
}
