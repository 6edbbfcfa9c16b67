/* bgclient: board games on a bgserver, from a terminal or a script. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "client/dial.h"
#include "client/limits.h"
#include "client/terminal/player.h"
#include "client/trust.h"
#include "proto/wire.h"

enum { EXIT_USAGE = 2 };

/* Or a socket or the token's file would take a closed one's place. */
static void fill_standard_descriptors(void)
{
    int descriptor;
    do
        descriptor = open("/dev/null", O_RDWR);
    while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0)
        close(descriptor);
}

/* The name is looked up once, here: a lookup blocks, and would freeze the screen in an outage. */
static struct ending play(const struct options *options)
{
    struct ending ending = {.failed = true};
    struct route route = {
        .server = options->server,
        .trust = options->tls ? trust_load(options->ca_file, &ending.complaint) : NULL,
        .nudge_after_ms = NUDGE_AFTER_MS,
        .hello_within_ms = HELLO_WITHIN_MS,
        .ping_after_ms = LINK_QUIET_MS,
        .answer_within_ms = LINK_UNANSWERED_MS,
    };
    if (options->tls && !route.trust)
        return ending;
    route.addresses = dial_resolve(&options->server, &ending.complaint);
    if (route.addresses) {
        ending = player_run(options, &route);
        freeaddrinfo(route.addresses);
    }
    SSL_CTX_free(route.trust);
    return ending;
}

static int report(struct ending ending)
{
    if (ending.complaint.len > 0)
        fprintf(stderr, "bgclient: %s\n", ending.complaint.data);
    buf_free(&ending.complaint);
    /* Dying of the signal lets a shell tell an interruption from a failure. */
    if (ending.signal != 0) {
        signal(ending.signal, SIG_DFL);
        raise(ending.signal);
    }
    return ending.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int print(const char *text)
{
    return fputs(text, stdout) < 0 || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int print_help(void)
{
    struct buf help = {0};
    options_write_help(&help);
    int status = print(help.data);
    buf_free(&help);
    return status;
}

int main(int argc, char **argv)
{
    struct options options;
    struct buf why = {0};
    if (!options_read(&options, (const char *const *)argv + (argc > 0), &why)) {
        fprintf(stderr, "bgclient: %s See bgclient --help.\n", buf_text(&why));
        buf_free(&why);
        return EXIT_USAGE;
    }
    if (options.help)
        return print_help();
    if (options.version)
        return print("bgclient " BGSERVER_VERSION "\n");
    fill_standard_descriptors();
    signal(SIGPIPE, SIG_IGN);
    return report(play(&options));
}
