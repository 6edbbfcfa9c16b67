#include "core/players/player_record.h"

#include "base/alloc.h"
#include "core/players/name.h"
#include "core/players/token.h"
#include "core/runtime/driver.h"
#include "proto/json_read.h"
#include "proto/json_write.h"

static void write_tokens(const struct player *player, struct buf *out)
{
    json_array(out, "tokens");
    for (size_t i = 0; i < player->tokens.count; i++) {
        const struct token *token = player->tokens.items[i];
        json_object(out, NULL);
        json_string(out, "hash", token->hash);
        json_int(out, "expires", token->expires_s);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_ratings(const struct player *player, struct buf *out)
{
    json_object(out, "ratings");
    for (size_t i = 0; i < player->ratings.count; i++) {
        const struct player_rating *rating = player->ratings.items[i];
        json_object(out, rating->game);
        json_real(out, "rating", rating->glicko.rating);
        json_real(out, "deviation", rating->glicko.deviation);
        json_real(out, "volatility", rating->glicko.volatility);
        json_int(out, "rounds", rating->rounds);
        json_int(out, "played", rating->played_s);
        json_end_object(out);
    }
    json_end_object(out);
}

/* Holding it for a moment counts as a change, which player_sweep must know of. */
static void end_record(struct player *player)
{
    driver_end_record(player->core, RECORD_PLAYER, player->key);
    player_release(player_hold(player));
}

void player_save(struct player *player)
{
    if (player->deleted)
        return;
    struct buf *out = driver_begin_record(player->core);
    json_object(out, NULL);
    json_string(out, "name", player->name);
    json_flag(out, "bot", player->is_bot);
    write_tokens(player, out);
    if (player_is_account(player)) {
        json_bool(out, "account", true);
        json_string(out, "password", player->password_hash);
        write_ratings(player, out);
    }
    if (player->kept.len > 0)
        json_string(out, "kept", player->kept.data);
    json_array(out, "ignored");
    for (size_t i = 0; i < player->ignored.count; i++)
        json_string(out, NULL, player->ignored.items[i]);
    json_end_array(out);
    json_end_object(out);
    end_record(player);
}

static void read_rating(struct player *player, const cJSON *json)
{
    struct player_rating *rating = player_add_rating(player, json->string);
    struct glicko *glicko = &rating->glicko;
    glicko->rating = json_get_real(json, "rating", glicko->rating);
    glicko->deviation = json_get_real(json, "deviation", glicko->deviation);
    glicko->volatility = json_get_real(json, "volatility", glicko->volatility);
    *glicko = glicko_bounded(*glicko);
    rating->rounds = json_get_int(json, "rounds", 0);
    rating->played_s = json_get_int(json, "played", 0);
}

static void read_player(struct player *player, const cJSON *json)
{
    const char *password_hash = json_get_string(json, "password", NULL);
    player->password_hash = password_hash ? alloc_text(password_hash) : NULL;
    player->is_bot = json_get_bool(json, "bot");
    const char *kept = json_get_string(json, "kept", "");
    if (kept[0] && kept[strlen(kept) - 1] == '\n')
        buf_add_text(&player->kept, kept);
    for (const cJSON *token = json_first(json, "tokens"); token; token = token->next)
        token_add(player, json_get_string(token, "hash", ""), json_get_int(token, "expires", 0));
    for (const cJSON *rating = json_first(json, "ratings"); rating; rating = rating->next)
        if (rating->string)
            read_rating(player, rating);
    for (const cJSON *name = json_first(json, "ignored"); name; name = name->next)
        if (cJSON_IsString(name))
            vec_push(&player->ignored, alloc_text(name->valuestring));
}

struct player *player_load(struct core *core, player_id id, const char *body)
{
    struct player *player = player_find(core, id);
    if (player)
        return player;
    cJSON *json = json_read(body, strlen(body), NULL);
    const char *name = json_get_string(json, "name", "");
    if (name_is_valid(name)) {
        player = player_new(core, id);
        read_player(player, json);
        name_take_or_number(player, name);
    }
    cJSON_Delete(json);
    return player;
}

void player_delete(struct player *player)
{
    name_unregister(player);
    name_give_up(player);
    token_revoke_all(player);
    player->deleted = true;
    driver_begin_record(player->core);
    end_record(player);
}
