#include "store/postgres/tables/batch.h"

struct entry {
    enum record_kind kind;
    size_t key_at, body_at; /* in the batch's text */
    cJSON *json;
};

static bool is_looked_into(const struct record *record)
{
    bool may_be = record->kind == RECORD_PLAYER || record->kind == RECORD_TOURNAMENT ||
                  record->kind == RECORD_TOURNAMENT_PART;
    return may_be && record->len > 0 && record->body[0] == '{';
}

void batch_add(struct batch *batch, const struct record *record)
{
    struct entry entry = {.kind = record->kind, .key_at = batch->text.len};
    buf_add(&batch->text, record->key, strlen(record->key) + 1);
    entry.body_at = batch->text.len;
    if (record->len > 0)
        buf_add(&batch->text, record->body, record->len);
    buf_add_char(&batch->text, '\0');
    if (is_looked_into(record))
        entry.json = json_read(record->body, record->len, NULL);
    buf_add(&batch->entries, &entry, sizeof entry);
}

size_t batch_count(const struct batch *batch)
{
    return batch->entries.len / sizeof(struct entry);
}

static struct entry entry_at(const struct batch *batch, size_t index)
{
    struct entry entry;
    memcpy(&entry, batch->entries.data + index * sizeof entry, sizeof entry);
    return entry;
}

struct batch_record batch_at(const struct batch *batch, size_t index)
{
    struct entry entry = entry_at(batch, index);
    return (struct batch_record){.kind = entry.kind,
                                 .key = batch->text.data + entry.key_at,
                                 .body = batch->text.data + entry.body_at,
                                 .json = entry.json};
}

void batch_clear(struct batch *batch)
{
    for (size_t i = 0; i < batch_count(batch); i++)
        cJSON_Delete(entry_at(batch, i).json);
    buf_clear(&batch->entries);
    buf_clear(&batch->text);
}

void batch_free(struct batch *batch)
{
    batch_clear(batch);
    buf_free(&batch->entries);
    buf_free(&batch->text);
}
