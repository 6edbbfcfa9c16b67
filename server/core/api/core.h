/* The server's rules of conduct: players, rooms, rounds and every request. It does no I/O and reads
 * no clock. Its driver feeds it lines, time and finished jobs, all on one thread, and it answers
 * through `struct core_driver`; so a test can drive all of it from one seed. */
#ifndef CORE_API_CORE_H
#define CORE_API_CORE_H

#include "core/api/job.h"
#include "core/api/record.h"
#include "proto/code.h"
#include "proto/page_link.h"

enum log_level { LOG_LEVEL_DEBUG, LOG_LEVEL_INFO, LOG_LEVEL_WARN, LOG_LEVEL_ERROR };

/* A broadcast, such as a watcher's copy of a state, may leave after other connections' messages. */
enum urgency { SEND_PROMPTLY, SEND_BROADCAST };

/* These calls only queue: none may call back into the core. `link` is the driver's own name for a
 * connection. */
struct core_driver {
    void *context;
    /* Whole lines. They must not leave before every record made so far, and every other record of
     * the same call into the core, is on disk. */
    void (*send)(void *context, void *link, const char *lines, size_t len, enum urgency urgency);
    /* How long ago, at least, the request that is being served arrived; or between requests, input
     * that waits only for the server. -1 if there is none. */
    int64_t (*input_age_ms)(void *context, void *link);
    /* Whether output is piling up. After saying so, call core_caught_up once it has drained. */
    bool (*is_behind)(void *context, void *link);
    /* The request that the session was waiting on has been answered. */
    void (*wake)(void *context, void *link);
    /* `bye` has been sent: deliver it, close the connection and call core_disconnect. */
    void (*hang_up)(void *context, void *link);
    /* Optional: core_describe may now say something else of this connection. */
    void (*note_change)(void *context, void *link);
    /* Records of one call into the core must be committed together. */
    void (*record)(void *context, const struct record *record);
    void (*start_job)(void *context, struct job *job);
    /* 64 bits that nobody can predict. */
    uint64_t (*random)(void *context);
    /* `fields` holds names and values by turns, and then NULL. Values may be anyone's text. */
    void (*log)(void *context, enum log_level level, const char *event, const char *const *fields);
};

struct core_config {
    int64_t grace_ms, idle_ms;
    size_t max_connections, max_rooms;
    struct page_place page;
    /* Argon2id's cost; tests lower it. */
    unsigned password_passes;
    size_t password_bytes;
};

struct moment {
    int64_t ms;     /* monotonic, and not negative */
    int64_t unix_s; /* for dates and expiry */
};

struct core;
struct session;

struct core_config core_default_config(void);
/* libsodium must have been initialised. */
struct core *core_new(const struct core_config *config, const struct core_driver *driver,
                      struct moment now);
/* After every session is disconnected and every job is back. It records nothing. */
void core_free(struct core *core);

/* Starting up: hand back the stored settings and the name of every account; then for each room its
 * players and the room itself; then say that all is restored. */
void core_restore_setting(struct core *core, const char *key, const char *body);
void core_restore_account(struct core *core, player_id id, const char *name);
void core_restore_player(struct core *core, player_id id, const char *body);
/* `moves` holds the bodies of its RECORD_MOVEs, each ended by a newline. Returns NULL, or why the
 * room cannot be replayed; it is then left out. */
const char *core_restore_room(struct core *core, const char *id, const char *body,
                              const char *moves);
/* After the rooms: each tournament that is not over, oldest first, and before it the players whom
 * it refers to. `parts` is as in struct tournament_query. Returns as core_restore_room does. */
const char *core_restore_tournament(struct core *core, const char *body, const char *parts);
/* Absences and clocks count from `now`. */
void core_restored(struct core *core, struct moment now);
/* After the accounts are restored. False if there is none of that name. */
bool core_appoint_operator(struct core *core, const char *name);
/* Lets nobody register that name, which a later core would appoint. */
void core_withhold_name(struct core *core, const char *name);

/* Sets the time for the calls that follow, and does what has come due. */
void core_tick(struct core *core, struct moment now);
/* When something is next due, or NEVER. */
int64_t core_deadline_ms(const struct core *core);

/* Greets a new connection, or turns it away through `hang_up`. `address` is a numeric IPv4 or IPv6
 * one; a trusted one has no rate limits. The session lives until core_disconnect. */
struct session *core_connect(struct core *core, void *link, const char *address, bool trusted);
/* Adds the connection's attach record: one line of JSON that says who it is, and what it watches
 * and seeks. */
void core_describe(const struct session *session, struct buf *out);
/* As core_connect, for a connection that this core or an earlier one has described. It gets no
 * greeting, but its rooms again; or `bye`, if it can no longer be who it was. It may be left
 * waiting. */
struct session *core_attach(struct core *core, void *link, const char *address, bool trusted,
                            const char *record);
/* The name of the fair share that pays for such a connection, as in a job's `address`. */
void core_name_payer(const char *address, bool trusted, char payer[ADDRESS_SIZE]);
void core_disconnect(struct session *session);

/* One line, without its end; a blank one is skipped. Not while the session is waiting. */
void core_request(struct session *session, const char *line, size_t len);
/* Whether a request of its is still to be answered; `wake` says when that ends. */
bool core_is_waiting(const struct session *session);
void core_caught_up(struct session *session);
/* Sends `bye` for a reason of the driver's, and hangs up. */
void core_dismiss(struct session *session, enum code code, const char *message);

void core_job_done(struct core *core, struct job *job);
/* Deletes each of those stored guests unless it is in use: by a connection, a room or a task. */
void core_drop_guests(struct core *core, const player_id *ids, size_t count);

/* Records what is still to be saved, says `bye` to everyone and cancels every job. */
void core_shut_down(struct core *core);

struct core_counters {
    size_t connections, players, rooms; /* now */
    uint64_t requests, moves, rounds;   /* since the start, as are the rest */
    uint64_t states_built, states_sent;
    uint64_t refusals[CODE_UNKNOWN]; /* errors and byes, by code */
};

struct core_counters core_counters(const struct core *core);

#endif
