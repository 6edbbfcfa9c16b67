#include "tests/bench/parties.h"

#include "base/alloc.h"

enum { PARTY_ROOMS = PARTY_SIZE / 2 };

struct party {
    struct guest host;
    char rooms[PARTY_ROOMS][CROWD_ROOM_SIZE];
    struct guest people[PARTY_SIZE];
};

struct parties {
    size_t count;
    struct party at[];
};

static void open_rooms(struct party *party, int port)
{
    crowd_connect(&party->host, port);
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        crowd_say(&party->host, "{\"type\":\"create\",\"game\":\"tictactoe\",\"watch\":true}\n");
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        crowd_await_room(&party->host, party->rooms[i]);
}

static void take_seats(struct party *party)
{
    for (size_t i = 0; i < PARTY_SIZE; i++)
        crowd_say(&party->people[i], "join %s %zu\r", party->rooms[i / 2], i % 2 + 1);
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        stream_await(&party->people[2 * i].stream, "YOUR TURN");
}

/* The host sees it made in every room. */
static void play(struct party *party, size_t seat, const char *move, const char *seen)
{
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        crowd_say(&party->people[2 * i + seat], "%s\r", move);
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        stream_await(&party->host.stream, seen);
}

static void leave(struct party *party)
{
    for (size_t i = 0; i < PARTY_SIZE; i++)
        crowd_disconnect(&party->people[i]);
    crowd_disconnect(&party->host);
}

struct parties *parties_seat(int port, size_t people, struct window window)
{
    size_t count = people / PARTY_SIZE;
    struct parties *all = alloc_zeroed(1, sizeof *all + count * sizeof all->at[0]);
    all->count = count;
    for (struct party *party = all->at; party < all->at + count; party++) {
        open_rooms(party, port);
        terminals_log_in(party->people, PARTY_SIZE, port, NULL, window);
        take_seats(party);
        play(party, 0, "b2", "\"last\":\"b2\"");
        play(party, 1, "a1", "\"last\":\"a1\"");
    }
    return all;
}

void parties_leave(struct parties *parties)
{
    for (size_t i = 0; i < parties->count; i++)
        leave(&parties->at[i]);
    free(parties);
}
