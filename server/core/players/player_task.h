/* A task that keeps a player in memory for as long as it lives. */
#ifndef CORE_PLAYERS_PLAYER_TASK_H
#define CORE_PLAYERS_PLAYER_TASK_H

#include "core/players/player.h"
#include "core/runtime/task.h"

struct player_task {
    struct task task;
    struct player *player;
};

/* As task_new, for a struct that begins with `struct player_task`. */
void *player_task_new(struct player *player, enum job_kind kind, size_t size);
struct player *player_task_player(const struct task *task);

#endif
