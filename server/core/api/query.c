#include "core/api/query.h"

#include <stdlib.h>

void query_free(struct query *query)
{
    free(query->state);
    query->state = NULL;
    buf_free(&query->text);
    vec_free_items(&query->rows);
    vec_free_items(&query->cells);
}
