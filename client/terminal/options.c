#include "client/terminal/options.h"

#include <getopt.h>

#include "proto/wire.h"

enum flag { FLAG_NAME = 256, FLAG_LINE, FLAG_TLS, FLAG_CA, FLAG_HELP, FLAG_VERSION };

static const struct option flags[] = {
    {"name", required_argument, NULL, FLAG_NAME},
    {"line", no_argument, NULL, FLAG_LINE},
    {"tls", no_argument, NULL, FLAG_TLS},
    {"ca", required_argument, NULL, FLAG_CA},
    {"help", no_argument, NULL, FLAG_HELP},
    {"version", no_argument, NULL, FLAG_VERSION},
    {0},
};

const char *options_help(void)
{
    return "Usage: bgclient [HOST[:PORT]] [--name NAME] [--line] [--tls [--ca FILE]]\n"
           "Play board games on a bgserver.\n"
           "\n"
           "  HOST[:PORT]   the server, like example.org or [::1]:7611 (default localhost:7611)\n"
           "  --name NAME   play under this name, without being asked for one\n"
           "  --line        print line by line instead of filling the screen\n"
           "  --tls         encrypt, and check the server's certificate\n"
           "  --ca FILE     trust the authorities in this PEM file instead of the system's\n"
           "  --help        show this\n"
           "  --version     show the version\n"
           "\n"
           "With piped input it takes each line when one is wanted, and exits after the last.\n";
}

static bool take_flag(struct options *options, int flag)
{
    switch (flag) {
    case FLAG_NAME:
        options->name = optarg;
        return true;
    case FLAG_LINE:
        options->line_mode = true;
        return true;
    case FLAG_TLS:
        options->tls = true;
        return true;
    case FLAG_CA:
        options->ca_file = optarg;
        return true;
    case FLAG_HELP:
    case 'h':
        options->action = OPTIONS_HELP;
        return true;
    case FLAG_VERSION:
        options->action = OPTIONS_VERSION;
        return true;
    default:
        return false;
    }
}

static bool read_flags(struct options *options, int argc, char **argv, struct buf *why)
{
    optind = 0;
    for (int flag; (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        if (take_flag(options, flag))
            continue;
        if (flag == ':')
            buf_printf(why, "%s needs a value.", argv[optind - 1]);
        else if (optopt > 0 && optopt < FLAG_NAME)
            buf_printf(why, "There is no flag -%c.", optopt);
        else
            buf_printf(why, "There is no flag %s.", argv[optind - 1]);
        return false;
    }
    return true;
}

static const char *read_server(struct endpoint *server, int count, char **words)
{
    if (count > 1)
        return "Give one server, with a colon before its port: HOST:PORT.";
    const char *fault = endpoint_parse(server, count ? words[0] : "", DEFAULT_PORT);
    if (fault)
        return fault;
    if (server->host[0] == '\0')
        *server = (struct endpoint){.host = "localhost", .port = server->port};
    return server->port == 0 ? "Port 0 cannot be reached; give the one that bgserver printed."
                             : NULL;
}

/* The server would refuse any other, and then take a script's first line for the name. */
static bool is_name(const char *name)
{
    size_t len = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return len > 0 && len <= NAME_MAX_LEN && name[len] == '\0';
}

bool options_read(struct options *options, int argc, char **argv, struct buf *why)
{
    *options = (struct options){.action = OPTIONS_PLAY};
    if (!read_flags(options, argc, argv, why))
        return false;
    const char *fault = read_server(&options->server, argc - optind, argv + optind);
    if (fault)
        buf_add_text(why, fault);
    else if (options->ca_file && !options->tls)
        buf_add_text(why, "--ca is for use with --tls.");
    else if (options->name && !is_name(options->name))
        buf_printf(why, "A name is 1 to %d of A-Z, a-z, 0-9, _ and -.", NAME_MAX_LEN);
    else
        return true;
    return false;
}
