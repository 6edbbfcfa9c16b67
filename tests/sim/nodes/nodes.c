#include "tests/sim/nodes/nodes.h"

#include "tests/sim/nodes/world.h"

enum {
    STEP_MS = 20,
    STORMY_MS = 60 * SECOND_MS,
    BETWEEN_DISASTERS_MS = 5 * SECOND_MS,
    LONGEST_OUTAGE_MS = 15 * SECOND_MS,
    SETTLE_MS = 5 * SECOND_MS,
};

static void start_node(struct world *world, struct node *node)
{
    *node = (struct node){.world = world, .unfit_since_ms = NEVER};
    snprintf(node->name, sizeof node->name, "node-%llu", (unsigned long long)++world->nodes_made);
    node->edge = edge_new(&(struct edge_config){
        .node = node->name, .post = bus_post(node), .connections = client_connections()});
}

static void end_node(struct node *node)
{
    for (size_t i = 0; i < CLIENTS; i++)
        if (node->world->clients[i].node == node)
            client_disconnect(&node->world->clients[i]);
    leader_drop(node);
    bus_drop_inbox(node);
    edge_free(node->edge);
}

static void replace_node(struct node *node)
{
    end_node(node);
    start_node(node->world, node);
}

static void run_node(struct node *node)
{
    struct world *world = node->world;
    if (world->now_ms >= MAX(node->frozen_until_ms, node->cut_until_ms))
        node->unfit_since_ms = NEVER;
    if (world->now_ms < node->frozen_until_ms)
        return;
    edge_tick(node->edge, world->now_ms);
    if (world->now_ms >= MAX(world->database_down_until_ms, node->cut_until_ms) &&
        one_in(&world->rng, 3))
        edge_follow(node->edge, world->lease.epoch, world->lease.holder);
    leader_run(node);
    edge_flush(node->edge);
    if (node->is_stopping && !node->leader && one_in(&world->rng, 3))
        replace_node(node);
}

static struct node *pick_victim(struct world *world)
{
    for (struct node *node = world->nodes; node < world->nodes + NODES; node++)
        if (node->leader && !one_in(&world->rng, 3))
            return node;
    return &world->nodes[rng_below(&world->rng, NODES)];
}

/* Returns how long it lasts. */
static int64_t strike(struct world *world)
{
    enum disaster { KILL, STOP, FREEZE, CUT, BUS_DOWN, DATABASE_DOWN, DISASTERS };
    static const char *const names[] = {"kills", "stops",       "freezes",
                                        "cuts",  "bus outages", "database outages"};
    enum disaster disaster = (enum disaster)rng_below(&world->rng, DISASTERS);
    struct node *node = pick_victim(world);
    int64_t lasts_ms =
        between(&world->rng, 0, one_in(&world->rng, 2) ? LONGEST_OUTAGE_MS : 2 * LEASE_TERM_MS);
    int64_t *const until_ms[] = {[FREEZE] = &node->frozen_until_ms,
                                 [CUT] = &node->cut_until_ms,
                                 [BUS_DOWN] = &world->bus_down_until_ms,
                                 [DATABASE_DOWN] = &world->database_down_until_ms};
    report_trace(world->report, "%s: %s, %lld ms", names[disaster], node->name,
                 (long long)lasts_ms);
    report_count(world->report, "cluster", names[disaster]);
    if (disaster == KILL) {
        replace_node(node);
    } else if (disaster == STOP) {
        node->is_stopping = true;
        leader_hand_over(node);
        edge_shut_down(node->edge);
    } else {
        *until_ms[disaster] = world->now_ms + lasts_ms;
    }
    if (disaster == FREEZE || disaster == CUT)
        node->unfit_since_ms = world->now_ms;
    return disaster <= STOP ? 0 : lasts_ms;
}

static void run_for(struct world *world, int64_t ms)
{
    for (int64_t end_ms = world->now_ms + ms; world->now_ms < end_ms && !world->report->broken;) {
        world->now_ms += between(&world->rng, 1, STEP_MS);
        leader_commit_all(world);
        for (size_t i = 0; i < NODES; i++)
            run_node(&world->nodes[i]);
        for (size_t i = 0; i < CLIENTS; i++)
            if (one_in(&world->rng, 4))
                client_act(&world->clients[i]);
    }
}

static void open_world(struct world *world)
{
    world->store = stepped_new();
    world->loss_odds = (size_t)between(&world->rng, 100, 2000);
    world->parcel_bytes = one_in(&world->rng, 2) ? 1 : PARCEL_BYTES;
    for (size_t i = 0; i < NODES; i++)
        start_node(world, &world->nodes[i]);
    for (size_t i = 0; i < CLIENTS; i++)
        world->clients[i] = (struct client){
            .world = world,
            .number = i,
            .part = i == CLIENTS - 1 ? PART_SEEKER : (enum part)(i / TABLES),
            .table = &world->tables[i % TABLES],
        };
}

static void close_world(struct world *world)
{
    for (size_t i = 0; i < NODES; i++)
        end_node(&world->nodes[i]);
    for (size_t i = 0; i < CLIENTS; i++) {
        cJSON_Delete(world->clients[i].room);
        cJSON_Delete(world->clients[i].state);
    }
    for (size_t i = 0; i < TABLES; i++)
        vec_free_items(&world->tables[i].positions);
    leader_check_store(world);
    leader_free_stored(world);
}

bool nodes_run(uint64_t seed, enum planted_bug bug, struct report *report)
{
    struct world world = {
        .rng = {rng_mix(seed)}, .report = report, .bug = bug, .now_ms = SECOND_MS};
    open_world(&world);
    run_for(&world, between(&world.rng, 0, SECOND_MS));
    while (world.now_ms < STORMY_MS && !report->broken)
        run_for(&world, strike(&world) + BETWEEN_DISASTERS_MS);
    world.is_calm = true;
    run_for(&world, SETTLE_MS);
    world.is_auditing = true;
    run_for(&world, SECOND_MS);
    for (size_t i = 0; i < CLIENTS; i++)
        client_check_at_end(&world.clients[i]);
    close_world(&world);
    return !report->broken;
}
