/* Each container is driven at random beside a plain array that says what it should hold. */
#include <inttypes.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/buf.h"
#include "base/list.h"
#include "base/map.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/vec.h"
#include "tests/support/test.h"

enum { STEPS = 20000, ITEMS = 200 };

struct item {
    char key[16];
    struct link link;
};

/* The plain array: items in order. */
struct row {
    struct item *items[ITEMS];
    size_t count;
};

static void row_insert(struct row *row, size_t index, struct item *item)
{
    for (size_t i = row->count++; i > index; i--)
        row->items[i] = row->items[i - 1];
    row->items[index] = item;
}

static void row_remove(struct row *row, size_t index)
{
    row->count--;
    for (size_t i = index; i < row->count; i++)
        row->items[i] = row->items[i + 1];
}

/* `count` if it is absent. */
static size_t row_find(const struct row *row, const struct item *item)
{
    size_t index = 0;
    while (index < row->count && row->items[index] != item)
        index++;
    return index;
}

TEST(a_vec_keeps_its_order)
{
    struct item items[ITEMS];
    struct row row = {0};
    struct vec vec = {0};
    struct rng rng = {1};
    for (int step = 0; step < STEPS; step++) {
        size_t index = rng_below(&rng, row.count + 1);
        if (index < row.count && (row.count == ITEMS || rng_below(&rng, 2))) {
            assert_ptr_equal(vec_remove(&vec, index), row.items[index]);
            row_remove(&row, index);
        } else if (row.count < ITEMS) {
            vec_insert(&vec, index, &items[step % ITEMS]);
            row_insert(&row, index, &items[step % ITEMS]);
        }
        assert_int_equal(vec.count, row.count);
        assert_memory_equal(vec.items, row.items, row.count * sizeof(void *));
    }
    vec_free(&vec);
    assert_int_equal(vec.count, 0);
}

static void assert_list_is(const struct list *list, const struct row *row)
{
    assert_int_equal(list->count, row->count);
    size_t index = 0;
    LIST_EACH (struct item, item, list, link)
        assert_ptr_equal(item, row->items[index++]);
    assert_int_equal(index, row->count);
    for (const struct link *link = list->last; link && index > 0; link = link->previous)
        assert_ptr_equal(list_item(link), row->items[--index]);
    assert_int_equal(index, 0);
}

TEST(a_list_keeps_its_order_and_ignores_repeats)
{
    struct item items[ITEMS / 20] = {0};
    struct row row = {0};
    struct list list = {0};
    struct rng rng = {2};
    for (int step = 0; step < STEPS; step++) {
        struct item *item = &items[rng_below(&rng, COUNT_OF(items))];
        size_t index = row_find(&row, item);
        if (rng_below(&rng, 2)) {
            list_append(&list, &item->link, item);
            if (index == row.count)
                row_insert(&row, index, item);
        } else {
            list_remove(&list, &item->link);
            if (index < row.count)
                row_remove(&row, index);
        }
        assert_list_is(&list, &row);
    }
}

TEST(a_list_can_be_emptied_while_it_is_walked)
{
    struct item items[3] = {0};
    struct list list = {0};
    for (size_t i = 0; i < COUNT_OF(items); i++)
        list_append(&list, &items[i].link, &items[i]);
    LIST_EACH (struct item, item, &list, link)
        list_remove(&list, &item->link);
    assert_list_is(&list, &(struct row){0});
}

static void assert_map_holds(const struct map *map, const struct item *items, const bool *present)
{
    size_t count = 0;
    for (size_t i = 0; i < ITEMS; i++) {
        char lower[sizeof items[i].key];
        text_copy(lower, sizeof lower, items[i].key);
        text_lower(lower);
        assert_ptr_equal(map_get(map, lower), present[i] ? &items[i] : NULL);
        count += present[i];
    }
    assert_int_equal(map->count, count);
    size_t cursor = 0;
    for (const struct item *item; (item = map_next(map, &cursor)) != NULL; count--)
        assert_true(present[item - items]);
    assert_int_equal(count, 0);
}

TEST(a_map_finds_what_it_holds_in_any_letter_case)
{
    struct item items[ITEMS];
    for (size_t i = 0; i < ITEMS; i++)
        snprintf(items[i].key, sizeof items[i].key, "Key-%zu", i);
    /* Few keys make a small table, whose runs wrap round its end. */
    for (size_t keys = 2; keys <= ITEMS; keys += 9) {
        bool present[ITEMS] = {0};
        struct map map = {.seed = keys};
        struct rng rng = {keys};
        for (size_t step = 0; step < 100 + 2 * keys; step++) {
            size_t i = rng_below(&rng, keys);
            present[i] = rng_below(&rng, 3) > 0;
            if (present[i])
                map_put(&map, items[i].key, &items[i]);
            else
                map_remove(&map, items[i].key);
            assert_map_holds(&map, items, present);
        }
        map_free(&map);
    }
}

TEST(a_map_replaces_a_value_and_can_be_used_after_freeing)
{
    struct map map = {.seed = 7};
    char *first = alloc_text("ada"), *second = alloc_text("ADA");
    map_put(&map, first, first);
    map_put(&map, second, second);
    free(first);
    assert_int_equal(map.count, 1);
    assert_string_equal(map_get(&map, "Ada"), "ADA");
    map_free_values(&map);
    assert_null(map_get(&map, "ada"));
    assert_int_equal(map.seed, 7);
}

TEST(a_buf_holds_its_bytes_and_a_nul)
{
    char source[STEPS];
    struct rng rng = {3};
    for (size_t i = 0; i < sizeof source; i++)
        source[i] = (char)rng_next(&rng);
    struct buf buf = {0};
    assert_string_equal(buf_text(&buf), "");
    for (size_t start = 0, end = 0; end + ITEMS < sizeof source;) {
        size_t added = rng_below(&rng, ITEMS);
        buf_add(&buf, source + end, added);
        end += added;
        size_t cut = rng_below(&rng, (end - start) / 8 + 1);
        if (rng_below(&rng, 2)) {
            buf_consume(&buf, cut);
            start += cut;
        } else {
            end -= cut;
            buf_truncate(&buf, end - start);
        }
        assert_int_equal(buf.len, end - start);
        assert_memory_equal(buf.data, source + start, buf.len);
        assert_int_equal(buf.data[buf.len], '\0');
    }
    buf_free(&buf);
}

TEST(a_buf_writes_numbers_as_printf_does)
{
    static const int64_t numbers[] = {0, 9, 10, -1, -10, INT64_MAX, INT64_MIN};
    struct buf ours = {0}, theirs = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buf_add_int(&ours, numbers[i]);
        buf_printf(&theirs, "%" PRId64, numbers[i]);
        assert_string_equal(ours.data, theirs.data);
    }
    buf_clear(&theirs);
    buf_printf(&theirs, "%5000s", "end");
    assert_int_equal(theirs.len, 5000);
    assert_string_equal(theirs.data + 4997, "end");
    buf_free(&ours);
    buf_free(&theirs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vec_keeps_its_order),
        cmocka_unit_test(a_list_keeps_its_order_and_ignores_repeats),
        cmocka_unit_test(a_list_can_be_emptied_while_it_is_walked),
        cmocka_unit_test(a_map_finds_what_it_holds_in_any_letter_case),
        cmocka_unit_test(a_map_replaces_a_value_and_can_be_used_after_freeing),
        cmocka_unit_test(a_buf_holds_its_bytes_and_a_nul),
        cmocka_unit_test(a_buf_writes_numbers_as_printf_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
