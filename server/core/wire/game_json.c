#include "core/wire/game_json.h"

#include <stdio.h>

#include "base/text.h"
#include "core/wire/view_json.h"
#include "games/play.h"
#include "games/registry.h"
#include "proto/json_write.h"

const struct game *game_json_find(const char *id, struct refusal *refusal)
{
    const struct game *game = registry_find(id);
    if (game)
        return game;
    struct quoted quoted = refusal_quote(id);
    refuse_field(refusal, CODE_BAD_OPTION, "game", "There is no game \"%s\"; there are",
                 quoted.text);
    for (size_t i = 0; registry_game(i); i++)
        buf_printf(&refusal->message, "%s %s", i > 0 ? "," : ":", registry_game(i)->id);
    buf_add_char(&refusal->message, '.');
    return NULL;
}

static bool refuse_unknown_option(const struct game *game, const char *name,
                                  struct refusal *refusal)
{
    struct quoted quoted = refusal_quote(name);
    size_t count = variant_option_count(game);
    refuse_field(refusal, CODE_BAD_OPTION, name, "%s has no option \"%s\"; it has%s", game->title,
                 quoted.text, count == 0 ? " none" : "");
    for (size_t i = 0; i < count; i++)
        buf_printf(&refusal->message, "%s %s", i > 0 ? "," : ":", game->options[i].name);
    return refuse(refusal, CODE_BAD_OPTION, ".");
}

/* OPTION_UNSET, which no option allows, for a value of the wrong kind. */
static int64_t option_value(const struct game_option *option, const cJSON *value)
{
    if (option->type == OPTION_INT && json_is_int(value))
        return (int64_t)value->valuedouble;
    if (option->type == OPTION_BOOL && cJSON_IsBool(value))
        return cJSON_IsTrue(value) != 0;
    if (option->type == OPTION_CHOICE && cJSON_IsString(value))
        return text_index(option->choices, value->valuestring);
    return OPTION_UNSET;
}

static bool read_option(struct variant *variant, const cJSON *value, struct refusal *refusal)
{
    int index = variant_find_option(variant->game, value->string);
    if (index < 0)
        return refuse_unknown_option(variant->game, value->string, refusal);
    const struct game_option *option = &variant->game->options[index];
    if (variant_set(variant, index, option_value(option, value)))
        return true;
    refuse_field(refusal, CODE_BAD_OPTION, option->name, "\"%s\" must be ", option->name);
    variant_describe_option(option, &refusal->message);
    bool quoted = option->type != OPTION_CHOICE && cJSON_IsString(value);
    return refuse(refusal, CODE_BAD_OPTION, quoted ? ", without quotes." : ".");
}

bool game_json_read_variant(struct variant *variant, const cJSON *request,
                            const struct game *fallback, struct refusal *refusal)
{
    const char *id = json_get_string(request, "game", NULL);
    const struct game *game = id ? game_json_find(id, refusal) : fallback;
    if (!game)
        return false;
    *variant = variant_begin(game);
    for (const cJSON *value = json_first(request, "options"); value; value = value->next)
        if (!read_option(variant, value, refusal))
            return false;
    int fault = variant_settle(variant, &refusal->message);
    if (fault >= 0)
        return refuse_field(refusal, CODE_BAD_OPTION, game->options[fault].name, "%s", "");
    return game_json_read_setup(variant, request, refusal);
}

bool game_json_read_setup(struct variant *variant, const cJSON *request, struct refusal *refusal)
{
    const char *setup = json_get_string(request, "setup", NULL);
    return !setup || variant_set_up(variant, setup, &refusal->message) ||
           refuse_field(refusal, CODE_BAD_OPTION, "setup", "%s", "");
}

static void write_value(const struct game_option *option, const char *key, int value,
                        struct buf *out)
{
    if (value == OPTION_UNSET)
        return;
    if (option->type == OPTION_INT)
        json_int(out, key, value);
    else if (option->type == OPTION_BOOL)
        json_bool(out, key, value != 0);
    else
        json_string(out, key, option->choices[value]);
}

static void write_option(const struct game_option *option, struct buf *out)
{
    static const char *const types[] = {
        [OPTION_INT] = "int", [OPTION_BOOL] = "bool", [OPTION_CHOICE] = "choice"};
    json_object(out, NULL);
    json_string(out, "name", option->name);
    json_string(out, "help", option->help);
    json_string(out, "type", types[option->type]);
    if (option->type == OPTION_INT) {
        json_int(out, "min", option->min);
        json_int(out, "max", option->max);
    } else if (option->type == OPTION_CHOICE) {
        json_strings(out, "choices", option->choices);
    }
    write_value(option, "default", option->fallback, out);
    if (option->follows)
        json_string(out, "follows", option->follows);
    json_end_object(out);
}

void game_json_write_game(const struct game *game, struct buf *out)
{
    json_string(out, "game", game->id);
    json_string(out, "title", game->title);
    json_string(out, "rules", game->rules);
    json_flag(out, "chance", game->uses_chance);
    json_flag(out, "secrets", game->resample != NULL);
    if (game->setup_notation)
        json_string(out, "setup", game->setup_notation);
    json_array(out, "options");
    for (size_t i = 0; i < variant_option_count(game); i++)
        write_option(&game->options[i], out);
    json_end_array(out);
    json_array(out, "sides");
    for (size_t side = 0; side < GAME_MAX_SIDES && game->sides[side].name; side++) {
        json_object(out, NULL);
        json_string(out, "side", game->sides[side].name);
        view_json_write_color(game->sides[side].color, out);
        json_end_object(out);
    }
    json_end_array(out);
}

void game_json_write_variant(const struct variant *variant, struct buf *out)
{
    const struct game *game = variant->game;
    json_string(out, "game", game->id);
    json_object(out, "options");
    for (size_t i = 0; i < variant_option_count(game); i++)
        write_value(&game->options[i], game->options[i].name, variant->options.value[i], out);
    json_end_object(out);
    if (variant->setup[0])
        json_string(out, "setup", variant->setup);
}

void game_json_write_sides(const struct game *game, struct lineup lineup, struct buf *out)
{
    json_array(out, "sides");
    for (size_t team = 0; team < lineup.count; team++)
        json_string(out, NULL, game->sides[lineup_side(lineup, team)].name);
    json_end_array(out);
}

void game_json_write_teams(const char *key, unsigned teams, struct buf *out)
{
    json_array(out, key);
    for (int64_t team = 1; teams; team++, teams >>= 1)
        if (teams & 1)
            json_int(out, NULL, team);
    json_end_array(out);
}

void game_json_write_move(const struct game *game, const void *state, move_t move, const char *key,
                          struct buf *out)
{
    char text[MOVE_LABEL_SIZE], label_key[MOVE_TEXT_SIZE];
    game->move_text(state, move, text);
    json_string(out, key, text);
    if (!game->move_label)
        return;
    game->move_label(state, move, text);
    snprintf(label_key, sizeof label_key, "%s_label", key);
    json_string(out, label_key, text);
}

static void write_wording(const struct game *game, const struct outcome *outcome, struct buf *out)
{
    const struct game_ending *ending = play_ending(game, outcome->reason);
    json_flag(out, "void", outcome_is_void(outcome));
    if (ending)
        json_string(out, "how", ending->how);
    if (ending && ending->drawn && outcome_is_draw(outcome))
        json_string(out, "sentence", ending->drawn);
}

void game_json_write_result(const struct game *game, const struct outcome *outcome,
                            struct lineup lineup, struct buf *out)
{
    unsigned winners = 0;
    for (size_t team = 0; team < lineup.count; team++)
        if (outcome->place[lineup_side(lineup, team)] == 1)
            winners |= 1U << team;
    json_object(out, "result");
    game_json_write_teams("winners", winners, out);
    bool aborted = strcmp(outcome->reason, REASON_ABORTED) == 0;
    json_string(out, "reason", aborted ? REASON_CLOSED : outcome->reason);
    json_flag(out, "aborted", aborted);
    write_wording(game, outcome, out);
    if (lineup.count > 2) {
        json_array(out, "places");
        for (size_t team = 0; team < lineup.count; team++)
            json_int(out, NULL, MAX(outcome->place[lineup_side(lineup, team)], 1));
        json_end_array(out);
    }
    json_end_object(out);
}
