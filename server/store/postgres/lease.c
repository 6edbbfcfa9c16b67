/* The lease has a connection and a thread of its own, so that no batch or query holds it up. */
#include "store/postgres/lease.h"

#include "base/alloc.h"
#include "base/text.h"
#include "os/clock.h"
#include "store/postgres/link/connect.h"
#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_schema.h"
#include "store/thread.h"

enum { LEAST_PATIENCE_MS = 2000, MIGRATION_PATIENCE_MS = 60 * 60 * 1000 };

#define INSUFFICIENT_PRIVILEGE "42501"

struct requests {
    bool look, take, renew, resign;
};

struct lease {
    struct lease_config config;
    char *conninfo;
    char node[LEASE_NODE_SIZE];
    struct thread thread;

    struct mailbox mailbox; /* whose lock guards these two */
    struct requests requests;
    struct lease_state told;

    /* The thread's own. */
    struct pg *pg;
    struct lease_state found;
    int64_t won;     /* the last epoch that this node took */
    int64_t version; /* of the schema */
};

static int64_t patience_ms(const struct lease *lease)
{
    return MAX(lease->config.term_ms, LEAST_PATIENCE_MS);
}

static void reconnect(struct lease *lease)
{
    if (connect_to(lease->pg, lease->conninfo, "bgserver lease") == CONNECT_REFUSED)
        lease->found.fault = LEASE_REFUSED;
    pg_schema_found(lease->pg);
    if (!pg_sync(lease->pg))
        pg_disconnect(lease->pg);
}

/* Commits what is queued too. */
static bool read_row(struct lease *lease)
{
    struct lease_state *found = &lease->found;
    struct lease_row row;
    if (!pg_lease_read(lease->pg, &row))
        return false;
    if (row.epoch != found->epoch)
        found->migrated_to = 0;
    found->epoch = row.epoch;
    text_copy_printable(found->leader, sizeof found->leader, row.leader);
    if (row.epoch != lease->won || !row.leader[0])
        found->held_until_ms = 0;
    lease->version = row.version;
    if (!pg_schema_accept(lease->pg, row.version))
        found->fault = LEASE_NEWER_SCHEMA;
    return !pg_error(lease->pg);
}

static void renew(struct lease *lease)
{
    int64_t sent_ms = clock_ms();
    pg_lease_renew(lease->pg, lease->won, lease->config.term_ms);
    if (read_row(lease) && lease->found.held_until_ms)
        lease->found.held_until_ms = sent_ms + lease->config.term_ms;
}

static bool migrate(struct lease *lease)
{
    pg_set_patience(lease->pg, MIGRATION_PATIENCE_MS);
    bool migrated = pg_lease_migrate(lease->pg, lease->won, lease->version, lease->config.term_ms);
    pg_set_patience(lease->pg, patience_ms(lease));
    lease->found.migrated_to = migrated ? pg_schema_latest() : 0;
    return migrated;
}

/* A lease in this node's own name is from a commit whose answer was lost. */
static bool is_worth_trying(const struct lease *lease)
{
    const struct lease_state *found = &lease->found;
    return !found->held_until_ms && (!found->leader[0] || strcmp(found->leader, lease->node) == 0);
}

/* The term is counted afresh at the end, since waiting for a lock or a migration uses it up. */
static void take(struct lease *lease)
{
    lease->won = pg_lease_take(lease->pg, lease->node, lease->config.term_ms);
    if (!read_row(lease) || !lease->won || (lease->version < pg_schema_latest() && !migrate(lease)))
        return;
    lease->found.held_until_ms = clock_ms() + lease->config.term_ms;
    pg_lease_renew(lease->pg, lease->won, lease->config.term_ms);
    if (!read_row(lease))
        lease->found.held_until_ms = 0;
}

static void serve(struct lease *lease, struct requests requests)
{
    if (!pg_is_connected(lease->pg))
        reconnect(lease);
    if (requests.resign) {
        lease->found.held_until_ms = 0;
        pg_lease_end(lease->pg, lease->won);
    }
    if (requests.renew && lease->found.held_until_ms)
        renew(lease);
    else if (read_row(lease) && requests.take && is_worth_trying(lease))
        take(lease);
}

static void note_fault(struct lease *lease)
{
    struct lease_state *found = &lease->found;
    const char *error = pg_error(lease->pg);
    found->why[0] = '\0';
    if (!error)
        return;
    if (found->fault == LEASE_SOUND)
        found->fault =
            pg_error_is(lease->pg, INSUFFICIENT_PRIVILEGE) ? LEASE_REFUSED : LEASE_UNREACHABLE;
    struct buf why = {0};
    buf_printf(&why, "cannot use PostgreSQL: %s", error);
    text_copy_printable(found->why, sizeof found->why, buf_text(&why));
    buf_free(&why);
    pg_forget_error(lease->pg);
}

static void tell(struct lease *lease)
{
    struct lease_state *found = &lease->found;
    mailbox_lock(&lease->mailbox);
    if (lease->requests.resign)
        found->held_until_ms = 0;
    else if (found->held_until_ms && found->epoch == lease->told.epoch)
        found->held_until_ms = MAX(found->held_until_ms, lease->told.held_until_ms);
    lease->told = *found;
    mailbox_unlock(&lease->mailbox);
    lease->config.wake(lease->config.context);
}

static bool step(void *context)
{
    struct lease *lease = context;
    mailbox_lock(&lease->mailbox);
    struct requests requests = lease->requests;
    lease->requests = (struct requests){0};
    mailbox_unlock(&lease->mailbox);
    if (!requests.look && !requests.take && !requests.renew && !requests.resign)
        return false;
    lease->found.fault = LEASE_SOUND;
    serve(lease, requests);
    note_fault(lease);
    tell(lease);
    return true;
}

struct lease *lease_new(const struct lease_config *config, struct buf *why)
{
    if (!connect_check(config->conninfo, why))
        return NULL;
    struct lease *lease = alloc_zeroed(1, sizeof *lease);
    lease->config = *config;
    lease->conninfo = alloc_text(config->conninfo);
    text_copy(lease->node, sizeof lease->node, config->node);
    lease->pg = pg_new(patience_ms(lease));
    mailbox_init(&lease->mailbox);
    lease->thread = (struct thread){.mailbox = &lease->mailbox, .step = step, .context = lease};
    if (!pg_error(lease->pg) && thread_start(&lease->thread, "lease"))
        return lease;
    buf_add_text(why, "cannot watch the lease: the system has no thread or descriptor to spare");
    lease_free(lease);
    return NULL;
}

void lease_free(struct lease *lease)
{
    if (!lease)
        return;
    thread_stop(&lease->thread);
    if (lease->requests.resign && lease->won) {
        pg_lease_end(lease->pg, lease->won);
        pg_sync(lease->pg);
    }
    pg_free(lease->pg);
    mailbox_destroy(&lease->mailbox);
    free(lease->conninfo);
    free(lease);
}

static void request(struct lease *lease, bool *wanted)
{
    mailbox_lock(&lease->mailbox);
    *wanted = true;
    mailbox_unlock_and_rouse(&lease->mailbox);
}

void lease_look(struct lease *lease)
{
    request(lease, &lease->requests.look);
}

void lease_try(struct lease *lease)
{
    request(lease, &lease->requests.take);
}

void lease_renew(struct lease *lease)
{
    request(lease, &lease->requests.renew);
}

void lease_resign(struct lease *lease)
{
    mailbox_lock(&lease->mailbox);
    lease->requests = (struct requests){.resign = true};
    lease->told.held_until_ms = 0;
    mailbox_unlock_and_rouse(&lease->mailbox);
}

struct lease_state lease_poll(struct lease *lease)
{
    mailbox_lock(&lease->mailbox);
    struct lease_state state = lease->told;
    mailbox_unlock(&lease->mailbox);
    return state;
}

const char *lease_conninfo(const struct lease *lease)
{
    return lease->conninfo;
}

int64_t lease_term_ms(const struct lease *lease)
{
    return lease->config.term_ms;
}

void lease_note_renewed(struct lease *lease, int64_t epoch, int64_t sent_ms)
{
    mailbox_lock(&lease->mailbox);
    struct lease_state *told = &lease->told;
    if (told->held_until_ms && told->epoch == epoch)
        told->held_until_ms = MAX(told->held_until_ms, sent_ms + lease->config.term_ms);
    mailbox_unlock(&lease->mailbox);
}
