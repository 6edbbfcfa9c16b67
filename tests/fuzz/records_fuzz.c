/* Stored records, damaged. Each must be refused, or else make something that can be played on and
 * that closes in the end. The input is records, and then a script: see script.h.
 *
 *     S KEY BODY                a setting
 *     P KEY BODY                a player
 *     R ID BODY|MOVE|MOVE|      a room, and the moves since
 *     T ID BODY|PART|PART|      a tournament, and its parts
 */
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/script.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return mutate_lines(data, size, max_size, seed, script_invent);
}

/* Ends `body` at its first bar, and returns the rest as lines. */
static const char *cut_lines(char *body)
{
    strsep(&body, "|");
    for (char *end = body; end && (end = strchr(end, '|'));)
        *end = '\n';
    return body ? body : "";
}

static void restore_tournament(struct script *script, const char *id, char *body)
{
    const char *parts = cut_lines(body);
    if (!core_restore_tournament(script->stage->core, body, parts))
        script->tournament = id;
}

static void restore_room(struct script *script, const char *id, char *body)
{
    struct core *core = script->stage->core;
    const char *moves = cut_lines(body);
    size_t rooms = core_counters(core).rooms;
    const char *fault = core_restore_room(core, id, body, moves);
    assert(core_counters(core).rooms == rooms + !fault);
    if (!fault)
        script_note_room(script, id);
}

static void restore_player(struct core *core, player_id id, const char *body)
{
    cJSON *json = json_read(body, strlen(body), NULL);
    if (json_get_bool(json, "account"))
        core_restore_account(core, id, json_get_string(json, "name", ""));
    core_restore_player(core, id, body);
    cJSON_Delete(json);
}

/* The script goes on using `keys`. */
static void restore(struct script *script, struct span line, struct vec *keys)
{
    uint8_t kind = (uint8_t)fuzz_take_until(&line, ' ').data[0];
    char *key = fuzz_text(fuzz_take_until(&line, ' ')), *body = fuzz_text(line);
    if (kind == 'S')
        core_restore_setting(script->stage->core, key, body);
    else if (kind == 'P' && player_key_parse(key))
        restore_player(script->stage->core, player_key_parse(key), body);
    else if (kind == 'R')
        restore_room(script, key, body);
    else if (kind == 'T')
        restore_tournament(script, key, body);
    vec_push(keys, key);
    free(body);
}

static bool is_record(struct span line)
{
    return line.len > 0 && line.data[0] >= 'P' && line.data[0] <= 'T';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = script_begin();
    struct vec keys = {0};
    for (struct span input = fuzz_span(data, size); input.len > 0;) {
        struct span line = fuzz_take_until(&input, '\n');
        if (is_record(line))
            restore(&script, line, &keys);
    }
    core_restored(script.stage->core, script.stage->now);
    for (struct span input = fuzz_span(data, size); input.len > 0;) {
        struct span line = fuzz_take_until(&input, '\n');
        /* The records went round the database, so there is nothing to restart from. */
        if (line.len > 0 && !is_record(line) && line.data[0] != '!')
            script_step(&script, line);
    }
    script_end(&script);
    vec_free_items(&keys);
    return 0;
}
