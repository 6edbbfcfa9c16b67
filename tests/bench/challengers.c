#include "tests/bench/challengers.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "net/transport/alarm.h"

struct challenger {
    struct guest guest;
    char room[CROWD_ROOM_SIZE];
    struct rng rng;
    int64_t moved_us;
    struct samples *answers_ms;
};

struct challengers {
    size_t count;
    struct challenger at[];
};

/* `legal` is at the first of an array of strings. */
static void move_at_random(struct challenger *challenger, const char *legal)
{
    const char *chosen = legal;
    size_t seen = 0;
    for (const char *at = legal; *at != ']'; at++)
        if (*at == ',' && rng_below(&challenger->rng, ++seen + 1) == 0)
            chosen = at + 1;
    crowd_say(&challenger->guest, "{\"type\":\"move\",\"room\":\"%s\",\"move\":%.*s}\n",
              challenger->room, (int)strcspn(chosen, ",]"), chosen);
    challenger->moved_us = clock_us();
}

static void hear(struct guest *guest, struct span line)
{
    struct challenger *challenger = CONTAINER_OF(guest, struct challenger, guest);
    if (crowd_find(line, "\"mover\":2"))
        samples_add(challenger->answers_ms, (double)(clock_us() - challenger->moved_us) / 1000);
    const char *legal = crowd_find(line, "\"legal\":[");
    if (legal)
        move_at_random(challenger, legal);
}

struct challengers *challengers_start(struct crowd *crowd, int port, size_t count,
                                      struct samples *answers_ms)
{
    struct challengers *all = alloc_zeroed(1, sizeof *all + count * sizeof all->at[0]);
    all->count = count;
    for (size_t i = 0; i < count; i++) {
        struct challenger *challenger = &all->at[i];
        struct guest *guest = &challenger->guest;
        *challenger = (struct challenger){.guest.hear = hear, .rng = {i}, .answers_ms = answers_ms};
        crowd_connect(guest, port);
        crowd_say(guest, "{\"type\":\"create\",\"game\":\"chess\",\"rounds\":10000}\n");
        crowd_await_room(guest, challenger->room);
        crowd_say(guest, "{\"type\":\"bot\",\"room\":\"%s\",\"team\":2,\"level\":\"expert\"}\n",
                  challenger->room);
        crowd_enter(crowd, guest);
    }
    return all;
}

void challengers_stop(struct challengers *challengers)
{
    for (size_t i = 0; i < challengers->count; i++)
        crowd_disconnect(&challengers->at[i].guest);
    free(challengers);
}
