#include "client/terminal/options.h"

#define AT(name) offsetof(struct options, name)

static const struct flag table[] = {
    {"name", "NAME", cmdline_text, AT(target.name),
     .help = "play under this name, without being asked for one"},
    {"line", NULL, cmdline_switch, AT(line_mode),
     .help = "print line by line instead of filling the screen"},
    TARGET_TLS_FLAGS(AT(target)),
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

bool options_read(struct options *options, const char *const *arguments, struct buf *why)
{
    *options = (struct options){0};
    struct vec words = {0};
    bool valid = cmdline_read(table, arguments, options, &words, why) &&
                 target_complete(&options->target, &words, why);
    vec_free(&words);
    return valid;
}
