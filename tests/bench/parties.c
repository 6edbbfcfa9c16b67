#include "tests/bench/parties.h"

#include "base/alloc.h"
#include "tests/bench/crowd.h"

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

static void all_see(struct party *party, const char *text)
{
    for (size_t i = 0; i < PARTY_SIZE; i++)
        stream_await(&party->people[i].stream, text);
}

static void answer_as_telnet(struct stream *stream, struct window window)
{
    static const char agreement[] = "\r\n"
                                    "\xff\xfd\x01" /* DO ECHO */
                                    "\xff\xfd\x03" /* DO SGA */
                                    "\xff\xfb\x1f" /* WILL NAWS */
                                    "\xff\xfb\x18" /* WILL TTYPE */
                                    "\xff\xfa\x18\0xterm-256color\xff\xf0";
    struct buf answers = {0};
    buf_add(&answers, agreement, sizeof agreement - 1);
    buf_printf(&answers, "\xff\xfa\x1f%c%c%c%c\xff\xf0", 0, window.cols, 0, window.rows);
    stream_send_bytes(stream, answers.data, answers.len);
    buf_free(&answers);
}

static void log_in(struct party *party, int port, struct window window)
{
    for (size_t i = 0; i < PARTY_SIZE; i++) {
        party->people[i].stream = stream_connect(port, NULL);
        answer_as_telnet(&party->people[i].stream, window);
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

struct parties *parties_seat(int port, size_t people, struct window window)
{
    size_t count = people / PARTY_SIZE;
    struct parties *all = alloc_zeroed(1, sizeof *all + count * sizeof all->at[0]);
    all->count = count;
    for (struct party *party = all->at; party < all->at + count; party++) {
        open_rooms(party, port);
        log_in(party, port, window);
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
