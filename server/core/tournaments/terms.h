/* What a tournament is created with. It is stored in the form of the request, and read back through
 * the same checks. */
#ifndef CORE_TOURNAMENTS_TERMS_H
#define CORE_TOURNAMENTS_TERMS_H

#include "core/api/core.h"
#include "core/rooms/settings.h"
#include "games/variant.h"

enum format { FORMAT_ROUND_ROBIN, FORMAT_SWISS };

struct tournament_terms {
    struct variant variant;
    struct settings settings; /* of its boards */
    enum format format;
    int64_t rounds; /* the stages of a Swiss */
    int64_t games;  /* rounds in each pairing */
    int64_t pause_s, wait_s;
    int64_t starts_s; /* Unix time, or 0 */
    char title[TITLE_MAX_BYTES + 1];
};

/* Those of `tournament_create`, which also takes the settings that are IN_TOURNAMENT. */
extern const struct field tournament_terms_fields[];

/* From a request that has passed their check. */
bool tournament_terms_read(struct tournament_terms *terms, const cJSON *json,
                           const struct core_config *config, struct refusal *refusal);
/* Adds the members of an entry that give them. */
void tournament_terms_write(const struct tournament_terms *terms, struct buf *out);
/* Adds them in the form of a game's options. */
void tournament_terms_describe(const struct core_config *config, const char *key, struct buf *out);

void tournament_terms_save(const struct tournament_terms *terms, const char *key, struct buf *out);
bool tournament_terms_restore(struct tournament_terms *terms, const cJSON *json,
                              const struct core_config *config);

/* Reads a title or a team's name, without the spaces around it. */
bool tournament_terms_read_text(const cJSON *json, const char *field, char *text, size_t size,
                                struct refusal *refusal);

#endif
