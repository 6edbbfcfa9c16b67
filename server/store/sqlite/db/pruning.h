/* The tables as the pruner sees them. Its steps are taken within the writer's transactions. */
#ifndef STORE_SQLITE_DB_PRUNING_H
#define STORE_SQLITE_DB_PRUNING_H

#include "store/pruner.h"
#include "store/sqlite/db/applier.h"

struct pruning {
    struct sql *sql;
    struct applier *applier;
    int64_t max_bytes;
    int64_t dropped; /* rounds, since their index was last compacted */
};

/* Their `tables` is a struct pruning. */
extern const struct pruner_ops pruning_ops;

#endif
