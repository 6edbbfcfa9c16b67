/* Games, their options and their results on the wire. Only the reading is tied to the loop's
 * thread. */
#ifndef CORE_WIRE_GAME_JSON_H
#define CORE_WIRE_GAME_JSON_H

#include "core/wire/field.h"
#include "games/variant.h"

/* Teams and sides count from 0 here, and teams from 1 on the wire. */
struct lineup {
    size_t count;
    size_t shift; /* how many sides each team has advanced */
};

static inline int lineup_side(struct lineup lineup, size_t team)
{
    return (int)((team + lineup.shift) % lineup.count);
}

static inline size_t lineup_team(struct lineup lineup, int side)
{
    return ((size_t)side + lineup.count - lineup.shift) % lineup.count;
}

/* The game of that id, or NULL with a refusal that lists the games. */
const struct game *game_json_find(const char *id, struct refusal *refusal);
/* Reads a request's `game`, for which `fallback` may stand in, its `options` and its `setup`. */
bool game_json_read_variant(struct variant *variant, const cJSON *request,
                            const struct game *fallback, struct refusal *refusal);
bool game_json_read_setup(struct variant *variant, const cJSON *request, struct refusal *refusal);

/* These add members to an open object. */
void game_json_write_game(const struct game *game, struct buf *out);
void game_json_write_variant(const struct variant *variant, struct buf *out);
void game_json_write_sides(const struct game *game, struct lineup lineup, struct buf *out);
/* A legal move's text under `key`, and its label, if the game has those, under `key`_label. */
void game_json_write_move(const struct game *game, const void *state, move_t move, const char *key,
                          struct buf *out);
void game_json_write_result(const struct game *game, const struct outcome *outcome,
                            struct lineup lineup, struct buf *out);
/* The teams in a bit mask. */
void game_json_write_teams(const char *key, unsigned teams, struct buf *out);

#endif
