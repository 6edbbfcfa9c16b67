/* A player that knows only the finished rounds of one variant that it has been shown, and looks no
 * further ahead than its own move. Its memory is bounded. One thread uses it at a time. */
#ifndef BOTS_LEARNER_H
#define BOTS_LEARNER_H

#include "games/variant.h"

struct learner;

struct learner *learner_new(const struct variant *variant);
void learner_free(struct learner *learner);

void learner_study(struct learner *learner, const char *transcript, const struct outcome *outcome);
/* How many rounds it has studied. */
uint64_t learner_rounds(const struct learner *learner);
/* How much memory it holds. */
size_t learner_bytes(const struct learner *learner);

move_t learner_choose(const struct learner *learner, const void *state, uint64_t seed);

/* What it knows, as bytes that mean the same on every machine and in every release. */
void learner_save(const struct learner *learner, struct buf *out);
/* False, with nothing changed, if the bytes are not such. */
bool learner_load(struct learner *learner, const void *bytes, size_t len);

#endif
