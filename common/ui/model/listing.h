/* The public rooms, oldest first. A zeroed listing is empty. */
#ifndef UI_MODEL_LISTING_H
#define UI_MODEL_LISTING_H

#include "base/vec.h"
#include "ui/room/room.h"

struct listed_room {
    const char *id;
    const char *terms;   /* "Tic-tac-toe, size 4" */
    const char *players; /* "ada, bob vs cy" */
    enum ui_room_status status;
    int free, watcher_count;
    char texts[];
};

struct room_list {
    struct vec rooms; /* of struct listed_room */
    bool more;        /* the server has others, which the `rooms` command pages through */
};

/* From the reply to `rooms`, in place of what it held. */
void listing_read(struct room_list *listing, const cJSON *reply, const struct catalog *catalog);
/* From a `lobby` event. */
void listing_update(struct room_list *listing, const cJSON *event, const struct catalog *catalog);
void listing_free(struct room_list *listing);

#endif
