#include "core/players/sanction.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/name.h"
#include "core/runtime/driver.h"
#include "proto/json_read.h"
#include "proto/json_write.h"

static const char *const kind_names[] = {[SANCTION_MUTE] = "mute", [SANCTION_BAN] = "ban", NULL};

static void make_key(enum sanction_kind kind, const char *target, char key[SANCTION_KEY_SIZE])
{
    snprintf(key, SANCTION_KEY_SIZE, "%s:%s", kind_names[kind], target);
    text_lower(key);
}

static struct sanction *look_up(const struct core *core, enum sanction_kind kind,
                                const char *target)
{
    char key[SANCTION_KEY_SIZE];
    make_key(kind, target, key);
    return map_get(&core->players.sanctions, key);
}

static bool in_force(const struct core *core, const struct sanction *sanction)
{
    return sanction && (sanction->until_s == 0 || sanction->until_s > core->now.unix_s);
}

static void write_sanction(const struct sanction *sanction, struct buf *out)
{
    json_object(out, NULL);
    json_string(out, "kind", kind_names[sanction->kind]);
    json_string(out, "target", sanction->target);
    if (sanction->until_s)
        json_int(out, "until", sanction->until_s);
    json_string(out, "reason", sanction->reason);
    json_end_object(out);
}

static struct sanction *keep(struct core *core, const struct sanction *sanction)
{
    struct sanction *old = look_up(core, sanction->kind, sanction->target);
    struct sanction *kept = alloc_copy(sanction, sizeof *sanction);
    make_key(kept->kind, kept->target, kept->key);
    map_put(&core->players.sanctions, kept->key, kept);
    free(old);
    return kept;
}

static void forget(struct core *core, struct sanction *sanction)
{
    driver_delete(core, RECORD_SETTING, sanction->key);
    map_remove(&core->players.sanctions, sanction->key);
    free(sanction);
}

static bool forget_one_expired(struct core *core)
{
    size_t cursor = 0;
    for (struct sanction *sanction; (sanction = map_next(&core->players.sanctions, &cursor));)
        if (!in_force(core, sanction)) {
            forget(core, sanction);
            return true;
        }
    return false;
}

bool sanction_impose(struct core *core, const struct sanction *sanction)
{
    if (!forget_one_expired(core) && core->players.sanctions.count >= MAX_SANCTIONS)
        return false;
    const struct sanction *kept = keep(core, sanction);
    write_sanction(kept, driver_begin_record(core));
    driver_end_record(core, RECORD_SETTING, kept->key);
    return true;
}

bool sanction_lift(struct core *core, enum sanction_kind kind, const char *target)
{
    struct sanction *sanction = look_up(core, kind, target);
    if (!in_force(core, sanction))
        return false;
    forget(core, sanction);
    return true;
}

const struct sanction *sanction_find(const struct session *session, enum sanction_kind kind,
                                     const char *name)
{
    const struct core *core = session->core;
    const struct account *account = name_account(core, name);
    if (core->players.sanctions.count == 0 || (account && account->is_operator))
        return NULL;
    const struct sanction *sanction = look_up(core, kind, name);
    if (!in_force(core, sanction))
        sanction = look_up(core, kind, session->address->name);
    return in_force(core, sanction) ? sanction : NULL;
}

void sanction_explain(const struct core *core, const struct sanction *sanction, struct buf *out)
{
    buf_printf(out, "You are %s on this server",
               sanction->kind == SANCTION_BAN ? "banned" : "muted");
    if (sanction->until_s)
        buf_printf(out, " for another %" PRId64 " min",
                   (sanction->until_s - core->now.unix_s + 59) / 60);
    buf_printf(out, "%s%s", sanction->reason[0] ? ": " : ".", sanction->reason);
}

void sanction_write_all(const struct core *core, struct buf *out)
{
    size_t cursor = 0;
    for (const struct sanction *sanction; (sanction = map_next(&core->players.sanctions, &cursor));)
        if (in_force(core, sanction))
            write_sanction(sanction, out);
}

void sanction_restore(struct core *core, const char *body)
{
    cJSON *json = json_read(body, strlen(body), NULL);
    int kind = text_index(kind_names, json_get_string(json, "kind", ""));
    if (kind >= 0) {
        struct sanction sanction = {
            .kind = (enum sanction_kind)kind,
            .until_s = json_get_int(json, "until", 0),
        };
        text_copy(sanction.target, sizeof sanction.target, json_get_string(json, "target", ""));
        text_copy(sanction.reason, sizeof sanction.reason, json_get_string(json, "reason", ""));
        keep(core, &sanction);
    }
    cJSON_Delete(json);
}
