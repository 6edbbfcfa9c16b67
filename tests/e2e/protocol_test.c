/* Runs the examples of protocol.md against the server, and checks that the page leaves nothing
 * out. */
#include "core/requests/table.h"
#include "tests/support/example.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

TEST(the_examples_run_as_shown)
{
    struct server *server = server_start(NULL);
    assert_true(example_run_page(server->port, "protocol.md", NULL) >= 3);
    server_finish(server);
}

static void assert_mentioned(const struct buf *page, const char *word)
{
    struct buf plain = {0};
    struct buf optional = {0};
    buf_printf(&plain, "`%s`", word);
    buf_printf(&optional, "`%s?`", word);
    if (!strstr(page->data, plain.data) && !strstr(page->data, optional.data))
        stop_test("protocol.md does not mention %s", plain.data);
    buf_free(&plain);
    buf_free(&optional);
}

TEST(every_request_field_and_code_is_described)
{
    struct buf page = {0};
    stored_read_file("protocol.md", &page);
    for (size_t row = 0; request_at(request_table, row); row++) {
        assert_mentioned(&page, request_at(request_table, row)->name);
        for (const struct field *field =
                 request_fields(request_at(request_table, row), &(struct field_set){0});
             field->name; field++)
            assert_mentioned(&page, field->name);
    }
    for (enum code code = CODE_OK; code < CODE_UNKNOWN; code++)
        assert_mentioned(&page, code_name(code));
    buf_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_run_as_shown),
        cmocka_unit_test(every_request_field_and_code_is_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
