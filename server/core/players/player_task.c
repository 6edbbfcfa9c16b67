#include "core/players/player_task.h"

struct player *player_task_player(const struct task *task)
{
    return ((const struct player_task *)task)->player;
}

static void release(struct task *task)
{
    player_release(player_task_player(task));
}

void *player_task_new(struct player *player, enum job_kind kind, size_t size)
{
    struct player_task *held = task_new(player->core, kind, size);
    held->player = player_hold(player);
    held->task.release = release;
    return held;
}
