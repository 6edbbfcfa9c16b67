/* A program run by a test. It dies with the test program, and if a failure leaves it running, what
 * it wrote to standard error is shown at exit. */
#ifndef TESTS_SUPPORT_CHILD_H
#define TESTS_SUPPORT_CHILD_H

#include <sys/types.h>

#include "base/list.h"
#include "tests/support/stream.h"

/* An array of strings that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct child_options {
    const char *const *argv; /* our own programs come from $BUILD, and others from $PATH */
    const char *const *env;  /* optional: "NAME=value" sets, and "NAME" unsets */
    /* With a size it runs on a pty, which is also its standard error; otherwise on pipes. */
    unsigned short cols, rows;
    void (*prepare)(void); /* optional: runs in the child, before the program */
};

struct child {
    pid_t pid;            /* 0 once it has been waited for */
    struct stream output; /* stream_await reads it */

    struct stream input;
    int errors_fd;
    struct buf errors;
    struct link running;
};

struct child *child_start(struct child_options options);
/* Kills it if it still runs. */
void child_free(struct child *child);

void child_send(struct child *child, const char *text);
/* For one on pipes. */
void child_end_input(struct child *child);
/* For one on a pty. */
void child_resize(struct child *child, unsigned short cols, unsigned short rows);
void child_signal(struct child *child, int number);

/* As stream_await. */
const char *child_await(struct child *child, const char *text);
/* All that one on pipes has written to standard error; the second waits until `text` is in it. */
const char *child_errors(struct child *child);
const char *child_await_error(struct child *child, const char *text);

/* Reads its output until it exits. Returns its status, or 128 and the signal that ended it. */
int child_wait(struct child *child);
/* The same, and fails on any other status, showing its standard error. */
void child_expect_exit(struct child *child, int status);

#endif
