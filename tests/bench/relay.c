/* The least that any server must do for a move: one read, and one write to each player. It parses,
 * checks and saves nothing. Connections are paired in the order in which they come. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/util.h"

enum { MAX_PLAYERS = 16384, LISTENER = MAX_PLAYERS, EVENTS_AT_ONCE = 1024 };

struct relay {
    int poller, listener;
    int players[MAX_PLAYERS];
    uint32_t player_count;
};

static int checked(int result)
{
    if (result < 0) {
        perror("relay");
        exit(EXIT_FAILURE);
    }
    return result;
}

static void watch(const struct relay *relay, int fd, uint32_t index)
{
    struct epoll_event event = {.events = EPOLLIN, .data.u32 = index};
    checked(epoll_ctl(relay->poller, EPOLL_CTL_ADD, fd, &event));
}

static void start_listening(struct relay *relay)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    relay->poller = checked(epoll_create1(0));
    relay->listener = checked(socket(AF_INET, SOCK_STREAM, 0));
    checked(setsockopt(relay->listener, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)));
    checked(bind(relay->listener, (struct sockaddr *)&address, sizeof address));
    checked(listen(relay->listener, SOMAXCONN));
    checked(
        getsockname(relay->listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}));
    watch(relay, relay->listener, LISTENER);
    printf("%u\n", (unsigned)ntohs(address.sin_port));
    fflush(stdout);
}

static void admit(struct relay *relay)
{
    if (relay->player_count == MAX_PLAYERS)
        exit(EXIT_FAILURE);
    int fd = checked(accept(relay->listener, NULL, NULL));
    watch(relay, fd, relay->player_count);
    relay->players[relay->player_count++] = fd;
}

static void pass_on(const struct relay *relay, uint32_t mover)
{
    static const char event[] =
        "{\"type\":\"state\",\"room\":\"abcdef\",\"seq\":1000,\"last\":\"b2\","
        "\"cells\":[\"...\",\".x.\",\"...\"],\"turn\":2}\n";
    char request[4096];
    if (recv(relay->players[mover], request, sizeof request, 0) <= 0)
        exit(EXIT_SUCCESS);
    checked((int)send(relay->players[mover], event, sizeof event - 1, 0));
    checked((int)send(relay->players[mover ^ 1], event, sizeof event - 1, 0));
}

int main(void)
{
    struct relay relay = {0};
    start_listening(&relay);
    for (;;) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int count = epoll_wait(relay.poller, events, COUNT_OF(events), -1);
        for (int i = 0; i < count; i++) {
            if (events[i].data.u32 == LISTENER)
                admit(&relay);
            else
                pass_on(&relay, events[i].data.u32);
        }
    }
}
