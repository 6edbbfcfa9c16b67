#include "core/requests/password.h"

#include "base/alloc.h"
#include "base/text.h"
#include "core/dispatch/gate.h"
#include "core/players/password_hash.h"
#include "core/players/player_task.h"
#include "core/runtime/driver.h"
#include "core/runtime/throttle.h"

struct password_task {
    struct player_task held;
    password_then *then;
    struct core_config config;
    char current[PASSWORD_MAX_BYTES + 1], fresh[PASSWORD_MAX_BYTES + 1]; /* empty if not given */
    char current_hash[PASSWORD_HASH_SIZE], fresh_hash[PASSWORD_HASH_SIZE];
    enum password_verdict verdict;
};

static void run(struct job *job, const struct effort *unused)
{
    (void)unused;
    struct password_task *task = CONTAINER_OF(job, struct password_task, held.task.job);
    if (task->current[0])
        task->verdict = password_hash_check(task->current, task->current_hash);
    if (task->fresh[0] && task->verdict == PASSWORD_RIGHT &&
        !password_hash_make(task->fresh, task->config.password_passes, task->config.password_bytes,
                            task->fresh_hash))
        task->verdict = PASSWORD_NO_MEMORY;
}

bool password_refuse(struct call *call)
{
    DRIVER_LOG(call->core, LOG_LEVEL_INFO, "wrong_password", "address",
               call->session->address->name);
    return gate_refuse_failure(call, CODE_BAD_PASSWORD, "That name and password do not match.");
}

/* An attempt is paid for before it is made, so that many at once cannot outrun the limit. Returns
 * how long it must wait first, or 0. */
static int64_t pay_for_attempt(struct session *session, const struct player *player)
{
    int64_t account_ms = throttle_wait_ms(session, player->key, ACCOUNT_PASSWORD_RATE);
    int64_t address_ms = throttle_wait_ms(session, "password", PASSWORD_RATE);
    if (account_ms == 0 && address_ms == 0) {
        throttle_take(session, player->key, ACCOUNT_PASSWORD_RATE);
        throttle_take(session, "password", PASSWORD_RATE);
    }
    return MAX(account_ms, address_ms);
}

static void refund_attempt(struct session *session, const struct player *player)
{
    throttle_refund(session, player->key, ACCOUNT_PASSWORD_RATE);
    throttle_refund(session, "password", PASSWORD_RATE);
}

static bool on_done(struct call *call, struct task *done)
{
    const struct password_task *task = CONTAINER_OF(done, struct password_task, held.task);
    struct player *player = task->held.player;
    bool checked = task->current[0] != '\0';
    bool outdated = checked && strcmp(task->current_hash, player->password_hash) != 0;
    if (task->verdict == PASSWORD_WRONG || outdated || player->deleted)
        return password_refuse(call);
    if (checked)
        refund_attempt(call->session, player);
    if (task->verdict == PASSWORD_NO_MEMORY)
        return call_refuse(call, CODE_UNAVAILABLE, "The server is short of memory; try again.");
    return task->then(call, player, task);
}

static bool has_password_length(const char *password)
{
    return strlen(password) >= PASSWORD_MIN_BYTES && strlen(password) <= PASSWORD_MAX_BYTES;
}

bool password_work(struct call *call, struct player *player, const char *current, const char *fresh,
                   password_then *then)
{
    if (fresh && !has_password_length(fresh))
        return refuse_field(&call->refusal, CODE_BAD_PASSWORD, "password",
                            "A password must be %d to %d bytes long.", PASSWORD_MIN_BYTES,
                            PASSWORD_MAX_BYTES);
    int64_t wait_ms = current ? pay_for_attempt(call->session, player) : 0;
    if (wait_ms > 0)
        return call_pause(call, wait_ms);
    if (current && !has_password_length(current))
        return password_refuse(call);

    struct password_task *task = player_task_new(player, JOB_PASSWORD, sizeof *task);
    task->held.task.job.run = run;
    task->then = then;
    task->config = call->core->config;
    if (fresh)
        text_copy(task->fresh, sizeof task->fresh, fresh);
    if (current) {
        text_copy(task->current, sizeof task->current, current);
        text_copy(task->current_hash, sizeof task->current_hash, player->password_hash);
    }
    return call_wait(call, &task->held.task, on_done);
}

void password_adopt(struct player *player, const struct password_task *done)
{
    free(player->password_hash);
    player->password_hash = alloc_text(done->fresh_hash);
}

const char *password_fresh(const struct password_task *done)
{
    return done->fresh;
}
