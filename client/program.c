#include "client/program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/wire.h"

enum { EXIT_USAGE = 2 };

/* Or a socket or a file would take a closed one's place. */
static void fill_standard_descriptors(void)
{
    int descriptor;
    do
        descriptor = open("/dev/null", O_RDWR);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0)
        close(descriptor);
}

void program_prepare(void)
{
    fill_standard_descriptors();
    signal(SIGPIPE, SIG_IGN);
}

void program_hear_signal(struct event *signal_event)
{
    struct sigaction action;
    if (sigaction(event_get_signal(signal_event), NULL, &action) == 0 &&
        action.sa_handler != SIG_IGN)
        event_add(signal_event, NULL);
}

int program_refuse_usage(const char *program, struct buf *why)
{
    fprintf(stderr, "%s: %s See %s --help.\n", program, buf_text(why), program);
    buf_free(why);
    return EXIT_USAGE;
}

static int print(struct buf *text)
{
    bool printed = fputs(buf_text(text), stdout) >= 0 && fflush(stdout) == 0;
    buf_free(text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int program_print_help(void (*write_help)(struct buf *out))
{
    struct buf help = {0};
    write_help(&help);
    return print(&help);
}

int program_print_version(const char *program)
{
    struct buf version = {0};
    buf_printf(&version, "%s " BGSERVER_VERSION "\n", program);
    return print(&version);
}

int program_end(const char *program, struct ending ending)
{
    if (ending.complaint.len > 0)
        fprintf(stderr, "%s: %s\n", program, ending.complaint.data);
    buf_free(&ending.complaint);
    /* Dying of the signal lets a shell tell an interruption from a failure. */
    if (ending.signal != 0) {
        signal(ending.signal, SIG_DFL);
        raise(ending.signal);
    }
    return ending.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
