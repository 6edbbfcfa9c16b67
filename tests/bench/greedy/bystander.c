#include "tests/bench/greedy/bystander.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"
#include "net/transport/alarm.h"
#include "tests/bench/crowd.h"
#include "tests/bench/samples.h"
#include "tests/support/test.h"

#define SOURCE "127.0.0.2"
/* A round of random moves on this board outlasts the asking. */
#define LARGE_BOARD "\"options\":{\"size\":19}"

enum { ASK_EVERY_US = 15 * 1000, GIVE_UP_US = 1000 * 1000, CELL_SIZE = sizeof "s19" };

/* Asks for one kind of thing again and again, and never for two at once. */
struct errand {
    char room[CROWD_ROOM_SIZE];
    struct guest *asker;
    char move[CELL_SIZE]; /* a legal one, in a game */
    size_t asked;
    int64_t asked_us;
    bool is_waiting;
    struct samples waits_ms;
};

struct person {
    struct guest guest;
    struct errand *errand;
};

enum { FIRST_PLAYER, SECOND_PLAYER, BOTS_OPPONENT, READER, PEOPLE };

struct bystander {
    struct crowd crowd;
    struct person people[PEOPLE];
    struct errand errands[WAIT_COUNT];
    pthread_t thread;
    atomic_bool is_done;
};

/* A long wait also stands for those that would have begun during it. Otherwise a stall would be
 * one sample among many, and p99 could miss it. */
static void end_wait(struct errand *errand)
{
    if (!errand->is_waiting)
        return;
    errand->is_waiting = false;
    for (int64_t us = clock_us() - errand->asked_us; us >= 0; us -= ASK_EVERY_US)
        samples_add(&errand->waits_ms, (double)us / 1000);
}

/* `legal` is at the first of an array of strings. */
static void choose_move(struct errand *errand, const char *legal)
{
    const char *at = legal + rng_mix(errand->asked) % strcspn(legal, "]");
    while (at > legal && at[-1] != ',')
        at--;
    text_copy(errand->move, MIN(strcspn(at + 1, "\"") + 1, sizeof errand->move), at + 1);
}

/* A move's wait ends when it is somebody's turn again. */
static void hear_game(struct guest *guest, struct span line)
{
    struct errand *errand = CONTAINER_OF(guest, struct person, guest)->errand;
    const char *legal = crowd_find(line, "\"legal\":[");
    crowd_expect(!crowd_find(line, "\"result\":"), "a round that goes on", line);
    if (!legal)
        return;
    end_wait(errand);
    errand->asker = guest;
    choose_move(errand, legal);
}

static void hear_answer(struct guest *guest, struct span line)
{
    if (crowd_is_ok(line))
        end_wait(CONTAINER_OF(guest, struct person, guest)->errand);
}

static void ask(struct errand *errand)
{
    errand->asked_us = clock_us();
    errand->is_waiting = true;
    if (errand->move[0])
        crowd_say(errand->asker, "{\"type\":\"move\",\"room\":\"%s\",\"move\":\"%s\"}\n",
                  errand->room, errand->move);
    else if (errand->asked % 3 == 0)
        crowd_say(errand->asker, "{\"type\":\"history\",\"room\":\"%s\",\"round\":1}\n",
                  errand->room);
    else
        crowd_say(errand->asker, "{\"type\":\"%s\"}\n",
                  errand->asked % 3 == 1 ? "past" : "profile");
    errand->asked++;
}

static bool is_waiting(const struct bystander *bystander)
{
    for (size_t i = 0; i < WAIT_COUNT; i++)
        if (bystander->errands[i].is_waiting)
            return true;
    return false;
}

static void *run_errands(void *context)
{
    struct bystander *bystander = context;
    int64_t end_us = clock_us() + BYSTANDER_ASKS_US;
    bystander->crowd.heard_us = clock_us();
    while (clock_us() < end_us) {
        int64_t next_us = clock_us() + ASK_EVERY_US;
        for (size_t i = 0; i < WAIT_COUNT; i++)
            if (!bystander->errands[i].is_waiting)
                ask(&bystander->errands[i]);
        while (clock_us() < next_us)
            crowd_listen(&bystander->crowd, next_us);
    }
    while (is_waiting(bystander) && clock_us() < end_us + GIVE_UP_US)
        crowd_listen(&bystander->crowd, end_us + GIVE_UP_US);
    for (size_t i = 0; i < WAIT_COUNT; i++)
        end_wait(&bystander->errands[i]);
    bystander->is_done = true;
    return NULL;
}

static struct guest *arrive(struct person *person, struct errand *errand, int port)
{
    *person = (struct person){.guest.hear = hear_game, .errand = errand};
    crowd_connect_from(&person->guest, port, SOURCE);
    return &person->guest;
}

static struct guest *open_room(struct person *person, struct errand *errand, int port,
                               const char *fields)
{
    struct guest *guest = arrive(person, errand, port);
    crowd_say(guest, "{\"type\":\"create\",\"game\":\"tictactoe\",\"private\":true,%s}\n", fields);
    crowd_await_room(guest, errand->room);
    return guest;
}

static void seat_players(struct person *people, struct errand *errand, int port)
{
    open_room(&people[FIRST_PLAYER], errand, port, LARGE_BOARD);
    crowd_say(arrive(&people[SECOND_PLAYER], errand, port), "{\"type\":\"join\",\"room\":\"%s\"}\n",
              errand->room);
}

static void seat_bot(struct person *person, struct errand *errand, int port)
{
    crowd_say(open_room(person, errand, port, LARGE_BOARD),
              "{\"type\":\"bot\",\"room\":\"%s\",\"team\":2,\"level\":\"easy\"}\n", errand->room);
}

/* With round 2 under way, round 1 must be read from the store. */
static void seat_reader(struct person *person, struct errand *errand, int port)
{
    struct guest *guest = open_room(person, errand, port, "\"rounds\":2");
    crowd_say(guest,
              "{\"type\":\"join\",\"room\":\"%s\",\"team\":2}\n"
              "{\"type\":\"resign\",\"room\":\"%s\"}\n",
              errand->room, errand->room);
    stream_await(&guest->stream, "\"round\":2");
    stream_await(&guest->stream, "\n");
    guest->hear = hear_answer;
    errand->asker = guest;
}

struct bystander *bystander_seat(int port)
{
    struct bystander *bystander = alloc_zeroed(1, sizeof *bystander);
    struct errand *errands = bystander->errands;
    bystander->crowd = crowd_new();
    seat_players(bystander->people, &errands[WAIT_MOVE], port);
    seat_bot(&bystander->people[BOTS_OPPONENT], &errands[WAIT_BOT], port);
    seat_reader(&bystander->people[READER], &errands[WAIT_QUERY], port);
    for (size_t i = 0; i < PEOPLE; i++)
        crowd_enter(&bystander->crowd, &bystander->people[i].guest);
    while (!errands[WAIT_MOVE].asker || !errands[WAIT_BOT].asker)
        crowd_listen(&bystander->crowd, NEVER);
    return bystander;
}

void bystander_start(struct bystander *bystander)
{
    assert_int_equal(pthread_create(&bystander->thread, NULL, run_errands, bystander), 0);
}

bool bystander_is_done(const struct bystander *bystander)
{
    return bystander->is_done;
}

void bystander_leave(struct bystander *bystander, double p99_ms[WAIT_COUNT])
{
    pthread_join(bystander->thread, NULL);
    for (size_t i = 0; i < WAIT_COUNT; i++) {
        p99_ms[i] = samples_percentile(&bystander->errands[i].waits_ms, 99);
        samples_free(&bystander->errands[i].waits_ms);
    }
    for (size_t i = 0; i < PEOPLE; i++)
        crowd_disconnect(&bystander->people[i].guest);
    crowd_free(&bystander->crowd);
    free(bystander);
}
