/* Bytes from another node, as an envelope and as items, into an edge with one connection that waits
 * for a reply. */
#include "cluster/edge.h"
#include "cluster/limits.h"
#include "tests/fuzz/fuzz.h"

static void check_posted(void *context, const char *node, struct span bytes)
{
    (void)context, (void)node;
    struct envelope envelope;
    enum envelope_verdict verdict = envelope_read(&envelope, bytes);
    assert(verdict == ENVELOPE_SOUND && envelope_is_for_leader(&envelope));
}

static void take_lines(void *context, void *link, const char *lines, size_t len,
                       enum urgency urgency)
{
    (void)context, (void)urgency;
    struct buf copy = {0};
    assert(!*(bool *)link && len > 0);
    buf_add(&copy, lines, len);
    buf_free(&copy);
}

static int64_t no_input(void *context, void *link)
{
    (void)context, (void)link;
    return -1;
}

static bool is_behind(void *context, void *link)
{
    (void)context, (void)link;
    return true;
}

static void wake(void *context, void *link)
{
    (void)context;
    assert(!*(bool *)link);
}

static void hang_up(void *context, void *link)
{
    wake(context, link);
    *(bool *)link = true;
}

/* What is read must come out the same when it has been written and read again. */
static void check_envelope(struct span bytes)
{
    struct envelope envelope;
    struct buf written[2] = {0};
    if (envelope_read(&envelope, bytes) != ENVELOPE_SOUND)
        return;
    envelope_write(&envelope, &written[0]);
    enum envelope_verdict verdict =
        envelope_read(&envelope, (struct span){written[0].data, written[0].len});
    assert(verdict == ENVELOPE_SOUND);
    envelope_write(&envelope, &written[1]);
    assert(fuzz_same(&written[0], &written[1]));
    buf_free(&written[0]);
    buf_free(&written[1]);
}

static void feed_edge(struct span items)
{
    struct edge *edge = edge_new(&(struct edge_config){
        .node = "own",
        .post = {.send = check_posted, .parcel_bytes = PARCEL_BYTES},
        .connections = {.send = take_lines,
                        .input_age_ms = no_input,
                        .is_behind = is_behind,
                        .wake = wake,
                        .hang_up = hang_up},
    });
    bool is_hung_up = false;
    struct upstream upstream = edge_upstream(edge);
    void *session = upstream.connect(upstream.context, &is_hung_up, "192.0.2.1", false);
    upstream.request(session, "{}", strlen("{}"));
    edge_follow(edge, 1, "leader");
    edge_receive(edge, &(struct envelope){.kind = ENVELOPE_INVITE, .epoch = 1, .line = 1});
    edge_receive(edge,
                 &(struct envelope){
                     .kind = ENVELOPE_DOWN, .epoch = 1, .line = 1, .sent = 1, .items = items});
    edge_flush(edge);
    upstream.disconnect(session);
    edge_free(edge);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_envelope(fuzz_span(data, size));
    feed_edge(fuzz_span(data, size));
    return 0;
}
