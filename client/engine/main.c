/* bgengine: lets a UCI or Gomocup engine play on a bgserver. */
#include "client/engine/bridge.h"

#define PROGRAM "bgengine"

static struct ending play(struct orders *orders)
{
    struct ending ending = {.failed = true};
    struct route route;
    program_prepare();
    if (orders_read_password(orders, &ending.complaint) &&
        target_find_route(&orders->target, &route, &ending.complaint)) {
        ending = bridge_run(orders, &route);
        target_free_route(&route);
    }
    return ending;
}

int main(int argc, char **argv)
{
    struct orders orders;
    struct buf why = {0};
    int status;
    if (!orders_read(&orders, (const char *const *)argv + (argc > 0), &why))
        status = program_refuse_usage(PROGRAM, &why);
    else if (orders.help)
        status = program_print_help(orders_write_help);
    else if (orders.version)
        status = program_print_version(PROGRAM);
    else
        status = program_end(PROGRAM, play(&orders));
    orders_free(&orders);
    return status;
}
