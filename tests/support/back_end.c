#include "tests/support/back_end.h"

#include "tests/support/database.h"

static const struct back_end *current = &back_end_sqlite;

const struct back_end *back_end(void)
{
    return current;
}

int back_end_postgres_group(const struct CMUnitTest *tests, size_t count)
{
    current = &back_end_postgres;
    int failed = database_run_group(tests, count);
    current->finish();
    current = &back_end_sqlite;
    return failed;
}
