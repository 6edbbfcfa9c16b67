#include "store/postgres/link/columns.h"

#include <assert.h>

static void add_quoted(struct buf *array, const char *text)
{
    char *at = buf_reserve(array, 2 * strlen(text) + 2);
    *at++ = '"';
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            *at++ = '\\';
        *at++ = *text;
    }
    *at++ = '"';
    buf_end_at(array, at);
}

static void add_element(struct buf *array, const struct pg_value *value)
{
    assert(value->type != PG_BYTES);
    buf_add_char(array, array->len == 0 ? '{' : ',');
    if (value->type == PG_TEXT)
        add_quoted(array, value->bytes);
    else if (value->type == PG_NULL)
        buf_add_text(array, "NULL");
    else
        pg_format_number(value, array);
}

void columns_add(struct columns *columns, const struct pg_value *row)
{
    size_t width = 0;
    for (; row[width].type != PG_END; width++) {
        assert(width < PG_VALUES_MAX);
        add_element(&columns->arrays[width], &row[width]);
    }
    columns->width = width;
    columns->rows++;
}

void columns_free(struct columns *columns)
{
    for (size_t i = 0; i < columns->width; i++)
        buf_free(&columns->arrays[i]);
    columns->rows = 0;
}

size_t columns_bytes(const struct columns *columns)
{
    size_t bytes = 0;
    for (size_t i = 0; i < columns->width; i++)
        bytes += columns->arrays[i].len;
    return bytes;
}

void columns_queue(struct columns *columns, struct pg *pg, const char *text)
{
    if (columns->rows == 0)
        return;
    struct pg_value arrays[PG_VALUES_MAX + 1] = {0};
    for (size_t i = 0; i < columns->width; i++) {
        buf_add_char(&columns->arrays[i], '}');
        arrays[i] = pg_text(columns->arrays[i].data);
    }
    pg_queue(pg, text, arrays);
    columns_free(columns);
}
