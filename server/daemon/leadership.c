#include "daemon/leadership.h"

#include <sodium.h>

#include "base/alloc.h"
#include "daemon/daemon.h"
#include "daemon/limits.h"
#include "net/transport/limits.h"

struct proxy_turn {
    struct turn turn;
    struct proxy *proxy;
    struct authority *authority;
};

static void take_turn(struct turn *turn)
{
    struct proxy_turn *own = CONTAINER_OF(turn, struct proxy_turn, turn);
    own->authority->has_recorded = false;
    hub_serve(own->proxy);
}

static void *new_turn(void *context, struct proxy *proxy, const char *payer)
{
    struct leadership *leadership = context;
    struct proxy_turn turn = {
        .turn = {.take = take_turn, .share = shares_hold(&leadership->shares, payer)},
        .proxy = proxy,
        .authority = &leadership->authority,
    };
    return alloc_copy(&turn, sizeof turn);
}

static void ask_turn(void *context, void *turn)
{
    shares_add_turn(&((struct leadership *)context)->shares, turn);
}

static void free_turn(void *context, void *own)
{
    struct shares *shares = &((struct leadership *)context)->shares;
    struct turn *turn = own;
    shares_cancel_turn(shares, turn);
    shares_release(shares, turn->share);
    free(own);
}

static bool has_recorded(void *context)
{
    return ((struct leadership *)context)->authority.has_recorded;
}

static void store_mark(void *context, const char *node, const char *mark)
{
    postgres_store_mark(((struct leadership *)context)->authority.store, node, mark);
}

static void write_log(void *context, enum log_level level, const char *event,
                      const char *const *fields)
{
    daemon_log(((struct leadership *)context)->authority.daemon, level, event, fields);
}

static void send_lines(void *context, void *link, const char *lines, size_t len,
                       enum urgency urgency)
{
    struct leadership *leadership = CONTAINER_OF(context, struct leadership, authority);
    size_t bytes = hub_send(link, (struct span){lines, len}, urgency);
    shares_owe(&leadership->shares, DEBT_REPLIES, (int64_t)bytes, leadership->sealed + 1);
    leadership->open_bytes += bytes;
    if (leadership->open_bytes > BATCH_MAX_OUTPUT_BYTES)
        leadership->shares.halted = true;
}

static void prepare(void *context)
{
    hub_prepare(((struct leadership *)context)->hub);
}

static void seal(void *context)
{
    struct leadership *leadership = context;
    hub_seal(leadership->hub);
    leadership->sealed++;
    leadership->open_bytes = 0;
    leadership->shares.halted = false;
}

static void release(void *context)
{
    struct leadership *leadership = context;
    if (!leadership->authority.failed && !leadership->is_abandoned)
        hub_release(leadership->hub);
    shares_note_progress(&leadership->shares, DEBT_REPLIES, leadership->sealed);
}

static void open_hub(struct leadership *leadership, const char *node, struct post post)
{
    const struct hub_config config = {
        .node = node,
        .epoch = (uint64_t)leadership->epoch,
        .core = leadership->authority.core,
        .post = post,
        .context = leadership,
        .has_recorded = has_recorded,
        .mark = store_mark,
        .new_turn = new_turn,
        .ask_turn = ask_turn,
        .free_turn = free_turn,
        .log = write_log,
    };
    leadership->hub = hub_new(&config, clock_ms());
    const struct vec *marks = postgres_store_marks(leadership->authority.store);
    for (size_t i = 0; i < marks->count; i++) {
        const struct node_mark *mark = marks->items[i];
        hub_restore_mark(leadership->hub, mark->node, mark->mark);
    }
}

struct leadership *leadership_new(struct daemon *daemon, struct lease *lease, int64_t epoch,
                                  const char *node, struct post post, struct buf *why)
{
    static const struct core_driver links = {
        .send = send_lines,
        .input_age_ms = hub_input_age_ms,
        .is_behind = hub_is_behind,
        .wake = hub_wake,
        .hang_up = hub_hang_up,
        .note_change = hub_note_change,
    };
    struct leadership *leadership = alloc_zeroed(1, sizeof *leadership);
    struct authority *authority = &leadership->authority;
    struct store_config config = daemon_store_config(daemon);
    leadership->epoch = epoch;
    shares_init(&leadership->shares, randombytes_random());
    authority_init(authority, daemon, postgres_store_open(lease, epoch, &config), links);
    authority->most_gather_ms = LEADER_MOST_GATHER_MS;
    authority->shares = &leadership->shares;
    authority->outlet = (struct outlet){
        .context = leadership, .prepare = prepare, .seal = seal, .release = release};
    if (!authority_start(authority, why)) {
        leadership_free(leadership);
        return NULL;
    }
    open_hub(leadership, node, post);
    const char *unknown = daemon_appoint_operators(daemon, authority->core);
    if (unknown)
        log_write(daemon->log, LOG_LEVEL_WARN, "operator_unknown", LOG_FIELDS("name", unknown));
    return leadership;
}

void leadership_free(struct leadership *leadership)
{
    if (leadership->hub)
        hub_free(leadership->hub);
    authority_free(&leadership->authority);
    shares_free(&leadership->shares);
    free(leadership);
}

void leadership_tick(struct leadership *leadership, int64_t now_ms, bool woken)
{
    authority_tick(&leadership->authority, now_ms, woken);
    hub_tick(leadership->hub, now_ms);
}

int64_t leadership_work(struct leadership *leadership, int64_t now_ms)
{
    shares_serve(&leadership->shares, TURNS_SLICE_US);
    authority_commit(&leadership->authority, now_ms);
    return shares_have_turn(&leadership->shares)
               ? now_ms
               : authority_deadline_ms(&leadership->authority, now_ms);
}

void leadership_hand_over(struct leadership *leadership)
{
    hub_close(leadership->hub);
    authority_stop(&leadership->authority);
}

void leadership_abandon(struct leadership *leadership, const char *why)
{
    if (leadership->is_abandoned)
        return;
    leadership->is_abandoned = true;
    postgres_store_abandon(leadership->authority.store, why);
    leadership_hand_over(leadership);
}

bool leadership_is_done(const struct leadership *leadership)
{
    return leadership->is_abandoned ||
           (leadership->authority.stopping && authority_is_saved(&leadership->authority));
}

bool leadership_is_over(const struct leadership *leadership)
{
    return leadership_is_done(leadership) && leadership->authority.jobs == 0;
}
