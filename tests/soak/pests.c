#include "tests/soak/pests.h"

#include <arpa/inet.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/buf.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/vec.h"
#include "proto/wire.h"
#include "tests/soak/habits.h"
#include "tests/support/test.h"

enum { FIRST_SOURCE = INADDR_LOOPBACK + 1, SOURCES = 200, READ_BYTES = 256 * 1024 };

struct deeds {
    size_t connections, dropped, bytes_sent;
};

struct pest {
    const struct habit *habit;
    struct deeds *deeds;
    int fd; /* -1 between lives */
    size_t ticks_left;
    char room[ROOM_ID_MAX_LEN + 1];
    struct buf unsent;
};

struct pests {
    int port;
    pthread_t thread;
    atomic_bool stopping;
    pthread_mutex_t room_lock;
    char room[ROOM_ID_MAX_LEN + 1];

    struct vec all; /* this and the rest are the thread's */
    struct deeds deeds[HABIT_COUNT];
    struct rng rng;
    int64_t serial;
    char discarded[READ_BYTES];
};

static void compose(struct pests *pests, struct pest *pest, const char *text)
{
    for (; *text; text++) {
        if (*text == '#')
            buf_add_int(&pest->unsent, ++pests->serial);
        else if (*text == '@')
            buf_add_text(&pest->unsent, pest->room);
        else if (*text == '*')
            buf_add_char(&pest->unsent, (char)rng_next(&pests->rng));
        else if (*text == '^')
            buf_add_char(&pest->unsent, (char)(' ' + rng_below(&pests->rng, '~' - ' ')));
        else
            buf_add(&pest->unsent, *text == '\'' ? "\"" : text, 1);
    }
}

/* Half of them go with a reset. */
static void die(struct pests *pests, struct pest *pest)
{
    struct linger abruptly = {.l_onoff = (int)rng_below(&pests->rng, 2)};
    setsockopt(pest->fd, SOL_SOCKET, SO_LINGER, &abruptly, sizeof abruptly);
    close(pest->fd);
    pest->fd = -1;
    buf_free(&pest->unsent);
}

static bool dial(struct pests *pests, int fd)
{
    uint32_t source = FIRST_SOURCE + (uint32_t)rng_below(&pests->rng, SOURCES);
    struct sockaddr_in from = {.sin_family = AF_INET, .sin_addr = {htonl(source)}};
    struct sockaddr_in to = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)pests->port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return bind(fd, (struct sockaddr *)&from, sizeof from) == 0 &&
           (connect(fd, (struct sockaddr *)&to, sizeof to) == 0 || errno == EINPROGRESS);
}

static void be_born(struct pests *pests, struct pest *pest)
{
    pest->fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (pest->fd < 0)
        return;
    if (!dial(pests, pest->fd)) {
        die(pests, pest);
        return;
    }
    pest->deeds->connections++;
    size_t half_life = (size_t)pest->habit->life_ms / HABIT_TICK_MS / 2;
    pest->ticks_left = half_life + rng_below(&pests->rng, half_life + 1);
    pthread_mutex_lock(&pests->room_lock);
    text_copy(pest->room, sizeof pest->room, pests->room);
    pthread_mutex_unlock(&pests->room_lock);
    compose(pests, pest, pest->habit->opening);
}

/* These two return false once the server has closed the connection. */
static bool speak(struct pests *pests, struct pest *pest)
{
    const struct habit *habit = pest->habit;
    while (habit->refrain && pest->unsent.len < habit->bytes_each_tick)
        compose(pests, pest, habit->refrain);
    if (pest->unsent.len == 0)
        return true;
    size_t len = MIN(pest->unsent.len, habit->bytes_each_tick);
    ssize_t sent = send(pest->fd, pest->unsent.data, len, MSG_NOSIGNAL);
    if (sent < 0)
        return errno == EAGAIN;
    buf_consume(&pest->unsent, (size_t)sent);
    pest->deeds->bytes_sent += (size_t)sent;
    return true;
}

static bool drain(struct pests *pests, const struct pest *pest)
{
    ssize_t len = read(pest->fd, pests->discarded, sizeof pests->discarded);
    return len > 0 || (len < 0 && errno == EAGAIN);
}

static void tick(struct pests *pests, struct pest *pest)
{
    if (pest->fd < 0)
        be_born(pests, pest);
    if (pest->fd < 0)
        return;
    bool is_open = speak(pests, pest) && (pest->habit->is_deaf || drain(pests, pest));
    pest->deeds->dropped += !is_open;
    if (!is_open || pest->ticks_left-- == 0)
        die(pests, pest);
}

static void *swarm(void *context)
{
    struct pests *pests = context;
    do {
        for (size_t i = 0; i < pests->all.count; i++)
            tick(pests, pests->all.items[i]);
        usleep(HABIT_TICK_MS * 1000);
    } while (!atomic_load(&pests->stopping));
    return NULL;
}

struct pests *pests_start(int port)
{
    struct pests *pests = alloc_zeroed(1, sizeof *pests);
    pests->port = port;
    pthread_mutex_init(&pests->room_lock, NULL);
    for (size_t kind = 0; kind < HABIT_COUNT; kind++) {
        struct pest pest = {.habit = &habits[kind], .deeds = &pests->deeds[kind], .fd = -1};
        for (size_t i = 0; i < habits[kind].crowd; i++)
            vec_push(&pests->all, alloc_copy(&pest, sizeof pest));
    }
    assert_int_equal(pthread_create(&pests->thread, NULL, swarm, pests), 0);
    return pests;
}

void pests_point_at(struct pests *pests, const char *room)
{
    pthread_mutex_lock(&pests->room_lock);
    text_copy(pests->room, sizeof pests->room, room);
    pthread_mutex_unlock(&pests->room_lock);
}

static void report(const struct pests *pests)
{
    printf("%-22s %7s %12s %8s %9s\n", "a client that", "at once", "connections", "dropped",
           "KiB sent");
    for (size_t kind = 0; kind < HABIT_COUNT; kind++) {
        const struct deeds *deeds = &pests->deeds[kind];
        printf("%-22s %7zu %12zu %8zu %9zu\n", habits[kind].name, habits[kind].crowd,
               deeds->connections, deeds->dropped, deeds->bytes_sent / 1024);
        assert_true(deeds->connections > 0);
    }
}

void pests_stop(struct pests *pests)
{
    atomic_store(&pests->stopping, true);
    pthread_join(pests->thread, NULL);
    for (size_t i = 0; i < pests->all.count; i++)
        if (((struct pest *)pests->all.items[i])->fd >= 0)
            die(pests, pests->all.items[i]);
    report(pests);
    vec_free_items(&pests->all);
    pthread_mutex_destroy(&pests->room_lock);
    free(pests);
}
