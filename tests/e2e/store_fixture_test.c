/* Every build opens the database of every released version whole. tests/fixtures/make_fixture.c
 * makes them. */
#include "tests/support/fixture.h"
#include "tests/support/stored.h"

static void check_fixture(const char *file)
{
    struct server *server = server_new();
    struct buf path = {0};
    fixture_install(file, server, &path);
    server_launch(server, WORDS("--operator", "ada"));
    struct peer *ada = peer_connect(server->port);
    fixture_check_as_ada(file, ada);
    peer_close(ada);
    server_stop(server);

    assert_int_equal(stored_sql(buf_text(&path), "SELECT count(*) FROM set_aside"), 0);
    struct store *store = stepped_open(buf_text(&path));
    fixture_check_learner(store);
    store_close(store);
    buf_free(&path);
    server_finish(server);
}

TEST(the_database_of_each_version_opens_whole)
{
    fixture_check_each(check_fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_database_of_each_version_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
