/* The Makefile's and packaging/'s promises. Nothing here installs on the machine itself. */
#include <stdio.h>

#include "tests/support/bgclient.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

/* Stand-ins, first on the PATH, for a user who is not root. */
#define WITH_STUBS                                                                                 \
    "stub() { printf '#!/bin/sh\\n%s\\n' \"$2\" >$0/$1; chmod +x $0/$1; };"                        \
    "stub apt-get 'echo apt-get \"$@\" >>${0%/*}/calls';"                                          \
    "stub sudo 'printf \"sudo \" >>${0%/*}/calls; exec \"$@\"';"                                   \
    "stub id 'echo 1000';"                                                                         \
    "unset INSTALL_PACKAGES PKG_CONFIG; PATH=$0:$PATH; : >$0/calls;"
#define WITHOUT_CJSON WITH_STUBS "stub pkg-config '! echo \"$*\" | grep -q libcjson';"

/* Installs a list of programs that are all missing, where apt has only the packages in $OFFERED. */
#define INSTALL_OPTIONAL                                                                           \
    WITH_STUBS "stub apt-cache 'echo \"$OFFERED\" | grep -w \"$2\"'; export OFFERED;"              \
               "cp -r packaging $0; printf '%s\\n' 'one program no-one' 'two program no-two'"      \
               "  'new|old unpack no-tool' >$0/packaging/packages/optional;"                       \
               "$0/packaging/install-packages optional; cat $0/calls"

/* Runs the script with the server's folder as $0 and its address as $1, and returns its output. */
static const char *run(struct server *server, const char *script, int status)
{
    static char output[16 * 1024];
    struct child *child = bgclient_run(
        server->folder,
        WORDS("env", "-u", "MAKEFLAGS", "sh", "-ec", script, server->folder, server->address), "",
        status);
    snprintf(output, sizeof output, "%s%s", buf_text(&child->output.received), child_errors(child));
    child_free(child);
    return output;
}

TEST(the_man_pages_have_the_flags_of_help)
{
    struct server *server = server_new();
    const char *output =
        run(server,
            "for program in bgclient bgengine bgserver; do"
            "  $BUILD/$program --help | grep -oE -- '--[a-z][a-z-]*' | sort -u >$0/help;"
            "  sed -n '/^\\.TP/ { n; s/\\\\-/-/g; p; }' packaging/man/$program.6 |"
            "      grep -oE -- '--[a-z][a-z-]*' | sort -u | diff $0/help - >&2;"
            "  cat $0/help;"
            "done",
            0);
    assert_contains(output, "--line\n");
    assert_contains(output, "--listen\n");
    server_finish(server);
}

TEST(uninstall_takes_back_all_that_install_puts)
{
    struct server *server = server_new();
    const char *files =
        run(server,
            "make -s -o all install PREFIX=/opt/bg \"DESTDIR=$0/a b\"; cd \"$0/a b\";"
            "find . -type f -printf '%m %P\\n'; grep -rh ^ExecStart= opt/bg/lib",
            0);
    assert_contains(files, "755 opt/bg/bin/bgserver\n");
    assert_contains(files, "755 opt/bg/bin/bgclient\n");
    assert_contains(files, "755 opt/bg/bin/bgengine\n");
    assert_contains(files, "644 opt/bg/share/man/man6/bgengine.6\n");
    assert_contains(files, "644 opt/bg/share/man/man6/bgserver.6\n");
    assert_contains(files, "644 opt/bg/share/doc/bgserver/protocol.md\n");
    assert_contains(files, "644 opt/bg/lib/systemd/system/bgserver.service\n");
    assert_contains(files, "ExecStart=/opt/bg/bin/bgserver ");
    assert_string_equal(
        run(server, "make -s uninstall PREFIX=/opt/bg \"DESTDIR=$0/a b\"; find $0 -type f", 0), "");
    server_finish(server);
}

TEST(only_what_is_missing_is_installed_and_it_is_announced)
{
    struct server *server = server_new();
    const char *output =
        run(server, WITHOUT_CJSON "packaging/install-packages build; cat $0/calls", 0);
    assert_contains(output, "Installing libcjson-dev (");
    assert_contains(output, "sudo apt-get -qq update\nsudo apt-get ");
    assert_contains(output, "install --no-install-recommends libcjson-dev\n");
    server_finish(server);
}

TEST(with_installing_turned_off_what_is_missing_is_named)
{
    static const char *const scripts[] = {
        WITHOUT_CJSON "make -s play INSTALL_PACKAGES=no LISTEN=$1 BUILD=$0/build",
        WITHOUT_CJSON "make -s client BUILD=$0/build",
    };
    struct server *server = server_new();
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        assert_contains(run(server, scripts[i], 2), "libcjson-dev");
        assert_string_equal(run(server, "cat $0/calls", 0), "");
    }
    server_finish(server);
}

TEST(an_optional_package_may_be_absent_or_have_another_name)
{
    struct server *server = server_new();
    const char *output = run(server, "OFFERED='two old';" INSTALL_OPTIONAL, 0);
    assert_contains(output, "Going on without one,");
    assert_contains(output, "--no-install-recommends two\n");
    assert_contains(output, "download old\n");
    assert_contains(output, "Going on without no-tool.");
    assert_contains(run(server, "OFFERED='new old';" INSTALL_OPTIONAL, 0), "download new\n");
    server_finish(server);
}

TEST(a_service_that_comes_with_a_package_is_turned_off_and_an_older_one_is_left)
{
    struct server *server = server_new();
    const char *output = run(
        server,
        WITH_STUBS "stub apt-cache 'echo offered';"
                   "for name in service systemctl; do"
                   "  stub $name 'echo ${0##*/} \"$@\" >>${0%/*}/calls'; done;"
                   "stub dpkg-query 'case $2 in */old.service) ;;"
                   "  */new.service) grep -q install ${0%/*}/calls ;; *) false ;; esac';"
                   "cp -r packaging $0; printf '%s\\n' 'new program no-new' 'old program no-old'"
                   "  'plain program no-plain' 'there either no-such sh'"
                   "  >$0/packaging/packages/servers;"
                   "$0/packaging/install-packages servers; cat $0/calls",
        0);
    assert_contains(output, " new old plain\nsudo service new stop\nsudo systemctl disable new\n");
    assert_lacks(output, "service old");
    assert_lacks(output, "service plain");
    server_finish(server);
}

/* Describes both libraries to pkg-config, ahead of the machine's own. */
#define WITH_VERSIONS(openssl, sqlite)                                                             \
    "describe() { printf 'Name: x\\nDescription: x\\nVersion: %s\\n' $2 >$0/$1.pc; };"             \
    "describe openssl " openssl "; describe sqlite3 " sqlite "; export PKG_CONFIG_PATH=$0;"

TEST(a_library_that_is_too_old_is_named_before_anything_is_compiled)
{
    struct server *server = server_new();
    const char *output =
        run(server, WITH_VERSIONS("1.1.1w", "3.36.0") "make server BUILD=$0/build", 2);
    assert_contains(output, "needs openssl 3.0.0 or later, not 1.1.1w.");
    assert_contains(output, "needs sqlite3 3.37.0 or later, not 3.36.0.");
    assert_lacks(output, " -c ");
    run(server, WITH_VERSIONS("3.0.0", "3.37.0") "make -s libraries", 0);
    server_finish(server);
}

TEST(the_service_is_not_restarted_after_a_wrong_flag)
{
    struct server *server = server_new();
    run(server,
        "status=0; $BUILD/bgserver --no-such-flag || status=$?;"
        "grep -x RestartPreventExitStatus=$status packaging/bgserver.service.in",
        0);
    server_finish(server);
}

TEST(the_hardening_check_names_what_a_program_lacks)
{
    static const char *const lacks[] = {"position independence", "relocations", "binding",
                                        "cannot be executed",    "canaries",    "fortified"};
    struct server *server = server_new();
    const char *output = run(server,
                             "echo 'int main(void) { return 0; }' | ${CC:-cc} -x c - -o $0/soft"
                             "  -no-pie -fno-stack-protector -Wl,-z,norelro,-z,lazy,-z,execstack;"
                             "packaging/check-hardening $0/soft",
                             1);
    for (size_t i = 0; i < COUNT_OF(lacks); i++)
        assert_contains(output, lacks[i]);
    server_finish(server);
}

#define PLAY "printf 'ada\\n" BGCLIENT_ROUND "' | XDG_DATA_HOME=$0 packaging/play $BUILD $1"

TEST(play_starts_a_server_and_stops_it_again)
{
    struct server *server = server_new();
    const char *output = run(server,
                             PLAY " | tee $0/out;"
                                  "! $BUILD/bgclient $(sed -n 's/^listening on //p' $0/out)",
                             0);
    assert_contains(output, "This server stops when you quit");
    assert_contains(output, "To play in a browser:\n  http://127.0.0.1:");
    assert_contains(output, BGCLIENT_ROUND_WON);
    assert_contains(output, "refused the connection");
    server_finish(server);
}

TEST(play_uses_a_server_that_is_there_and_leaves_it_running)
{
    struct server *server = server_start(NULL);
    const char *output = run(server, PLAY, 0);
    assert_contains(output, "already running");
    assert_contains(output, BGCLIENT_ROUND_WON);
    peer_close(peer_login(server->port, "bob"));
    server_finish(server);
}

TEST(play_says_why_a_server_cannot_start)
{
    struct server *server = server_new();
    assert_contains(run(server, "XDG_DATA_HOME=/dev/null packaging/play $BUILD $1", 1),
                    "/dev/null");
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_man_pages_have_the_flags_of_help),
        cmocka_unit_test(uninstall_takes_back_all_that_install_puts),
        cmocka_unit_test(only_what_is_missing_is_installed_and_it_is_announced),
        cmocka_unit_test(with_installing_turned_off_what_is_missing_is_named),
        cmocka_unit_test(an_optional_package_may_be_absent_or_have_another_name),
        cmocka_unit_test(
            a_service_that_comes_with_a_package_is_turned_off_and_an_older_one_is_left),
        cmocka_unit_test(a_library_that_is_too_old_is_named_before_anything_is_compiled),
        cmocka_unit_test(the_service_is_not_restarted_after_a_wrong_flag),
        cmocka_unit_test(the_hardening_check_names_what_a_program_lacks),
        cmocka_unit_test(play_starts_a_server_and_stops_it_again),
        cmocka_unit_test(play_uses_a_server_that_is_there_and_leaves_it_running),
        cmocka_unit_test(play_says_why_a_server_cannot_start),
    };
    setenv("BUILD", "build", 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
