/* Answers queries from the tables, and gives the learners their rounds. */
#ifndef STORE_POSTGRES_TABLES_PG_QUERIES_H
#define STORE_POSTGRES_TABLES_PG_QUERIES_H

#include "store/postgres/link/pg.h"
#include "store/source.h"

/* For the reader, on a connection of its own. */
struct source pg_queries_source(struct pg *pg);

#endif
