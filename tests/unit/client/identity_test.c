#include "client/terminal/identity.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

#include "client/limits.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#define FIRST_FILE "/bgclient/tcp-example.org:7611.1"

static const struct endpoint example = {"Example.org", 7611};

/* The fixture is a server that never runs, for the sake of its temporary folder. */
static int make_folder(void **fixture)
{
    *fixture = server_new();
    return 0;
}

static int remove_folder(void **fixture)
{
    server_finish(*fixture);
    return 0;
}

static const char *folder_of(void **fixture)
{
    return ((const struct server *)*fixture)->folder;
}

static struct identity_query query_for(void **fixture, const char *terminal, const char *name)
{
    return (struct identity_query){
        .state_home = folder_of(fixture), .server = &example, .terminal = terminal, .name = name};
}

static struct identity *claim(void **fixture, const char *terminal, const char *name)
{
    struct identity_query query = query_for(fixture, terminal, name);
    return identity_claim(&query);
}

static void play_once(struct identity *identity, const char *name, const char *token)
{
    identity_keep(identity, name, token);
    assert_null(identity_fault(identity));
    identity_free(identity);
}

/* Frees the identity. */
static void assert_token(struct identity *identity, const char *token)
{
    assert_string_equal(identity_token(identity) ? identity_token(identity) : "none", token);
    identity_free(identity);
}

static const char *path_in(void **fixture, const char *rest, char path[SERVER_PATH_BYTES * 2])
{
    snprintf(path, SERVER_PATH_BYTES * 2, "%s%s", folder_of(fixture), rest);
    return path;
}

static mode_t mode_of(void **fixture, const char *rest)
{
    char path[SERVER_PATH_BYTES * 2];
    struct stat status;
    assert_int_equal(stat(path_in(fixture, rest, path), &status), 0);
    return status.st_mode & 0777;
}

static size_t count_files(void **fixture)
{
    char pattern[SERVER_PATH_BYTES * 2];
    glob_t found;
    assert_int_equal(glob(path_in(fixture, "/bgclient/*", pattern), 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(a_token_is_kept_for_its_owner_alone_until_it_is_void)
{
    mode_t mask = umask(0);
    play_once(claim(fixture, "tty1", NULL), "ada", "a.1");
    umask(mask);
    assert_int_equal(mode_of(fixture, "/bgclient"), 0700);
    assert_int_equal(mode_of(fixture, FIRST_FILE), 0600);

    struct identity *identity = claim(fixture, "tty9", NULL);
    identity_keep(identity, "", "a.1");
    assert_string_equal(identity_name(identity), "ada");
    play_once(identity, "", "");
    assert_token(claim(fixture, "tty1", "ada"), "none");
}

TEST(two_clients_never_share_and_each_gets_its_own_back)
{
    struct identity *ada = claim(fixture, "tty1", NULL);
    identity_keep(ada, "ada", "a.1");
    assert_token(claim(fixture, "tty2", "ada"), "none");
    play_once(claim(fixture, "tty2", NULL), "bob", "b.1");
    assert_token(claim(fixture, "tty1", NULL), "b.1");
    identity_free(ada);

    assert_token(claim(fixture, "tty2", NULL), "b.1");
    assert_token(claim(fixture, "tty1", NULL), "a.1");
    assert_token(claim(fixture, "tty1", "BOB"), "b.1");
    assert_token(claim(fixture, "tty1", "cy"), "none");
}

TEST(a_token_goes_to_no_other_server_and_tls_ones_never_in_plain_text)
{
    struct identity_query query = query_for(fixture, "tty1", "ada");
    query.tls = true;
    play_once(identity_claim(&query), "ada", "secret.1");
    assert_token(identity_claim(&query), "secret.1");
    assert_token(claim(fixture, "tty1", "ada"), "none");
    query.server = &(struct endpoint){"example.org", 761};
    assert_token(identity_claim(&query), "none");
}

TEST(a_script_starts_afresh_unless_it_names_itself)
{
    play_once(claim(fixture, "tty1", NULL), "ada", "person.1");
    for (int run = 0; run < 3; run++) {
        assert_token(claim(fixture, NULL, NULL), "none");
        play_once(claim(fixture, NULL, NULL), "bot", run < 2 ? "script.1" : "script.2");
    }
    assert_int_equal(count_files(fixture), 2);
    assert_token(claim(fixture, NULL, "bot"), "script.2");
    play_once(claim(fixture, NULL, "ada"), "ada", "person.2");
    assert_token(claim(fixture, "tty2", NULL), "person.2");
}

TEST(scripts_cannot_crowd_a_person_out)
{
    play_once(claim(fixture, "tty1", NULL), "ada", "person.1");
    for (int run = 0; run < MAX_IDENTITIES + 2; run++) {
        char name[16];
        snprintf(name, sizeof name, "bot%d", run);
        play_once(claim(fixture, NULL, NULL), name, "script.1");
    }
    assert_int_equal(count_files(fixture), MAX_IDENTITIES);
    assert_token(claim(fixture, "tty1", NULL), "person.1");
}

TEST(a_damaged_file_is_replaced_and_made_private)
{
    char path[SERVER_PATH_BYTES * 2];
    play_once(claim(fixture, "tty1", NULL), "ada", "a.1");
    FILE *file = fopen(path_in(fixture, FIRST_FILE, path), "w");
    fprintf(file, "{\"token\":%5000s", "\xff");
    fclose(file);
    chmod(path, 0644);

    assert_token(claim(fixture, "tty1", NULL), "none");
    play_once(claim(fixture, "tty1", NULL), "ada", "a.2");
    assert_token(claim(fixture, "tty1", NULL), "a.2");
    assert_int_equal(mode_of(fixture, FIRST_FILE), 0600);
}

TEST(home_stands_in_for_a_state_folder_that_is_unset_or_relative)
{
    struct identity_query query = {
        .state_home = "here", .home = folder_of(fixture), .server = &example};
    play_once(identity_claim(&query), "ada", "a.1");
    assert_int_equal(mode_of(fixture, "/.local/state" FIRST_FILE), 0600);
}

TEST(a_folder_that_cannot_be_made_is_reported)
{
    struct identity *identity =
        identity_claim(&(struct identity_query){.state_home = "/dev/null", .server = &example});
    identity_keep(identity, "ada", "a.1");
    assert_contains(identity_fault(identity), "/dev/null/bgclient: Not a directory");
    identity_free(identity);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_token_is_kept_for_its_owner_alone_until_it_is_void),
        IN_FOLDER(two_clients_never_share_and_each_gets_its_own_back),
        IN_FOLDER(a_token_goes_to_no_other_server_and_tls_ones_never_in_plain_text),
        IN_FOLDER(a_script_starts_afresh_unless_it_names_itself),
        IN_FOLDER(scripts_cannot_crowd_a_person_out),
        IN_FOLDER(a_damaged_file_is_replaced_and_made_private),
        IN_FOLDER(home_stands_in_for_a_state_folder_that_is_unset_or_relative),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
