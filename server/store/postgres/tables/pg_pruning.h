/* The tables as the pruner sees them. */
#ifndef STORE_POSTGRES_TABLES_PG_PRUNING_H
#define STORE_POSTGRES_TABLES_PG_PRUNING_H

#include "store/postgres/link/pg.h"
#include "store/pruner.h"

struct pg_pruning {
    struct pg *pg;
    int64_t epoch;
};

/* Their `tables` is a struct pg_pruning. Each is a transaction of its own. */
extern const struct pruner_ops pg_pruning_ops;

#endif
