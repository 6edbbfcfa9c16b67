/* Records for the store, made without a core. Each call adds one to a batch. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include "core/api/past_round.h"

void records_add(struct buf *batch, enum record_kind kind, const char *key, const char *body);
/* The body is a printf format in which ' stands for ". */
PRINTF_LIKE(3, 4) void records_add_player(struct buf *batch, player_id id, const char *format, ...);
/* One with a token, whose hash is "hash" and the id. */
void records_add_guest(struct buf *batch, player_id id, int64_t expires_s);
void records_add_round(struct buf *batch, const struct past_round *round, const char *transcript);

/* A round of 3 x 3 between two people with the longest names, which the first has won. */
struct past_round records_round(const char *room, int64_t number, player_id x, player_id o);
#define RECORDS_X_WINS "b2,b1,a1,c1,c3"

/* From text such as "tictactoe size=4". */
void records_set_variant(struct past_round *round, const char *name);

/* Plays the round's variant at random, for a new result and transcript. */
void records_play(struct past_round *round, struct rng *rng, struct buf *transcript);

#endif
