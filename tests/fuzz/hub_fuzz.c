/* What a node tells the leader, into a hub with the real core and database. Any line means
 * something:
 *
 *     KIND CONN NUMBER EXTRA BYTES    an item, in an envelope that is numbered as it should be
 *     iBYTES                          such an envelope, with these bytes for its items
 *     eBYTES                          a whole envelope
 *     k                               the node knocks, to open its next line
 *     mTEXT                           its mark, as an earlier leader stored it
 *     +N                              N milliseconds pass
 *
 * In an item, $H and $R are the token and the first room of the latest attach record. */
#include <sodium.h>

#include "cluster/hub.h"
#include "cluster/limits.h"
#include "proto/json_read.h"
#include "store/sqlite/tables/journal.h"
#include "tests/fuzz/mutate.h"
#include "tests/support/ignore_log.h"
#include "tests/support/stepped.h"

enum { EPOCH = 1, CONNS = 8, SEARCH_NODES = 50, FIRST_UNIX_S = 1800000000 };

struct turn {
    struct proxy *proxy;
    struct link asked;
};

static struct rig {
    struct store *store;
    struct core *core;
    struct hub *hub;
    struct buf batch;
    struct list jobs, turns;
    struct rng rng;
    int64_t now_ms;
    struct envelope up; /* the header of the node's last envelope */
    cJSON *login;       /* of the latest attach record that had one */
} rig;

static void invent(struct rng *rng, struct buf *out)
{
    static const char *const keys[] = {"order", "lobby", "rooms", "follows", "seek"};
    buf_printf(out, "%d %d 0 0 192.0.2.1 {\"login\":{\"token\":\"$H\",\"%s\":", ITEM_ATTACH,
               (int)rng_below(rng, CONNS), MUTATE_PICK(rng, keys));
    mutate_add_value(rng, out);
    buf_add_text(out, "}}");
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return mutate_lines(data, size, max_size, seed, invent);
}

static void keep_login(struct span bytes)
{
    cJSON *record = json_read(bytes.data, bytes.len, NULL);
    assert(record);
    if (json_get(record, "login")) {
        cJSON_Delete(rig.login);
        rig.login = cJSON_DetachItemFromObject(record, "login");
    }
    cJSON_Delete(record);
}

static void hear(void *context, const char *node, struct span bytes)
{
    (void)context, (void)node;
    struct envelope down;
    enum envelope_verdict verdict = envelope_read(&down, bytes);
    assert(verdict == ENVELOPE_SOUND && !envelope_is_for_leader(&down));
    if (down.kind == ENVELOPE_DOWN && down.line == rig.up.line)
        rig.up.heard = down.sent;
    for (struct item item; item_read(&item, &down.items);) {
        assert(item.kind >= ITEM_SEND);
        if (item.kind == ITEM_RECORD)
            keep_login(item.bytes);
    }
    assert(down.items.len == 0);
}

static void pass_on(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)context;
    hub_send(link, (struct span){lines, len}, urgency);
}

static void add_to_batch(void *context, const struct record *record)
{
    (void)context;
    journal_format(&rig.batch, record);
}

static bool has_batch(void *context)
{
    (void)context;
    return rig.batch.len > 0;
}

static void queue_job(void *context, struct job *job)
{
    (void)context;
    list_append(&rig.jobs, &job->queued, job);
}

static uint64_t draw(void *context)
{
    (void)context;
    return rng_next(&rig.rng);
}

/* It is stored as one line. */
static void check_mark(void *context, const char *node, const char *mark)
{
    (void)context;
    assert(text_is_printable(node) && text_is_printable(mark));
}

static void *new_turn(void *context, struct proxy *proxy, const char *payer)
{
    (void)context, (void)payer;
    return alloc_copy(&(struct turn){.proxy = proxy}, sizeof(struct turn));
}

static void ask_turn(void *context, void *turn)
{
    (void)context;
    list_append(&rig.turns, &((struct turn *)turn)->asked, turn);
}

static void free_turn(void *context, void *turn)
{
    (void)context;
    list_remove(&rig.turns, &((struct turn *)turn)->asked);
    free(turn);
}

static struct moment now(void)
{
    return (struct moment){rig.now_ms, FIRST_UNIX_S + rig.now_ms / SECOND_MS};
}

static struct core *new_core(void)
{
    static const struct core_driver driver = {
        .record = add_to_batch,
        .start_job = queue_job,
        .random = draw,
        .log = ignore_log,
        .send = pass_on,
        .input_age_ms = hub_input_age_ms,
        .is_behind = hub_is_behind,
        .wake = hub_wake,
        .hang_up = hub_hang_up,
        .note_change = hub_note_change,
    };
    struct core_config config = core_default_config();
    config.password_passes = crypto_pwhash_OPSLIMIT_MIN;
    config.password_bytes = crypto_pwhash_MEMLIMIT_MIN;
    struct core *core = core_new(&config, &driver, now());
    core_restored(core, now());
    return core;
}

static void begin(void)
{
    assert(sodium_init() >= 0);
    rig = (struct rig){.store = stepped_new(), .up = {.sender = "node", .epoch = EPOCH}};
    rig.core = new_core();
    const struct hub_config config = {
        .node = "leader",
        .epoch = EPOCH,
        .core = rig.core,
        .post = {.send = hear, .parcel_bytes = PARCEL_BYTES},
        .has_recorded = has_batch,
        .mark = check_mark,
        .log = ignore_log,
        .new_turn = new_turn,
        .ask_turn = ask_turn,
        .free_turn = free_turn,
    };
    rig.hub = hub_new(&config, rig.now_ms);
}

static void commit(void)
{
    hub_prepare(rig.hub);
    hub_seal(rig.hub);
    if (rig.batch.len > 0)
        stepped_commit(rig.store, &rig.batch);
    hub_release(rig.hub);
    hub_flush(rig.hub);
}

static bool finish_job(void)
{
    struct job *job = list_first(&rig.jobs);
    if (!job)
        return false;
    list_remove(&rig.jobs, &job->queued);
    if (job->kind != JOB_TURN && !atomic_load(&job->cancelled))
        stepped_run_job(rig.store, job, SEARCH_NODES);
    core_job_done(rig.core, job);
    return true;
}

/* One job a line, so that later lines find sessions waiting, and bots cannot play for ever. */
static void settle(void)
{
    finish_job();
    for (struct turn *turn; (turn = list_first(&rig.turns));) {
        list_remove(&rig.turns, &turn->asked);
        hub_serve(turn->proxy);
    }
    commit();
}

static void end(void)
{
    hub_close(rig.hub);
    core_shut_down(rig.core);
    while (finish_job())
        continue;
    hub_free(rig.hub);
    assert(core_counters(rig.core).connections == 0);
    core_free(rig.core);
    store_close(rig.store);
    buf_free(&rig.batch);
    cJSON_Delete(rig.login);
}

static void send_items(struct span items)
{
    rig.up.kind = ENVELOPE_UP;
    rig.up.sent += items.len > 0;
    rig.up.items = items;
    hub_receive(rig.hub, &rig.up);
}

static void expand(struct span text, struct buf *out)
{
    const cJSON *room = json_first(rig.login, "rooms");
    while (text.len > 0) {
        struct span plain = fuzz_take_until(&text, '$');
        buf_add(out, plain.data, plain.len);
        uint8_t name = fuzz_take_byte(&text);
        if (name == 'H')
            buf_add_text(out, json_get_string(rig.login, "token", ""));
        else if (name == 'R' && room)
            buf_add_text(out, room->valuestring);
    }
}

static void send_item(struct span line)
{
    struct buf bytes = {0}, items = {0};
    struct item item = {.kind = (enum item_kind)(fuzz_take_number(&line) % ITEM_KINDS)};
    item.conn = fuzz_take_number(&line) % CONNS;
    item.number = fuzz_take_number(&line);
    item.extra = fuzz_take_number(&line);
    expand(line, &bytes);
    item.bytes = (struct span){buf_text(&bytes), bytes.len};
    item_write(&item, &items);
    send_items((struct span){items.data, items.len});
    buf_free(&bytes);
    buf_free(&items);
}

static void send_envelope(struct span bytes)
{
    struct envelope envelope;
    if (envelope_read(&envelope, bytes) == ENVELOPE_SOUND && envelope_is_for_leader(&envelope))
        hub_receive(rig.hub, &envelope);
}

static void knock(void)
{
    rig.up = (struct envelope){
        .kind = ENVELOPE_KNOCK, .sender = "node", .epoch = EPOCH, .line = rig.up.line + 1};
    hub_receive(rig.hub, &rig.up);
}

static void restore_mark(struct span bytes)
{
    char *mark = fuzz_text(bytes);
    hub_restore_mark(rig.hub, rig.up.sender, mark);
    free(mark);
}

static void pass_time(int64_t ms)
{
    rig.now_ms += ms;
    core_tick(rig.core, now());
    hub_tick(rig.hub, rig.now_ms);
}

static void step(struct span line)
{
    struct span rest = line;
    uint8_t sign = fuzz_take_byte(&rest);
    if (sign == 'i')
        send_items(rest);
    else if (sign == 'e')
        send_envelope(rest);
    else if (sign == 'k')
        knock();
    else if (sign == 'm')
        restore_mark(rest);
    else if (sign == '+')
        pass_time(fuzz_take_number(&rest) % (2 * KEEP_MARK_MS));
    else
        send_item(line);
    commit(); /* a query must take in every record before it */
    settle();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    begin();
    for (struct span input = fuzz_span(data, size); input.len > 0;)
        step(fuzz_take_until(&input, '\n'));
    end();
    return 0;
}
