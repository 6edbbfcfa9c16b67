/* A node while it leads, and the database that it commits to. */
#include "base/alloc.h"
#include "base/text.h"
#include "store/sqlite/tables/journal.h"
#include "tests/sim/nodes/world.h"

enum { MOST_COMMIT_MS = 40, LATE_COMMIT_MS = 2 * LEASE_TERM_MS };

struct stored_mark {
    char node[NODE_NAME_SIZE];
    struct buf text;
};

/* A batch, from its first record until the database has dealt with it. */
struct commit {
    uint64_t epoch;
    struct buf records;
    struct vec marks;
    struct leader *leader; /* NULL once that has gone */
    int64_t due_ms;
    struct link link;
};

struct leader {
    struct node *node;
    uint64_t epoch;
    int64_t held_until_ms;
    struct core *core;
    struct hub *hub;
    struct vec jobs, turns;
    struct commit *open;
    bool has_recorded, is_committing, has_failed, is_handing_over;
};

static void set_mark(struct vec *marks, const char *node, const char *text)
{
    size_t index = 0;
    while (index < marks->count &&
           strcmp(((struct stored_mark *)marks->items[index])->node, node) != 0)
        index++;
    if (index == marks->count)
        vec_push(marks, alloc_zeroed(1, sizeof(struct stored_mark)));
    struct stored_mark *mark = marks->items[index];
    text_copy(mark->node, sizeof mark->node, node);
    buf_clear(&mark->text);
    buf_add_text(&mark->text, text);
}

static void free_marks(struct vec *marks)
{
    for (size_t i = 0; i < marks->count; i++)
        buf_free(&((struct stored_mark *)marks->items[i])->text);
    vec_free_items(marks);
}

static void free_commit(struct commit *commit)
{
    buf_free(&commit->records);
    free_marks(&commit->marks);
    free(commit);
}

static void on_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)context;
    hub_send(link, (struct span){lines, len}, urgency);
}

static void on_record(void *context, const struct record *record)
{
    struct leader *leader = context;
    leader->has_recorded = true;
    journal_format(&leader->open->records, record);
}

static void on_start_job(void *context, struct job *job)
{
    vec_push(&((struct leader *)context)->jobs, job);
}

static uint64_t on_random(void *context)
{
    return rng_next(&((struct leader *)context)->node->world->rng);
}

static void on_log(void *context, enum log_level level, const char *event,
                   const char *const *fields)
{
    (void)level, (void)fields;
    const struct node *node = ((struct leader *)context)->node;
    report_trace(node->world->report, "%s logs %s", node->name, event);
}

static bool has_recorded(void *context)
{
    return ((struct leader *)context)->has_recorded;
}

static void on_mark(void *context, const char *node, const char *mark)
{
    struct leader *leader = context;
    if (leader->node->world->bug != BUG_NO_MARKS)
        set_mark(&leader->open->marks, node, mark);
}

static void *new_turn(void *context, struct proxy *proxy, const char *payer)
{
    (void)context, (void)payer;
    return proxy;
}

static void free_turn(void *context, void *turn)
{
    struct vec *turns = &((struct leader *)context)->turns;
    for (size_t i = turns->count; i-- > 0;)
        if (turns->items[i] == turn)
            vec_remove(turns, i);
}

static void ask_turn(void *context, void *turn)
{
    free_turn(context, turn);
    vec_push(&((struct leader *)context)->turns, turn);
}

static struct moment now_of(const struct world *world)
{
    return (struct moment){world->now_ms, FIRST_UNIX_S + world->now_ms / SECOND_MS};
}

static void restore(struct leader *leader)
{
    struct world *world = leader->node->world;
    const struct core_driver driver = {
        .context = leader,
        .send = on_send,
        .input_age_ms = hub_input_age_ms,
        .is_behind = hub_is_behind,
        .wake = hub_wake,
        .hang_up = hub_hang_up,
        .note_change = world->bug == BUG_STALE_RECORDS ? NULL : hub_note_change,
        .record = on_record,
        .start_job = on_start_job,
        .random = on_random,
        .log = on_log,
    };
    struct core_config config = core_default_config();
    struct buf faults = {0};
    leader->core = core_new(&config, &driver, now_of(world));
    sqlite_store_restore(world->store, leader->core, &faults);
    WORLD_EXPECT(world, faults.len == 0, RULE_RECOVERY, "%s", buf_text(&faults));
    buf_free(&faults);
    core_restored(leader->core, now_of(world));
}

static void begin(struct node *node)
{
    struct world *world = node->world;
    struct leader *leader = node->leader = alloc_zeroed(1, sizeof *leader);
    *leader = (struct leader){
        .node = node, .epoch = world->lease.epoch, .open = alloc_zeroed(1, sizeof(struct commit))};
    restore(leader);
    const struct hub_config config = {
        .node = node->name,
        .epoch = leader->epoch,
        .core = leader->core,
        .post = bus_post(node),
        .context = leader,
        .has_recorded = has_recorded,
        .mark = on_mark,
        .new_turn = new_turn,
        .ask_turn = ask_turn,
        .free_turn = free_turn,
        .log = on_log,
    };
    leader->hub = hub_new(&config, world->now_ms);
    for (size_t i = 0; i < world->marks.count; i++) {
        const struct stored_mark *mark = world->marks.items[i];
        hub_restore_mark(leader->hub, mark->node, buf_text(&mark->text));
    }
}

void leader_hand_over(struct node *node)
{
    struct leader *leader = node->leader;
    if (!leader || leader->is_handing_over)
        return;
    leader->is_handing_over = true;
    hub_close(leader->hub);
    core_shut_down(leader->core);
}

void leader_drop(struct node *node)
{
    struct leader *leader = node->leader;
    if (!leader)
        return;
    leader_hand_over(node);
    for (size_t i = 0; i < leader->jobs.count; i++)
        core_job_done(leader->core, leader->jobs.items[i]);
    hub_free(leader->hub);
    core_free(leader->core);
    LIST_EACH (struct commit, commit, &node->world->commits, link)
        if (commit->leader == leader)
            commit->leader = NULL;
    free_commit(leader->open);
    vec_free(&leader->jobs);
    vec_free(&leader->turns);
    free(leader);
    node->leader = NULL;
}

void leader_receive(struct node *node, const struct envelope *envelope)
{
    if (node->leader)
        hub_receive(node->leader->hub, envelope);
}

static bool reaches_database(const struct node *node)
{
    return node->world->now_ms >= MAX(node->world->database_down_until_ms, node->cut_until_ms);
}

static void tend_lease(struct node *node)
{
    struct world *world = node->world;
    bool is_free = world->lease.until_ms <= world->now_ms;
    if (!reaches_database(node) || !bus_reaches(node))
        return;
    if (is_free && !node->leader && !node->is_stopping && one_in(&world->rng, NODES)) {
        world->lease.epoch++;
        memcpy(world->lease.holder, node->name, sizeof node->name);
        report_trace(world->report, "%s leads", node->name);
        report_count(world->report, "cluster", "leaders");
        begin(node);
    } else if (is_free || !node->leader || node->leader->epoch != world->lease.epoch) {
        return;
    }
    node->leader->held_until_ms = world->lease.until_ms = world->now_ms + LEASE_TERM_MS;
}

/* A query takes in every record before it, so it waits for a moment with none uncommitted. */
static void finish_jobs(struct leader *leader)
{
    for (size_t i = leader->jobs.count; i-- > 0;) {
        struct job *job = leader->jobs.items[i];
        if (job->kind == JOB_QUERY && (leader->is_committing || leader->open->records.len > 0))
            continue;
        vec_remove(&leader->jobs, i);
        if (job->kind == JOB_QUERY)
            stepped_ask(leader->node->world->store, &job->query);
        leader->has_recorded = false;
        core_job_done(leader->core, job);
    }
}

static void take_turns(struct leader *leader)
{
    struct rng *rng = &leader->node->world->rng;
    while (leader->turns.count > 0 && !one_in(rng, 8)) {
        leader->has_recorded = false;
        hub_serve(vec_remove(&leader->turns, rng_below(rng, leader->turns.count)));
    }
}

static void commit_then_send(struct leader *leader)
{
    struct world *world = leader->node->world;
    if (leader->is_committing)
        return;
    hub_release(leader->hub);
    hub_prepare(leader->hub);
    hub_seal(leader->hub);
    leader->is_committing = leader->open->records.len > 0;
    if (!leader->is_committing || world->bug == BUG_EARLY_RELEASE)
        hub_release(leader->hub);
    if (!leader->is_committing)
        return;
    struct commit *commit = leader->open;
    commit->epoch = leader->epoch;
    commit->leader = leader;
    commit->due_ms = world->now_ms + between(&world->rng, 0, MOST_COMMIT_MS);
    list_append(&world->commits, &commit->link, commit);
    leader->open = alloc_zeroed(1, sizeof *leader->open);
}

void leader_run(struct node *node)
{
    struct world *world = node->world;
    if (node->leader &&
        (node->leader->has_failed || world->now_ms >= node->leader->held_until_ms)) {
        report_count(world->report, "cluster", "leaders deposed");
        leader_drop(node);
    }
    tend_lease(node);
    struct leader *leader = node->leader;
    if (leader && !leader->is_handing_over)
        core_tick(leader->core, now_of(world));
    if (leader)
        hub_tick(leader->hub, world->now_ms);
    bus_deliver(node);
    if (!leader)
        return;
    finish_jobs(leader);
    take_turns(leader);
    commit_then_send(leader);
    hub_flush(leader->hub);
    if (leader->is_handing_over && !leader->is_committing) {
        world->lease.until_ms = world->now_ms;
        leader_drop(node);
    }
}

static void apply(struct world *world, struct commit *commit)
{
    stepped_commit(world->store, &commit->records);
    for (size_t i = 0; i < commit->marks.count; i++) {
        const struct stored_mark *mark = commit->marks.items[i];
        set_mark(&world->marks, mark->node, buf_text(&mark->text));
    }
}

/* One whose sender is cut off, frozen or gone may still be in the network, and arrive very late. */
static bool is_held_up(struct world *world, struct commit *commit)
{
    const struct leader *leader = commit->leader;
    bool is_orphaned = !leader || leader->node->unfit_since_ms != NEVER;
    if (is_orphaned && !world->is_calm && one_in(&world->rng, 2))
        commit->due_ms = world->now_ms + LATE_COMMIT_MS;
    return world->now_ms < MAX(commit->due_ms, world->database_down_until_ms);
}

void leader_commit_all(struct world *world)
{
    LIST_EACH (struct commit, commit, &world->commits, link) {
        if (world->now_ms < commit->due_ms || is_held_up(world, commit))
            continue;
        bool holds_lease =
            commit->epoch == world->lease.epoch && world->now_ms < world->lease.until_ms;
        if (holds_lease || world->bug == BUG_UNFENCED)
            apply(world, commit);
        else
            report_count(world->report, "cluster", "commits fenced");
        if (commit->leader) {
            commit->leader->is_committing = !holds_lease;
            commit->leader->has_failed = !holds_lease;
        }
        list_remove(&world->commits, &commit->link);
        free_commit(commit);
    }
}

void leader_check_store(struct world *world)
{
    struct node inspector = {.world = world, .name = "inspector"};
    begin(&inspector);
    leader_drop(&inspector);
}

void leader_free_stored(struct world *world)
{
    LIST_EACH (struct commit, commit, &world->commits, link)
        free_commit(commit);
    free_marks(&world->marks);
    store_close(world->store);
}
