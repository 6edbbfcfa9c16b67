/* Edmonds's primal-dual method, as Galil sets it out in "Efficient algorithms for finding maximum
 * matching in graphs" (1986).
 *
 * Every vertex has a price, and an edge is tight when the prices at its ends add up to its cost.
 * Alternating trees grow over tight edges from all the unpaired vertices; when they are stuck, the
 * prices change. An edge between two trees pairs two more vertices. An edge within one closes an
 * odd cycle, which shrinks to one node, a blossom. Costs are doubled to keep prices whole. */
#include "core/tournaments/blossom.h"

#include <assert.h>
#include <stdbool.h>

#include "base/alloc.h"
#include "base/util.h"

/* Vertices are nodes 1 to `count`, and blossoms follow them. 0 is no node. */
typedef uint16_t node_id;

struct edge {
    node_id from, to; /* vertices */
};

enum label { UNREACHED, OUTER, INNER };

struct node {
    node_id parent;         /* the blossom that it is directly in */
    node_id top;            /* the outermost one, or itself; 0 for a blossom that is not in use */
    node_id base;           /* of a blossom: the child whose mate is outside it */
    node_id next, previous; /* round its parent's cycle */
    node_id mate;           /* the vertex at the far end of its matched edge */
    enum label label;       /* this and the next two are kept for top nodes */
    node_id reached_from;   /* of an inner one: an outer vertex */
    node_id nearest;        /* the outer vertex that has the least slack to it */
    int64_t price;
    size_t visit;
};

struct graph {
    const int64_t *costs;
    node_id count, end; /* of vertices; of nodes */
    struct node *nodes;
    struct edge *edges; /* the one of least slack between each two nodes */
    node_id *unscanned; /* outer vertices */
    size_t unscanned_count, visits;
};

static struct edge *edge_of(const struct graph *graph, node_id from, node_id to)
{
    return &graph->edges[(size_t)from * graph->end + to];
}

static int64_t slack(const struct graph *graph, node_id from, node_id to)
{
    struct edge edge = *edge_of(graph, from, to);
    int64_t cost = graph->costs[(size_t)(edge.from - 1) * graph->count + edge.to - 1];
    return 2 * cost - graph->nodes[edge.from].price - graph->nodes[edge.to].price;
}

static node_id top_of(const struct graph *graph, node_id id)
{
    return graph->nodes[id].top;
}

/* Runs its body for each child of a blossom, and not at all for a vertex. */
#define EACH_CHILD(child, graph, id)                                                               \
    for (node_id child##_first = (graph)->nodes[id].base, (child) = child##_first; (child);        \
         (child) = (graph)->nodes[child].next == child##_first ? 0 : (graph)->nodes[child].next)

static void set_top(struct graph *graph, node_id id, node_id top)
{
    graph->nodes[id].top = top;
    EACH_CHILD (child, graph, id)
        set_top(graph, child, top);
}

static void queue_vertices(struct graph *graph, node_id id)
{
    if (id <= graph->count)
        graph->unscanned[graph->unscanned_count++] = id;
    EACH_CHILD (child, graph, id)
        queue_vertices(graph, child);
}

static void make_outer(struct graph *graph, node_id id)
{
    graph->nodes[id].label = OUTER;
    queue_vertices(graph, id);
}

static void consider_nearest(struct graph *graph, node_id vertex, node_id id)
{
    node_id *nearest = &graph->nodes[id].nearest;
    if (!*nearest || slack(graph, vertex, id) < slack(graph, *nearest, id))
        *nearest = vertex;
}

static void find_nearest(struct graph *graph, node_id id)
{
    graph->nodes[id].nearest = 0;
    for (node_id vertex = 1; vertex <= graph->count; vertex++)
        if (top_of(graph, vertex) != id && graph->nodes[top_of(graph, vertex)].label == OUTER)
            consider_nearest(graph, vertex, id);
}

static node_id child_holding(const struct graph *graph, node_id blossom, node_id vertex)
{
    while (graph->nodes[vertex].parent != blossom)
        vertex = graph->nodes[vertex].parent;
    return vertex;
}

/* Whether the way of even length from a child to its blossom's base is by `next`. */
static bool even_way_is_forward(const struct graph *graph, node_id blossom, node_id child)
{
    size_t steps = 0;
    for (; child != graph->nodes[blossom].base; child = graph->nodes[child].next)
        steps++;
    return steps % 2 == 0;
}

static node_id step(const struct graph *graph, node_id child, bool forward)
{
    return forward ? graph->nodes[child].next : graph->nodes[child].previous;
}

/* Matches one node to another. Within a blossom the matching turns, to free the edge's own end. */
static void set_mate(struct graph *graph, node_id id, node_id mate)
{
    struct edge edge = *edge_of(graph, id, mate);
    graph->nodes[id].mate = edge.to;
    if (id <= graph->count)
        return;
    node_id entry = child_holding(graph, id, edge.from);
    bool forward = even_way_is_forward(graph, id, entry);
    for (node_id child = entry; child != graph->nodes[id].base;) {
        node_id one = step(graph, child, forward);
        child = step(graph, one, forward);
        set_mate(graph, one, child);
        set_mate(graph, child, one);
    }
    set_mate(graph, entry, mate);
    graph->nodes[id].base = entry;
}

/* The node above one in its tree; 0 above a root. */
static node_id above(const struct graph *graph, node_id id)
{
    const struct node *node = &graph->nodes[id];
    return top_of(graph, node->label == OUTER ? node->mate : node->reached_from);
}

/* Matches an outer node to `mate`, and flips the path from it to its root. */
static void augment(struct graph *graph, node_id outer, node_id mate)
{
    for (;;) {
        node_id inner = above(graph, outer);
        set_mate(graph, outer, mate);
        if (!inner)
            return;
        outer = above(graph, inner);
        set_mate(graph, inner, outer);
        mate = inner;
    }
}

/* 0 if two outer nodes are in different trees. */
static node_id common_ancestor(struct graph *graph, node_id one, node_id other)
{
    graph->visits++;
    for (; one; one = above(graph, one))
        graph->nodes[one].visit = graph->visits;
    while (other && graph->nodes[other].visit != graph->visits)
        other = above(graph, other);
    return other;
}

static void chain(struct graph *graph, node_id first, node_id second)
{
    graph->nodes[first].next = second;
    graph->nodes[second].previous = first;
}

static void gather_edges(struct graph *graph, node_id blossom)
{
    for (node_id other = 1; other < graph->end; other++) {
        if (!top_of(graph, other) || top_of(graph, other) == blossom)
            continue;
        node_id best = graph->nodes[blossom].base;
        EACH_CHILD (child, graph, blossom)
            if (slack(graph, child, other) < slack(graph, best, other))
                best = child;
        *edge_of(graph, blossom, other) = *edge_of(graph, best, other);
        *edge_of(graph, other, blossom) = *edge_of(graph, other, best);
    }
}

static void shrink(struct graph *graph, node_id one, node_id other, node_id base)
{
    node_id blossom = graph->count + 1;
    while (top_of(graph, blossom))
        blossom++;
    graph->nodes[blossom] =
        (struct node){.base = base, .mate = graph->nodes[base].mate, .label = OUTER};
    chain(graph, one, other);
    for (; one != base; one = above(graph, one))
        chain(graph, above(graph, one), one);
    for (; other != base; other = above(graph, other))
        chain(graph, other, above(graph, other));
    EACH_CHILD (child, graph, blossom) {
        graph->nodes[child].parent = blossom;
        if (graph->nodes[child].label == INNER)
            queue_vertices(graph, child);
    }
    set_top(graph, blossom, blossom);
    gather_edges(graph, blossom);
    find_nearest(graph, blossom);
}

/* Of an inner blossom's children, those on the even way from its entry to its base stay in the
 * tree. */
static void expand(struct graph *graph, node_id blossom)
{
    struct node *nodes = graph->nodes;
    node_id from = nodes[blossom].reached_from;
    node_id inner = child_holding(graph, blossom, edge_of(graph, blossom, from)->from);
    bool forward = even_way_is_forward(graph, blossom, inner);
    EACH_CHILD (child, graph, blossom) {
        nodes[child].parent = 0;
        nodes[child].label = UNREACHED;
        set_top(graph, child, child);
    }
    EACH_CHILD (child, graph, blossom)
        find_nearest(graph, child);
    for (;;) {
        nodes[inner].label = INNER;
        nodes[inner].reached_from = from;
        if (inner == nodes[blossom].base)
            break;
        node_id outer = step(graph, inner, forward);
        make_outer(graph, outer);
        inner = step(graph, outer, forward);
        from = edge_of(graph, outer, inner)->from;
    }
    nodes[blossom].top = 0;
}

/* Follows a tight edge from an outer vertex to another top node. True if that pairs two more. */
static bool follow(struct graph *graph, node_id vertex, node_id to)
{
    struct node *node = &graph->nodes[to];
    node_id from = top_of(graph, vertex);
    if (node->label == UNREACHED) {
        node->label = INNER;
        node->reached_from = vertex;
        make_outer(graph, top_of(graph, node->mate));
        return false;
    }
    node_id base = common_ancestor(graph, from, to);
    if (base) {
        shrink(graph, from, to, base);
        return false;
    }
    augment(graph, from, to);
    augment(graph, to, from);
    return true;
}

static bool scan(struct graph *graph, node_id vertex)
{
    for (node_id id = 1; id < graph->end; id++) {
        if (top_of(graph, id) != id || id == top_of(graph, vertex) ||
            graph->nodes[id].label == INNER)
            continue;
        if (slack(graph, vertex, id) > 0)
            consider_nearest(graph, vertex, id);
        else if (follow(graph, vertex, id))
            return true;
    }
    return false;
}

/* How far prices can move before something happens at a top node; NEVER if nothing will. */
static int64_t leeway(const struct graph *graph, node_id id)
{
    const struct node *node = &graph->nodes[id];
    if (node->label == INNER)
        return id > graph->count ? node->price / 2 : NEVER;
    if (!node->nearest)
        return NEVER;
    return slack(graph, node->nearest, id) / (node->label == OUTER ? 2 : 1);
}

/* Returns the top node that limited the change. */
static node_id move_prices(struct graph *graph)
{
    static const int64_t signs[] = {[UNREACHED] = 0, [OUTER] = 1, [INNER] = -1};
    node_id limit = 0;
    int64_t change = NEVER;
    for (node_id id = 1; id < graph->end; id++)
        if (top_of(graph, id) == id && leeway(graph, id) < change) {
            limit = id;
            change = leeway(graph, id);
        }
    assert(limit && change >= 0);
    for (node_id id = 1; id < graph->end; id++) {
        struct node *node = &graph->nodes[id];
        if (id <= graph->count)
            node->price += signs[graph->nodes[node->top].label] * change;
        else if (node->top == id)
            node->price += 2 * signs[node->label] * change;
    }
    return limit;
}

static void plant_trees(struct graph *graph)
{
    graph->unscanned_count = 0;
    for (node_id id = 1; id < graph->end; id++) {
        graph->nodes[id].label = UNREACHED;
        graph->nodes[id].nearest = 0;
        if (top_of(graph, id) == id && !graph->nodes[id].mate)
            make_outer(graph, id);
    }
}

static void pair_two_more(struct graph *graph)
{
    plant_trees(graph);
    for (size_t scanned = 0;;) {
        while (scanned < graph->unscanned_count)
            if (scan(graph, graph->unscanned[scanned++]))
                return;
        node_id id = move_prices(graph);
        if (graph->nodes[id].label == INNER)
            expand(graph, id);
        else if (follow(graph, graph->nodes[id].nearest, id))
            return;
    }
}

void blossom_match(const int64_t *costs, size_t count, size_t *partners)
{
    assert(count % 2 == 0 && count < UINT16_MAX / 2);
    /* A blossom holds three nodes or more, so there are fewer than half as many as vertices. */
    struct graph graph = {
        .costs = costs, .count = (node_id)count, .end = (node_id)(count + count / 2 + 1)};
    graph.nodes = alloc_zeroed(graph.end, sizeof *graph.nodes);
    graph.edges = alloc_zeroed((size_t)graph.end * graph.end, sizeof *graph.edges);
    graph.unscanned = alloc_zeroed(graph.end, sizeof *graph.unscanned);
    for (node_id from = 1; from <= graph.count; from++) {
        graph.nodes[from].top = from;
        for (node_id to = 1; to <= graph.count; to++)
            *edge_of(&graph, from, to) = (struct edge){.from = from, .to = to};
    }
    for (size_t pairs = 0; pairs < count / 2; pairs++)
        pair_two_more(&graph);
    for (size_t vertex = 0; vertex < count; vertex++)
        partners[vertex] = graph.nodes[vertex + 1].mate - 1U;
    free(graph.nodes);
    free(graph.edges);
    free(graph.unscanned);
}
