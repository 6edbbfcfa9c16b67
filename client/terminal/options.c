#include "client/terminal/options.h"

#include "os/cmdline.h"
#include "proto/wire.h"

#define AT(name) offsetof(struct options, name)

static const struct flag table[] = {
    {"name", "NAME", cmdline_text, AT(name),
     .help = "play under this name, without being asked for one"},
    {"line", NULL, cmdline_switch, AT(line_mode),
     .help = "print line by line instead of filling the screen"},
    {"tls", NULL, cmdline_switch, AT(tls), .help = "encrypt, and check the server's certificate"},
    {"ca", "FILE", cmdline_text, AT(ca_file),
     .help = "trust the authorities in this PEM file instead of the system's"},
    {"help", NULL, cmdline_switch, AT(help), .help = "show this"},
    {"version", NULL, cmdline_switch, AT(version), .help = "show the version"},
    {0},
};

void options_write_help(struct buf *out)
{
    buf_add_text(out, "Usage: bgclient [HOST[:PORT]] [--name NAME] [--line] [--tls [--ca FILE]]\n"
                      "Play board games on a bgserver, like example.org or [::1]:7611 (default "
                      "localhost:7611).\n\n");
    cmdline_write_help(table, out);
    buf_add_text(
        out,
        "\nWith piped input it takes each line when one is wanted, and exits after the last.\n");
}

static const char *read_server(struct endpoint *server, const struct vec *words)
{
    if (words->count > 1)
        return "Give one server, with a colon before its port: HOST:PORT.";
    const char *fault = endpoint_parse(server, words->count ? words->items[0] : "", DEFAULT_PORT);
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

static bool check(struct options *options, const struct vec *words, struct buf *why)
{
    const char *fault = read_server(&options->server, words);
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

bool options_read(struct options *options, const char *const *arguments, struct buf *why)
{
    *options = (struct options){0};
    struct vec words = {0};
    bool valid =
        cmdline_read(table, arguments, options, &words, why) && check(options, &words, why);
    vec_free(&words);
    return valid;
}
