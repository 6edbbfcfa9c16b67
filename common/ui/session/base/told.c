#include "ui/session/base/told.h"

#include "base/alloc.h"

struct told *told_of(struct ui_session *session, const struct ui_room *room)
{
    for (size_t i = 0; i < session->told.count; i++) {
        struct told *told = session->told.items[i];
        if (strcmp(told->room, room->id) == 0)
            return told;
    }
    struct told *told = alloc_zeroed(1, sizeof *told);
    memcpy(told->room, room->id, sizeof told->room);
    vec_push(&session->told, told);
    return told;
}

void told_forget_dropped(struct ui_session *session)
{
    for (size_t i = session->told.count; i > 0; i--)
        if (!model_room(&session->model, ((struct told *)session->told.items[i - 1])->room))
            free(vec_remove(&session->told, i - 1));
}
