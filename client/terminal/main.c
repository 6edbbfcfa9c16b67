/* bgclient: board games on a bgserver, from a terminal or a script. */
#include "client/terminal/player.h"

#define PROGRAM "bgclient"

static struct ending play(const struct options *options)
{
    struct ending ending = {.failed = true};
    struct route route;
    if (target_find_route(&options->target, &route, &ending.complaint)) {
        ending = player_run(options, &route);
        target_free_route(&route);
    }
    return ending;
}

int main(int argc, char **argv)
{
    struct options options;
    struct buf why = {0};
    if (!options_read(&options, (const char *const *)argv + (argc > 0), &why))
        return program_refuse_usage(PROGRAM, &why);
    if (options.help)
        return program_print_help(options_write_help);
    if (options.version)
        return program_print_version(PROGRAM);
    program_prepare();
    return program_end(PROGRAM, play(&options));
}
