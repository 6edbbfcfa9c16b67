#include "net/transport/vigil.h"

#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

#include "base/alloc.h"
#include "base/time_units.h"
#include "net/transport/alarm.h"
#include "proto/wire.h"

enum {
    PROBE_EVERY_MS = 2 * SECOND_MS,
    /* The kernel gives up an idle peer up to a probe late, and a write may come just before. */
    LOOK_EVERY_MS = LINK_SILENT_MS - LINK_UNANSWERED_MS - PROBE_EVERY_MS,
};

struct vigil {
    struct event *timer;
    int fd;
};

void vigil_prepare(int fd)
{
    /* With a user timeout, that and not a count of probes says when to give up. */
    setsockopt(fd, SOL_SOCKET, SO_KEEPALIVE, &(int){1}, sizeof(int));
    setsockopt(fd, IPPROTO_TCP, TCP_KEEPIDLE, &(int){LINK_QUIET_MS / SECOND_MS}, sizeof(int));
    setsockopt(fd, IPPROTO_TCP, TCP_KEEPINTVL, &(int){PROBE_EVERY_MS / SECOND_MS}, sizeof(int));
    setsockopt(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){LINK_UNANSWERED_MS}, sizeof(int));
}

static bool is_all_acknowledged(int fd)
{
    int bytes = 0;
    return ioctl(fd, SIOCOUTQ, &bytes) != 0 || bytes == 0;
}

static int64_t silence_ms(int fd)
{
    struct tcp_info info = {0};
    getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return MIN(info.tcpi_last_ack_recv, info.tcpi_last_data_recv);
}

static void look_in(struct vigil *vigil, int64_t ms)
{
    struct timeval interval = clock_interval(ms);
    evtimer_add(vigil->timer, &interval);
}

static void look(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct channel *channel = context;
    if (is_all_acknowledged(channel->vigil->fd)) {
        vigil_stop(channel);
        return;
    }
    int64_t left_ms = LINK_SILENT_MS - silence_ms(channel->vigil->fd);
    if (left_ms > 0) {
        look_in(channel->vigil, MIN(left_ms, LOOK_EVERY_MS));
        return;
    }
    channel->broken = true;
    channel->notify(channel->owner);
}

void vigil_start(struct channel *channel, struct event_base *base, int fd)
{
    channel->vigil = alloc_zeroed(1, sizeof *channel->vigil);
    *channel->vigil = (struct vigil){.timer = evtimer_new(base, look, channel), .fd = fd};
    look_in(channel->vigil, LOOK_EVERY_MS);
}

void vigil_stop(struct channel *channel)
{
    if (channel->vigil)
        event_free(channel->vigil->timer);
    free(channel->vigil);
    channel->vigil = NULL;
}
