#include "tests/support/child.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

/* Neither a file nor an exit can be polled everywhere, so those are looked at this often. */
enum { LOOK_EVERY_MS = 2, CANNOT_RUN = 127 };

/* A failed test jumps out without cleaning up, so its children are found here. */
static struct list running;

static void show_errors(struct child *child)
{
    fprintf(stderr, "--- standard error of process %d\n%s---\n", child->pid, child_errors(child));
}

__attribute__((destructor)) static void end_leftovers(void)
{
    LIST_EACH (struct child, child, &running, running) {
        show_errors(child);
        child_free(child);
    }
}

static void set_environment(const char *const *settings)
{
    for (; settings && *settings; settings++) {
        if (strchr(*settings, '='))
            putenv(alloc_text(*settings));
        else
            unsetenv(*settings);
    }
}

static _Noreturn void become(const struct child_options *options)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    const char *name = options->argv[0], *build = getenv("BUILD");
    char path[PATH_MAX];
    if (text_index(WORDS("bgserver", "bgclient", "bgengine"), name) >= 0)
        snprintf(path, sizeof path, "%s/%s", build ? build : "build", name);
    else
        snprintf(path, sizeof path, "%s", name);
    set_environment(options->env);
    if (options->prepare)
        options->prepare();

    union {
        const char *const *given;
        char *const *wanted;
    } argv = {options->argv};
    execvp(path, argv.wanted);
    perror(path);
    _exit(CANNOT_RUN);
}

static void start_on_pty(struct child *child, const struct child_options *options)
{
    int ours, theirs;
    struct winsize size = {.ws_col = options->cols, .ws_row = options->rows};
    assert_int_equal(openpty(&ours, &theirs, NULL, NULL, &size), 0);
    fcntl(ours, F_SETFD, FD_CLOEXEC);
    child->pid = fork();
    if (child->pid == 0) {
        login_tty(theirs);
        become(options);
    }
    close(theirs);
    child->output.fd = ours;
}

static void start_on_pipes(struct child *child, const struct child_options *options)
{
    int input[2], output[2];
    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    assert_int_equal(pipe2(output, O_CLOEXEC), 0);
    child->pid = fork();
    if (child->pid == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(child->errors_fd, STDERR_FILENO);
        become(options);
    }
    close(input[0]);
    close(output[1]);
    child->input.fd = input[1];
    child->output.fd = output[0];
}

struct child *child_start(struct child_options options)
{
    struct child *child = alloc_zeroed(1, sizeof *child);
    child->input = (struct stream){.fd = -1, .ended = true};
    /* A file, so that a child is never held up by what nobody reads. */
    child->errors_fd = memfd_create("errors", MFD_CLOEXEC);
    fcntl(child->errors_fd, F_SETFL, O_APPEND);
    if (options.cols > 0)
        start_on_pty(child, &options);
    else
        start_on_pipes(child, &options);
    assert_true(child->pid > 0);
    list_append(&running, &child->running, child);
    return child;
}

void child_free(struct child *child)
{
    if (child->pid > 0) {
        kill(child->pid, SIGKILL);
        waitpid(child->pid, NULL, 0);
    }
    list_remove(&running, &child->running);
    stream_close(&child->input);
    stream_close(&child->output);
    close(child->errors_fd);
    buf_free(&child->errors);
    free(child);
}

void child_send(struct child *child, const char *text)
{
    stream_send(child->input.fd >= 0 ? &child->input : &child->output, text);
}

void child_end_input(struct child *child)
{
    stream_close(&child->input);
}

void child_resize(struct child *child, unsigned short cols, unsigned short rows)
{
    struct winsize size = {.ws_col = cols, .ws_row = rows};
    assert_int_equal(ioctl(child->output.fd, TIOCSWINSZ, &size), 0);
}

void child_signal(struct child *child, int number)
{
    if (child->pid <= 0)
        stop_test("the child has ended");
    assert_int_equal(kill(child->pid, number), 0);
}

const char *child_await(struct child *child, const char *text)
{
    return stream_await(&child->output, text);
}

const char *child_errors(struct child *child)
{
    char bytes[4096];
    ssize_t len;
    while ((len = pread(child->errors_fd, bytes, sizeof bytes, (off_t)child->errors.len)) > 0)
        buf_add(&child->errors, bytes, (size_t)len);
    return buf_text(&child->errors);
}

static void read_a_moment(struct child *child)
{
    if (child->output.ended)
        poll(NULL, 0, LOOK_EVERY_MS);
    else
        stream_read(&child->output, clock_ms() + LOOK_EVERY_MS);
}

const char *child_await_error(struct child *child, const char *text)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (!strstr(child_errors(child), text)) {
        if (clock_ms() > deadline_ms)
            stop_test("\"%s\" did not come on standard error", text);
        read_a_moment(child);
    }
    return buf_text(&child->errors);
}

int child_wait(struct child *child)
{
    assert_true(child->pid > 0);
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    int status;
    while (waitpid(child->pid, &status, WNOHANG) != child->pid) {
        if (clock_ms() > deadline_ms)
            stop_test("process %d did not exit", child->pid);
        read_a_moment(child);
    }
    while (stream_read(&child->output, 0))
        continue;
    child->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void child_expect_exit(struct child *child, int status)
{
    int found = child_wait(child);
    if (found != status)
        stop_test("exit status %d, not %d; its standard error is shown at the end", found, status);
}
