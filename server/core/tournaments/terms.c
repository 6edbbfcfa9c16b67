#include "core/tournaments/terms.h"

#include <stdio.h>

#include "base/text.h"
#include "core/wire/game_json.h"
#include "proto/json_write.h"

enum term { FORMAT, ROUNDS, GAMES, PAUSE, WAIT, STARTS, TITLE, TERM_COUNT };

static const char *const format_names[] = {"round-robin", "swiss", NULL};

#define SETTING .is_setting = true

const struct field tournament_terms_fields[] = {
    [FORMAT] = NEEDS("format", ONE_OF(format_names), SETTING),
    [ROUNDS] = MAY("rounds", INT_FROM(1, MAX_SWISS_STAGES), SETTING),
    [GAMES] = MAY("games", INT_FROM(1, MAX_PAIRING_GAMES), SETTING),
    [PAUSE] = MAY("pause", INT_FROM(0, MAX_PAUSE_S), SETTING),
    [WAIT] = MAY("wait", INT_FROM(1, DAY_S), SETTING),
    [STARTS] = MAY("starts", INT_FROM(1, INT64_MAX), SETTING),
    [TITLE] = MAY("title", FIELD_STRING),
    NEEDS("game", FIELD_STRING),
    MAY("options", FIELD_OBJECT),
    {0},
};

static const char *const helps[TERM_COUNT] = {
    [FORMAT] = "Everyone meets everyone, or those with like scores meet",
    [ROUNDS] = "How many times a Swiss is paired",
    [GAMES] = "Games in each pairing, with sides swapped",
    [PAUSE] = "Seconds between rounds",
    [WAIT] = "Seconds to come, to begin, and with no clock for each move",
    [STARTS] = "When it starts by itself",
    [TITLE] = "What it is called",
};

/* 0 for a term that has none. */
static int64_t usual(enum term term, const struct core_config *config)
{
    int64_t patience_s = MIN(config->grace_ms, config->idle_ms) / SECOND_MS;
    const int64_t values[TERM_COUNT] = {
        [GAMES] = 1, [PAUSE] = DEFAULT_PAUSE_S, [WAIT] = MIN(MAX(patience_s, 1), DAY_S)};
    return values[term];
}

static int64_t read_number(const cJSON *json, enum term term, const struct core_config *config)
{
    return json_get_int(json, tournament_terms_fields[term].name, usual(term, config));
}

bool tournament_terms_read_text(const cJSON *json, const char *field, char *text, size_t size,
                                struct refusal *refusal)
{
    const char *given = json_get_string(json, field, "");
    if (!text_is_printable(given))
        return refuse_field(refusal, CODE_BAD_REQUEST, field,
                            "\"%s\" has a control or invisible character; remove it.", field);
    given += strspn(given, " ");
    size_t len = strlen(given);
    while (len > 0 && given[len - 1] == ' ')
        len--;
    if (len >= size)
        return refuse_field(refusal, CODE_TOO_LONG, field, "\"%s\" is over %zu bytes; shorten it.",
                            field, size - 1);
    text_copy(text, len + 1, given);
    return true;
}

static bool check(const struct tournament_terms *terms, struct refusal *refusal)
{
    if (variant_side_count(&terms->variant) != 2)
        return refuse_field(refusal, CODE_BAD_OPTION, "players",
                            "A tournament is played at two sides.");
    if (terms->format == FORMAT_SWISS)
        return terms->rounds > 0 || refuse_field(refusal, CODE_BAD_OPTION, "rounds",
                                                 "A Swiss needs its number of \"rounds\".");
    return terms->rounds == 0 ||
           refuse_field(refusal, CODE_BAD_OPTION, "rounds",
                        "\"rounds\" is for a Swiss; for several in each pairing, give \"games\".");
}

bool tournament_terms_read(struct tournament_terms *terms, const cJSON *json,
                           const struct core_config *config, struct refusal *refusal)
{
    *terms = (struct tournament_terms){
        .settings = settings_default(),
        .format = (enum format)text_index(format_names, json_get_string(json, "format", "")),
        .rounds = read_number(json, ROUNDS, config),
        .games = read_number(json, GAMES, config),
        .pause_s = read_number(json, PAUSE, config),
        .wait_s = read_number(json, WAIT, config),
        .starts_s = read_number(json, STARTS, config),
    };
    if (!game_json_read_variant(&terms->variant, json, NULL, refusal) ||
        !settings_read(&terms->settings, json, refusal) ||
        !tournament_terms_read_text(json, "title", terms->title, sizeof terms->title, refusal))
        return false;
    terms->settings.rounds = 0; /* which took the stages for a series */
    if (!terms->title[0])
        snprintf(terms->title, sizeof terms->title, "%s %s", terms->variant.game->title,
                 terms->format == FORMAT_SWISS ? "Swiss" : "round robin");
    return check(terms, refusal);
}

static void write_heading(const struct tournament_terms *terms, struct buf *out)
{
    json_string(out, "title", terms->title);
    game_json_write_variant(&terms->variant, out);
    json_string(out, "format", format_names[terms->format]);
    if (terms->starts_s)
        json_int(out, "starts", terms->starts_s);
}

static void write_settings(const struct tournament_terms *terms, struct buf *out)
{
    if (terms->rounds)
        json_int(out, "rounds", terms->rounds);
    json_int(out, "games", terms->games);
    json_int(out, "pause", terms->pause_s);
    json_int(out, "wait", terms->wait_s);
    settings_write_members(&terms->settings, out);
}

void tournament_terms_write(const struct tournament_terms *terms, struct buf *out)
{
    write_heading(terms, out);
    json_object(out, "settings");
    write_settings(terms, out);
    json_end_object(out);
}

void tournament_terms_save(const struct tournament_terms *terms, const char *key, struct buf *out)
{
    json_object(out, key);
    write_heading(terms, out);
    write_settings(terms, out);
    json_end_object(out);
}

bool tournament_terms_restore(struct tournament_terms *terms, const cJSON *json,
                              const struct core_config *config)
{
    struct refusal refusal = {0};
    struct field_set set = {0};
    for (const struct field *field = tournament_terms_fields; field->name; field++)
        field_set_add(&set, *field);
    settings_add_fields(IN_TOURNAMENT, &set);
    bool valid = cJSON_IsObject(json) && field_check_all(json, set.at, NULL, &refusal) &&
                 tournament_terms_read(terms, json, config, &refusal);
    buf_free(&refusal.message);
    return valid;
}

void tournament_terms_describe(const struct core_config *config, const char *key, struct buf *out)
{
    json_array(out, key);
    for (enum term term = 0; term < TERM_COUNT; term++) {
        const struct field *field = &tournament_terms_fields[term];
        json_object(out, NULL);
        json_string(out, "name", field->name);
        json_string(out, "help", helps[term]);
        if (term == STARTS || term == TITLE)
            json_string(out, "type", term == STARTS ? "time" : "text");
        else
            settings_describe_type(field, out);
        if (term == FORMAT)
            json_string(out, "default", format_names[FORMAT_ROUND_ROBIN]);
        else if (usual(term, config))
            json_int(out, "default", usual(term, config));
        json_strings(out, "requests", (const char *const[]){"tournament_create", NULL});
        json_end_object(out);
    }
    settings_describe_rows(IN_TOURNAMENT, out);
    json_end_array(out);
}
