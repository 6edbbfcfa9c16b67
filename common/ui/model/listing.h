/* What the lobby has open, in the server's order. A zeroed listing is empty. */
#ifndef UI_MODEL_LISTING_H
#define UI_MODEL_LISTING_H

#include "base/vec.h"
#include "ui/room/room.h"

enum listing_kind { LISTING_SEEKS, LISTING_TOURNAMENTS, LISTING_ROOMS, LISTING_KINDS };

struct listed {
    const char *id;
    const char *text;          /* "Tic-tac-toe, size 4: ada vs bob (playing)" */
    const char *verb;          /* the command that opens it, given its id */
    char seeker[UI_WORD_SIZE]; /* of a seek */
    bool is_over;
    char texts[];
};

struct listing {
    struct vec entries; /* of struct listed */
    bool more;          /* the server has others, which the command of its name pages through */
};

/* "rooms": the request, the array in its reply, and the command. */
const char *listing_name(enum listing_kind kind);
/* From the reply to that request, in place of what it held. */
void listing_read(struct listing *listing, enum listing_kind kind, const cJSON *reply,
                  const struct catalog *catalog);
/* From an event that is one entry. */
void listing_update(struct listing *listing, enum listing_kind kind, const cJSON *event,
                    const struct catalog *catalog);
void listing_free(struct listing *listing);

#endif
