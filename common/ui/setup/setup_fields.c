#include "ui/setup/setup_fields.h"

#include "base/text.h"
#include "ui/base/calendar.h"
#include "ui/base/words.h"

#define USUAL_SWISS_ROUNDS "5"

static bool is_for(const struct setup *setup, unsigned purposes)
{
    return purposes >> setup->purpose & 1;
}

bool setup_fields_apply(const struct setup *setup, const struct catalog_option *setting)
{
    return words_index(setting->requests, setup_request_type(setup)) >= 0;
}

/* NULL unless the server has it for this purpose. */
static const struct catalog_option *find_setting(const struct setup *setup, const char *name)
{
    for (size_t i = 0; i < setup->catalog->setting_count; i++) {
        const struct catalog_option *setting = &setup->catalog->settings[i];
        if (strcmp(setting->name, name) == 0 && setup_fields_apply(setup, setting))
            return setting;
    }
    return NULL;
}

static bool has_manner(const struct setup *setup, const char *name)
{
    const struct manner *manner;
    for (size_t i = 0; (manner = setup_manner_at(i)); i++)
        if (is_for(setup, manner->purposes) && strcmp(manner->wire_name, name) == 0)
            return true;
    return false;
}

static struct form_row make_row(struct manner manner, const struct catalog_option *takes)
{
    manner.name = manner.name ? manner.name : manner.wire_name;
    manner.help = manner.help ? manner.help : takes->help;
    manner.type = manner.type ? manner.type : takes->type;
    return (struct form_row){.manner = manner, .takes = *takes};
}

bool setup_fields_at(const struct setup *setup, size_t index, struct form_row *row)
{
    const struct manner *manner;
    for (size_t i = 0; (manner = setup_manner_at(i)); i++) {
        if (!is_for(setup, manner->purposes) || (manner->is_offered && !manner->is_offered(setup)))
            continue;
        const struct catalog_option *takes =
            manner->own ? manner->own : find_setting(setup, manner->wire_name);
        if (takes && index-- == 0) {
            *row = make_row(*manner, takes);
            return true;
        }
    }
    for (size_t i = 0; i < setup->catalog->setting_count; i++) {
        const struct catalog_option *setting = &setup->catalog->settings[i];
        if (setup_fields_apply(setup, setting) && !has_manner(setup, setting->name) &&
            index-- == 0) {
            *row = make_row((struct manner){.wire_name = setting->name}, setting);
            return true;
        }
    }
    return false;
}

void setup_fields_list(const struct setup *setup, const struct form_row *row, struct buf *out)
{
    if (row->manner.list)
        row->manner.list(setup, out);
    else if (row->manner.values)
        buf_add_text(out, row->manner.values);
    else if (row->manner.type == VALUE_BOOL)
        buf_add_text(out, "no yes");
    else if (row->manner.type == VALUE_CHOICE)
        buf_add_text(out, row->takes.choices);
}

/* The value of a row for which nothing is chosen. A choice with no default begins at its first. */
static void get_default(const struct setup *setup, const struct form_row *row,
                        char value[UI_PHRASE_SIZE])
{
    const char *usual = row->manner.unset ? row->manner.unset : row->takes.fallback;
    text_copy(value, UI_PHRASE_SIZE, usual ? usual : "");
    if (*value || row->manner.type != VALUE_CHOICE)
        return;
    struct buf values = {0};
    setup_fields_list(setup, row, &values);
    words_at(buf_text(&values), 0, value, UI_PHRASE_SIZE);
    buf_free(&values);
}

void setup_fields_say(const struct setup *setup, const struct manner *manner, const char *value,
                      struct buf *out)
{
    if (manner->say) {
        manner->say(setup, value, out);
        return;
    }
    size_t len = strlen(value);
    for (const char *at = manner->words; at; at = strchr(at, '|') ? strchr(at, '|') + 1 : NULL) {
        if (strncmp(at, value, len) == 0 && at[len] == ':') {
            buf_add(out, at + len + 1, strcspn(at + len + 1, "|"));
            return;
        }
    }
    buf_add_text(out, value);
}

struct setup_field setup_fields_get(const struct setup *setup, const struct form_row *row)
{
    const struct manner *manner = &row->manner;
    const char *chosen = setup_chosen(setup, manner->wire_name);
    struct setup_field field = {
        .name = manner->name, .help = manner->help, .type = manner->type, .given = *chosen};
    if (manner->has_effect && !manner->has_effect(setup))
        field.prominence = PROMINENCE_NONE;
    else
        field.prominence = is_for(setup, manner->main) ? PROMINENCE_MAIN : PROMINENCE_MORE;
    if (*chosen)
        text_copy(field.value, sizeof field.value, chosen);
    else
        get_default(setup, row, field.value);
    struct buf words = {0};
    setup_fields_say(setup, manner, field.value, &words);
    text_copy(field.words, sizeof field.words, buf_text(&words));
    buf_free(&words);
    return field;
}

/* Adds a value in its usual spelling; false if the row takes no such value unless it lists it. */
static bool respell(const struct setup *setup, const struct form_row *row, const char *value,
                    struct buf *out)
{
    int64_t number = 0;
    struct clock_terms clock;
    bool is_number = false;
    switch (row->manner.type) {
    case VALUE_CLOCK:
        if (terms_parse_clock(value, &clock))
            terms_describe_clock(clock, out);
        break;
    case VALUE_INT:
        is_number = text_to_int(value, INT32_MIN, INT32_MAX, &number);
        break;
    case VALUE_SPAN:
        is_number = words_to_seconds(value, &number);
        break;
    case VALUE_TIME:
        buf_add_text(out, calendar_parse(value, setup->now_s, &number) ? value : "");
        break;
    case VALUE_TEXT:
        buf_add_text(out, value);
        break;
    case VALUE_BOOL:
    case VALUE_CHOICE:
        break;
    }
    if (is_number && number >= row->takes.min && number <= row->takes.max)
        buf_add_int(out, number);
    return out->len > 0;
}

static void choose_what_follows(struct setup *setup, const char *wire_name)
{
    bool chosen = *setup_chosen(setup, wire_name);
    /* Teams wait for the host's word, so that people can first change sides. */
    if (words_equal(wire_name, "team_size") && setup->purpose != SETUP_LOCAL)
        setup_choose(setup, "manual_start", chosen ? "yes" : "");
    /* A Swiss needs a number of rounds, and a round robin has none. */
    if (words_equal(wire_name, "format") && (!chosen || !*setup_chosen(setup, "rounds")))
        setup_choose(setup, "rounds", chosen ? USUAL_SWISS_ROUNDS : "");
}

bool setup_fields_set(struct setup *setup, const struct form_row *row, const char *value,
                      bool listed)
{
    const struct manner *manner = &row->manner;
    char usual[UI_PHRASE_SIZE];
    get_default(setup, row, usual);
    if (manner->unset && (words_equal(value, usual) || words_index("0 none", value) >= 0))
        value = usual;
    struct buf spelt = {0};
    if (value == usual || (!respell(setup, row, value, &spelt) && listed))
        buf_add_text(&spelt, value);
    bool taken = spelt.len > 0;
    if (taken)
        setup_choose(setup, manner->wire_name,
                     strcmp(buf_text(&spelt), usual) == 0 ? "" : buf_text(&spelt));
    buf_free(&spelt);
    if (taken)
        choose_what_follows(setup, manner->wire_name);
    return taken;
}

bool setup_fields_range(const struct form_row *row, struct buf *out)
{
    static const char *const examples[] = {
        [VALUE_CLOCK] = "like 5+3, 30s/move or 3d/move",
        [VALUE_TEXT] = "any text",
        [VALUE_SPAN] = "like 30s, 10m or 2d",
        [VALUE_TIME] = "a time to come, like 19:30, 20m or 2027-01-05 19:30",
    };
    enum value_type type = row->manner.type;
    if (type == VALUE_BOOL || type == VALUE_CHOICE)
        return false;
    if (row->manner.unset)
        buf_printf(out, "%s, or ", row->manner.unset);
    if (type == VALUE_INT)
        buf_printf(out, "%d to %d", row->takes.min, row->takes.max);
    else
        buf_add_text(out, examples[type]);
    if (type == VALUE_SPAN && !row->manner.own)
        buf_printf(out, ", from %d to %d seconds", row->takes.min, row->takes.max);
    return true;
}
