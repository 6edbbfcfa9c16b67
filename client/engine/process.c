#include "client/engine/process.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "client/limits.h"
#include "client/timeout.h"
#include "proto/framer.h"

/* The end of its output and its exit come in either order; each waits this long for the other. */
enum { EXIT_AFTER_OUTPUT_MS = 1000, OUTPUT_AFTER_EXIT_MS = 20, EXIT_POLL_MS = 5 };

/* Input and output are the child's. */
enum pipe_use { PIPE_INPUT, PIPE_OUTPUT, PIPE_LIFELINE, PIPE_COUNT };
enum { READ_END, WRITE_END };

struct process {
    const struct process_handlers *handlers;
    void *context;
    pid_t pid; /* and that of its group; it is reaped last, so the number stays ours */
    int pipes[PIPE_COUNT][2]; /* -1 once closed */
    struct bufferevent *input, *output;
    struct framer framer;
    struct event *child_signal, *ending;
};

static void close_end(struct process *process, enum pipe_use use, int end)
{
    if (process->pipes[use][end] >= 0)
        close(process->pipes[use][end]);
    process->pipes[use][end] = -1;
}

static bool has_exited(const struct process *process, siginfo_t *how)
{
    *how = (siginfo_t){0};
    waitid(P_PID, (id_t)process->pid, how, WEXITED | WNOHANG | WNOWAIT);
    return how->si_pid != 0;
}

static void on_ending(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct process *process = context;
    struct buf how = {0};
    siginfo_t exit;
    if (!has_exited(process, &exit))
        buf_add_text(&how, "closed its output");
    else if (exit.si_code == CLD_EXITED)
        buf_printf(&how, "exited with status %d", exit.si_status);
    else
        buf_printf(&how, "died of signal %d (%s)", exit.si_status, strsignal(exit.si_status));
    process->handlers->ended(process->context, how.data);
    buf_free(&how);
}

static void on_child_signal(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct process *process = context;
    siginfo_t exit;
    if (has_exited(process, &exit))
        timeout_set(process->ending, OUTPUT_AFTER_EXIT_MS);
}

static void on_output_ended(struct bufferevent *stream, short what, void *context)
{
    (void)stream, (void)what;
    struct process *process = context;
    if (!evtimer_pending(process->ending, NULL))
        timeout_set(process->ending, EXIT_AFTER_OUTPUT_MS);
}

static void on_output(struct bufferevent *stream, void *context)
{
    struct process *process = context;
    struct evbuffer *arrived = bufferevent_get_input(stream);
    size_t len = evbuffer_get_length(arrived);
    struct span bytes = {(const char *)evbuffer_pullup(arrived, -1), len}, line;
    struct buf text = {0};
    enum frame frame;
    while ((frame = framer_next(&process->framer, &bytes, &line)) == FRAME_LINE) {
        buf_clear(&text);
        buf_add(&text, line.data, line.len);
        process->handlers->line(process->context, text.data);
    }
    buf_free(&text);
    evbuffer_drain(arrived, len);
    if (frame == FRAME_TOO_LONG) {
        bufferevent_disable(stream, EV_READ);
        process->handlers->ended(process->context, "wrote a line with no end");
    }
}

/* Returns 0 or an errno. In a group of its own, the child does not get the terminal's Ctrl-C. */
static int spawn(struct process *process, char *const *command)
{
    for (size_t i = 0; i < PIPE_COUNT; i++)
        if (pipe2(process->pipes[i], O_CLOEXEC) != 0)
            return errno;
    fcntl(process->pipes[PIPE_LIFELINE][READ_END], F_SETFD, 0);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, process->pipes[PIPE_INPUT][READ_END], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, process->pipes[PIPE_OUTPUT][WRITE_END],
                                     STDOUT_FILENO);
    sigset_t ignored_by_us;
    sigemptyset(&ignored_by_us);
    sigaddset(&ignored_by_us, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    int error = posix_spawnp(&process->pid, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* The child holds the reading end of a pipe that is never written. When our end closes, however we
 * die, the kernel announces that to the child's whole group, with SIGKILL in place of SIGIO. */
static void arm_lifeline(const struct process *process)
{
    int lifeline = process->pipes[PIPE_LIFELINE][READ_END];
    fcntl(lifeline, F_SETOWN, -process->pid);
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC);
}

static struct bufferevent *open_stream(struct event_base *base, int descriptor)
{
    evutil_make_socket_nonblocking(descriptor);
    return bufferevent_socket_new(base, descriptor, 0);
}

struct process *process_start(struct event_base *base, char *const *command,
                              const struct process_handlers *handlers, void *context)
{
    struct process *process = alloc_zeroed(1, sizeof *process);
    *process = (struct process){
        .handlers = handlers,
        .context = context,
        .pipes = {{-1, -1}, {-1, -1}, {-1, -1}},
        .framer = {.max_bytes = ENGINE_LINE_MAX_BYTES},
        .child_signal = evsignal_new(base, SIGCHLD, on_child_signal, process),
        .ending = evtimer_new(base, on_ending, process),
    };
    event_add(process->child_signal, NULL);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that its orphans are ours to wait for */
    int error = spawn(process, command);
    if (error != 0) {
        process->pid = 0;
        process_free(process);
        errno = error;
        return NULL;
    }
    arm_lifeline(process);
    close_end(process, PIPE_LIFELINE, READ_END);
    close_end(process, PIPE_INPUT, READ_END);
    close_end(process, PIPE_OUTPUT, WRITE_END);
    process->input = open_stream(base, process->pipes[PIPE_INPUT][WRITE_END]);
    process->output = open_stream(base, process->pipes[PIPE_OUTPUT][READ_END]);
    bufferevent_setcb(process->output, on_output, NULL, on_output_ended, process);
    bufferevent_enable(process->output, EV_READ);
    return process;
}

void process_send(struct process *process, const char *lines)
{
    bufferevent_write(process->input, lines, strlen(lines));
}

void process_dismiss(struct process *process, const char *lines)
{
    bufferevent_disable(process->input, EV_WRITE);
    bool told = write(process->pipes[PIPE_INPUT][WRITE_END], lines, strlen(lines)) > 0;
    close_end(process, PIPE_INPUT, WRITE_END);
    int64_t deadline_ms = clock_ms() + ENGINE_QUITS_WITHIN_MS;
    siginfo_t exit;
    while (told && !has_exited(process, &exit) && clock_ms() < deadline_ms)
        poll(NULL, 0, EXIT_POLL_MS);
}

void process_free(struct process *process)
{
    if (!process)
        return;
    if (process->pid > 0) {
        kill(-process->pid, SIGKILL);
        while (waitpid(-process->pid, NULL, 0) > 0 || errno == EINTR)
            continue;
        bufferevent_free(process->input);
        bufferevent_free(process->output);
    }
    for (enum pipe_use use = 0; use < PIPE_COUNT; use++) {
        close_end(process, use, READ_END);
        close_end(process, use, WRITE_END);
    }
    event_free(process->child_signal);
    event_free(process->ending);
    framer_free(&process->framer);
    free(process);
}
