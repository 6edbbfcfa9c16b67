/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* cmocka 2 deprecates assertions whose successors cmocka 1 lacks. */
#define CMOCKA_DISABLE_DEPRECATION_WARNINGS
#define CMOCKA_DISABLE_DEPRECTATION_WARNINGS /* as 2.0.1 spells it */
#include <cmocka.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **fixture)

/* fail_msg, for where the compiler and the analyser must know that nothing runs after it. */
#define stop_test(...)                                                                             \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

/* skip, with a reason that tests/run shows. */
#define skip_test(...)                                                                             \
    do {                                                                                           \
        print_message("Skipped: " __VA_ARGS__);                                                    \
        print_message("\n");                                                                       \
        skip();                                                                                    \
        abort();                                                                                   \
    } while (0)

static inline void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        stop_test("\"%s\" is not in \"%s\"", part, text ? text : "(null)");
}

static inline void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        stop_test("\"%s\" is in \"%s\"", part, text);
}

#endif
