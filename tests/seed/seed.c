/* Fills a data directory with finished rounds of 3 x 3, and with open rooms that a real core makes.
 * The rounds are as large as two people's can be: the longest names, and each in a room of its
 * own, with an id as long as a private one. */
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "tests/support/ignore_log.h"
#include "tests/support/stored.h"

enum { GUESTS = 10000, BATCH_ROUNDS = 500 };

struct seed {
    struct stored_loop loop;
    struct rng rng;
    char room[ROOM_ID_MAX_LEN + 1]; /* the last to be recorded */
};

static void flush(struct seed *seed, struct buf *batch)
{
    stepped_record(seed->loop.store, batch);
    struct job applied = {.query.kind = QUERY_PLAYER};
    stored_ask(&seed->loop, &applied);
    if (applied.query.failed) {
        fprintf(stderr, "seed: %s\n", store_poll(seed->loop.store).failure);
        exit(1);
    }
}

static player_id guest_id(size_t index)
{
    return rng_mix(index + 1) >> 1;
}

static void add_rounds(struct seed *seed, int64_t count)
{
    struct buf batch = {0};
    struct buf transcript = {0};
    for (size_t i = 0; count > 0 && i < MIN((size_t)count, GUESTS); i++)
        records_add_guest(&batch, guest_id(i), time(NULL) + TOKEN_LIFE_S);
    struct past_round round = records_round("", 1, 0, 0);
    for (int64_t made = 1; made <= count; made++) {
        snprintf(round.room, sizeof round.room, "%013" PRIx64, rng_next(&seed->rng) >> 12);
        for (size_t side = 0; side < round.player_count; side++)
            round.players[side].id = guest_id(rng_below(&seed->rng, MIN((size_t)count, GUESTS)));
        records_play(&round, &seed->rng, &transcript);
        records_add_round(&batch, &round, buf_text(&transcript));
        if (made % BATCH_ROUNDS == 0 || made == count)
            flush(seed, &batch);
    }
    buf_free(&transcript);
}

static void check_reply(void *context, void *link, const char *lines, size_t len,
                        enum urgency urgency)
{
    (void)urgency;
    (void)context, (void)link;
    if (!memmem(lines, len, "\"type\":\"error\"", strlen("\"type\":\"error\"")))
        return;
    fprintf(stderr, "seed: %.*s", (int)len, lines);
    exit(1);
}

static bool never_behind(void *context, void *link)
{
    (void)context, (void)link;
    return false;
}

static void ignore_link(void *context, void *link)
{
    (void)context, (void)link;
}

static void keep_record(void *context, const struct record *record)
{
    struct seed *seed = context;
    if (record->kind == RECORD_ROOM)
        text_copy(seed->room, sizeof seed->room, record->key);
    store_record(seed->loop.store, record);
}

static uint64_t next_random(void *context)
{
    struct seed *seed = context;
    return rng_next(&seed->rng);
}

PRINTF_LIKE(2, 3) static void request(struct session *session, const char *format, ...)
{
    struct buf line = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&line, format, arguments);
    va_end(arguments);
    core_request(session, line.data, line.len);
    buf_free(&line);
}

static void open_room(struct seed *seed, struct core *core, int64_t number)
{
    struct session *x = core_connect(core, seed, "127.0.0.1", true);
    struct session *o = core_connect(core, seed, "127.0.0.1", true);
    request(x, "{\"type\":\"login\",\"name\":\"seed-x%" PRId64 "\"}", number);
    request(o, "{\"type\":\"login\",\"name\":\"seed-o%" PRId64 "\"}", number);
    request(x, "{\"type\":\"create\",\"game\":\"tictactoe\"}");
    request(o, "{\"type\":\"join\",\"room\":\"%s\"}", seed->room);
    request(x, "{\"type\":\"move\",\"room\":\"%s\",\"move\":\"b2\"}", seed->room);
    request(o, "{\"type\":\"move\",\"room\":\"%s\",\"move\":\"a1\"}", seed->room);
    core_disconnect(x);
    core_disconnect(o);
}

static void open_rooms(struct seed *seed, int64_t count)
{
    struct core_driver driver = {
        .context = seed,
        .send = check_reply,
        .is_behind = never_behind,
        .wake = ignore_link,
        .hang_up = ignore_link,
        .record = keep_record,
        .random = next_random,
        .log = ignore_log,
    };
    struct core_config config = core_default_config();
    struct core *core = core_new(&config, &driver, (struct moment){.unix_s = time(NULL)});
    core_restored(core, (struct moment){.unix_s = time(NULL)});
    for (int64_t number = 1; number <= count; number++)
        open_room(seed, core, number);
    core_free(core);
    flush(seed, &(struct buf){0});
}

int main(int argc, char **argv)
{
    int64_t rounds, rooms;
    if (argc != 4 || !text_to_int(argv[2], 0, INT32_MAX, &rounds) ||
        !text_to_int(argv[3], 0, DEFAULT_MAX_ROOMS, &rooms) || sodium_init() < 0) {
        fputs("usage: seed DIR ROUNDS OPEN_ROOMS\n", stderr);
        return 2;
    }
    struct seed seed = {.rng = {1}};
    struct store_config config = stored_config(&seed.loop, argv[1]);
    stored_start(&seed.loop, &config);
    add_rounds(&seed, rounds);
    open_rooms(&seed, rooms);
    store_close(seed.loop.store);
    return 0;
}
