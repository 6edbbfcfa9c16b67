/* The memory of people who have no client, and whose screens the server therefore draws. They come
 * in parties, each to the rooms of one program that hosts and watches. */
#include "base/alloc.h"
#include "tests/bench/crowd.h"
#include "tests/bench/samples.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"

enum { PEOPLE = 15000, PARTY_SIZE = 100, PARTY_ROOMS = PARTY_SIZE / 2 };

struct party {
    struct guest host;
    char rooms[PARTY_ROOMS][CROWD_ROOM_SIZE];
    struct guest people[PARTY_SIZE];
};

static void open_rooms(struct party *party, int port)
{
    crowd_connect(&party->host, port);
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        crowd_say(&party->host, "{\"type\":\"create\",\"game\":\"tictactoe\",\"watch\":true}\n");
    for (size_t i = 0; i < PARTY_ROOMS; i++)
        crowd_await_room(&party->host, party->rooms[i]);
}

static void all_see(struct party *party, const char *text)
{
    for (size_t i = 0; i < PARTY_SIZE; i++)
        stream_await(&party->people[i].stream, text);
}

static void log_in(struct party *party, int port)
{
    static const char telnet_answers[] = "\r\n"
                                         "\xff\xfd\x01"                     /* DO ECHO */
                                         "\xff\xfd\x03"                     /* DO SGA */
                                         "\xff\xfb\x1f"                     /* WILL NAWS */
                                         "\xff\xfa\x1f\0\x50\0\x18\xff\xf0" /* 80 x 24 */
                                         "\xff\xfb\x18"                     /* WILL TTYPE */
                                         "\xff\xfa\x18\0xterm-256color\xff\xf0";
    for (size_t i = 0; i < PARTY_SIZE; i++) {
        party->people[i].stream = stream_connect(port, NULL);
        stream_send_bytes(&party->people[i].stream, telnet_answers, sizeof telnet_answers - 1);
    }
    all_see(party, "\x1b[?1049h"); /* the alternate screen */
    for (size_t i = 0; i < PARTY_SIZE; i++)
        crowd_say(&party->people[i], "p%d\r", party->people[i].stream.fd);
    all_see(party, "Rooms");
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

static double kb_by_person(void)
{
    struct server *server = server_start(TRUSTING);
    double empty_kb = subject_resident_kb(server->child);
    struct party *parties = alloc_zeroed(PEOPLE / PARTY_SIZE, sizeof *parties);
    for (struct party *party = parties; party < parties + PEOPLE / PARTY_SIZE; party++) {
        open_rooms(party, server->port);
        log_in(party, server->port);
        take_seats(party);
        play(party, 0, "b2", "\"last\":\"b2\"");
        play(party, 1, "a1", "\"last\":\"a1\"");
    }
    double kb = (subject_resident_kb(server->child) - empty_kb) / PEOPLE;
    for (size_t i = 0; i < PEOPLE / PARTY_SIZE; i++)
        leave(&parties[i]);
    free(parties);
    server_finish(server);
    return kb;
}

void terminals_footprint(size_t runs)
{
    struct samples sizes_kb = {0};
    for (size_t run = 0; run < runs; run++)
        samples_add(&sizes_kb, kb_by_person());
    samples_judge(&sizes_kb, "resident memory for each, KB", 48);
}
