#include "ui/room/catalog.h"

#include <ctype.h>

#include "base/alloc.h"
#include "base/text.h"
#include "proto/json_write.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"

enum { OPTION_RANGE = 100000000 };

static const char *keep(struct catalog *catalog, const char *text)
{
    if (!*text)
        return "";
    char *copy = alloc_text(text);
    vec_push(&catalog->texts, copy);
    return copy;
}

static const char *keep_phrase(struct catalog *catalog, const cJSON *object, const char *key)
{
    char phrase[UI_PHRASE_SIZE];
    json_in_text(phrase, sizeof phrase, object, key);
    return keep(catalog, phrase);
}

static const char *keep_word(struct catalog *catalog, const cJSON *object, const char *key)
{
    char word[UI_WORD_SIZE];
    json_in_word(word, sizeof word, json_get(object, key));
    return keep(catalog, word);
}

/* The elements of an array, or a member of each. */
static const char *keep_list(struct catalog *catalog, const cJSON *object, const char *key,
                             const char *member)
{
    struct buf list = {0};
    JSON_IN_EACH (item, object, key, UI_MAX_CHOICES) {
        char word[UI_WORD_SIZE];
        json_in_word(word, sizeof word, member ? json_get(item, member) : item);
        buf_printf(&list, "%s%s", list.len > 0 ? " " : "", *word ? word : "-");
    }
    const char *kept = keep(catalog, buf_text(&list));
    buf_free(&list);
    return kept;
}

static struct catalog_option read_option(struct catalog *catalog, const cJSON *json)
{
    static const char *const types[] = {[VALUE_INT] = "int",       [VALUE_BOOL] = "bool",
                                        [VALUE_CHOICE] = "choice", [VALUE_CLOCK] = "clock",
                                        [VALUE_TEXT] = "text",     [VALUE_SPAN] = "span",
                                        [VALUE_TIME] = "time",     NULL};
    int type = text_index(types, json_get_string(json, "type", ""));
    int min = json_in_int(json, "min", -OPTION_RANGE, OPTION_RANGE);
    return (struct catalog_option){
        .name = keep_word(catalog, json, "name"),
        .help = keep_phrase(catalog, json, "help"),
        .fallback = keep_word(catalog, json, "default"),
        .choices = keep_list(catalog, json, "choices", NULL),
        .follows = keep_word(catalog, json, "follows"),
        .requests = keep_list(catalog, json, "requests", NULL),
        .type = type < 0 ? VALUE_TEXT : (enum value_type)type,
        .min = min,
        .max = json_in_int(json, "max", min, OPTION_RANGE),
    };
}

static struct catalog_game read_game(struct catalog *catalog, const cJSON *json)
{
    struct catalog_game game = {
        .id = keep_word(catalog, json, "game"),
        .title = keep_phrase(catalog, json, "title"),
        .notation = keep_word(catalog, json, "setup"),
        .sides = keep_list(catalog, json, "sides", "side"),
        .colors = keep_list(catalog, json, "sides", "color"),
        .options =
            alloc_zeroed(json_in_count(json, "options", UI_MAX_OPTIONS), sizeof *game.options),
    };
    JSON_IN_EACH (option, json, "options", UI_MAX_OPTIONS)
        game.options[game.option_count++] = read_option(catalog, option);
    return game;
}

static int find_option(const struct catalog_option *options, size_t count, const char *name)
{
    for (size_t i = 0; i < count && *name; i++)
        if (words_equal(options[i].name, name))
            return (int)i;
    return -1;
}

/* Those of rooms and those of tournaments are one list, told apart by their requests. One that
 * they share is described twice, and kept once. */
static void read_settings(struct catalog *catalog, const cJSON *reply)
{
    catalog->settings =
        alloc_zeroed(json_in_count(reply, "settings", UI_MAX_SETTINGS) +
                         json_in_count(reply, "tournament_settings", UI_MAX_SETTINGS),
                     sizeof *catalog->settings);
    JSON_IN_EACH (setting, reply, "settings", UI_MAX_SETTINGS)
        catalog->settings[catalog->setting_count++] = read_option(catalog, setting);
    JSON_IN_EACH (setting, reply, "tournament_settings", UI_MAX_SETTINGS) {
        int at = find_option(catalog->settings, catalog->setting_count,
                             json_get_string(setting, "name", ""));
        if (at < 0 || words_index(catalog->settings[at].requests, "tournament_create") < 0)
            catalog->settings[catalog->setting_count++] = read_option(catalog, setting);
    }
}

static void read_level(struct catalog *catalog, const cJSON *json)
{
    const char *name = keep_word(catalog, json, "level");
    catalog->levels[catalog->level_count++] =
        (struct catalog_level){.name = name, .summary = keep_phrase(catalog, json, "summary")};
    JSON_IN_EACH (strength, json, "strengths", UI_MAX_STRENGTHS - catalog->strength_count)
        catalog->strengths[catalog->strength_count++] = (struct catalog_strength){
            .level = name,
            .title = keep_phrase(catalog, strength, "title"),
            .summary = keep_phrase(catalog, strength, "summary"),
        };
}

void catalog_read(struct catalog *catalog, const cJSON *reply)
{
    catalog_free(catalog);
    catalog->games =
        alloc_zeroed(json_in_count(reply, "games", UI_MAX_GAMES), sizeof *catalog->games);
    JSON_IN_EACH (game, reply, "games", UI_MAX_GAMES)
        catalog->games[catalog->game_count++] = read_game(catalog, game);
    read_settings(catalog, reply);
    JSON_IN_EACH (level, reply, "levels", UI_MAX_LEVELS)
        read_level(catalog, level);
    catalog->first_release = json_get_bool(reply, "first_release");
    catalog->has_tournaments = json_get(reply, "tournament_settings") != NULL;
    const cJSON *page = json_get(reply, "page");
    catalog->page.port = (uint16_t)json_in_int(page, "port", 0, UINT16_MAX);
    catalog->page.tls = cJSON_IsTrue(json_get(page, "tls"));
}

void catalog_free(struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->game_count; i++)
        free(catalog->games[i].options);
    free(catalog->games);
    free(catalog->settings);
    vec_free_items(&catalog->texts);
    *catalog = (struct catalog){0};
}

const struct catalog_game *catalog_game(const struct catalog *catalog, const char *id)
{
    for (size_t i = 0; i < catalog->game_count; i++)
        if (words_equal(catalog->games[i].id, id))
            return &catalog->games[i];
    return NULL;
}

static void keep_letters_and_digits(char to[UI_WORD_SIZE], const char *from)
{
    size_t len = 0;
    for (; *from && len < UI_WORD_SIZE - 1; from++)
        if (isalnum((unsigned char)*from))
            to[len++] = *from;
    to[len] = '\0';
}

const struct catalog_game *catalog_guess(const struct catalog *catalog, const char *typed)
{
    char wanted[UI_WORD_SIZE], id[UI_WORD_SIZE], title[UI_WORD_SIZE];
    keep_letters_and_digits(wanted, typed);
    const struct catalog_game *found = NULL;
    size_t begun = 0;
    for (size_t i = 0; i < catalog->game_count && *wanted; i++) {
        const struct catalog_game *game = &catalog->games[i];
        keep_letters_and_digits(id, game->id);
        keep_letters_and_digits(title, game->title);
        if (words_equal(id, wanted) || words_equal(title, wanted))
            return game;
        if (words_start_with(id, wanted) || words_start_with(title, wanted)) {
            found = game;
            begun++;
        }
    }
    return begun == 1 ? found : NULL;
}

const char *catalog_title(const struct catalog *catalog, const char *id)
{
    const struct catalog_game *game = catalog_game(catalog, id);
    return game ? game->title : id;
}

const struct catalog_level *catalog_level(const struct catalog *catalog, const char *name)
{
    for (size_t i = 0; i < catalog->level_count; i++)
        if (words_equal(catalog->levels[i].name, name))
            return &catalog->levels[i];
    return NULL;
}

int catalog_leader(const struct catalog_game *game, const struct catalog_option *option)
{
    return find_option(game->options, game->option_count, option->follows);
}

const struct catalog_strength *catalog_strength(const struct catalog *catalog, const char *number)
{
    int64_t strength;
    return text_to_int(number, 1, (int64_t)catalog->strength_count, &strength)
               ? &catalog->strengths[strength - 1]
               : NULL;
}

void catalog_write_bot(const struct catalog *catalog, const char *bot, struct buf *out)
{
    const struct catalog_strength *strength = catalog_strength(catalog, bot);
    json_string(out, "level", strength ? strength->level : bot);
    if (strength)
        json_int(out, "strength", strength - catalog->strengths + 1);
}

void catalog_side_color(const struct catalog *catalog, const char *id, const char *side,
                        char color[UI_WORD_SIZE])
{
    const struct catalog_game *game = catalog_game(catalog, id);
    int index = game ? words_index(game->sides, side) : -1;
    if (index < 0 || !words_at(game->colors, (size_t)index, color, UI_WORD_SIZE))
        text_copy(color, UI_WORD_SIZE, "-");
}
