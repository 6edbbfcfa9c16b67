#include "tests/bench/greedy/trial.h"

#include <unistd.h>

#include "net/transport/alarm.h"
#include "tests/bench/greedy/handshakes.h"
#include "tests/bench/greedy/scenes.h"
#include "tests/bench/greedy/screens.h"
#include "tests/bench/subject.h"

enum { SERVED_WITHIN_US = 10 * 1000 * 1000, LOOK_EVERY_US = 10 * 1000 };

struct trial {
    const struct entry *entry;
    struct server *server;
    struct crowd crowd;
    struct tally *tally;
    /* Each is NULL unless the entry needs it. */
    struct mob *mob;
    struct screens *screens;
    struct handshakes *handshakes;
};

static void set_up(struct trial *trial, const struct archive *archive)
{
    const struct entry *entry = trial->entry;
    int port = trial->server->port;
    if (entry->traffic == TYPING) {
        trial->screens = screens_open_typists(&trial->crowd, port);
    } else if (entry->traffic != HANDSHAKES) {
        trial->mob = mob_connect(&trial->crowd, port, trial->tally);
        archive_log_in(archive, trial->mob);
        scenes_set(trial->mob, entry->scenes);
        if (entry->scenes & MENUS)
            trial->screens = screens_open_menus(&trial->crowd, port);
    }
}

/* The set-up's own peak would hide as much growth. Argon2 frees its memory after each hash, so one
 * is made after the reset. */
static int64_t reset_peak_kib(struct trial *trial)
{
    subject_reset_peak(trial->server->child);
    if (trial->entry->hashes)
        mob_play(trial->mob, (struct part){HOST, LINES("register 'password':'$password'")});
    return server_status_kib(trial->server, "VmHWM");
}

static void begin_load(struct trial *trial)
{
    const struct entry *entry = trial->entry;
    if (entry->traffic == TYPING)
        screens_type(trial->screens, trial->tally);
    else if (entry->traffic == HANDSHAKES)
        trial->handshakes = handshakes_begin(&trial->crowd, trial->server->tls_port, trial->tally);
    else
        mob_begin(trial->mob, &entry->load);
}

/* A slowed load may need longer than the bystander to show that it is served. One that is not read
 * is read at last for the same reason. */
static void keep_up_load(struct trial *trial, const struct bystander *bystander)
{
    int64_t deadline_us = clock_us() + SERVED_WITHIN_US;
    while (trial->entry->traffic == UNREAD_REQUESTS && !bystander_is_done(bystander))
        usleep(LOOK_EVERY_US);
    while ((!bystander_is_done(bystander) || !trial->tally->is_served) && clock_us() < deadline_us)
        crowd_listen(&trial->crowd, clock_us() + LOOK_EVERY_US);
}

/* The server is killed, as one that stops in good order would first work off the load. */
static void clear_away(struct trial *trial)
{
    server_kill(trial->server);
    if (trial->mob)
        mob_free(trial->mob);
    if (trial->screens)
        screens_close(trial->screens);
    if (trial->handshakes)
        handshakes_end(trial->handshakes);
    crowd_free(&trial->crowd);
    server_finish(trial->server);
}

struct verdict trial_run(const struct entry *entry, const struct archive *archive)
{
    struct verdict verdict = {0};
    struct trial trial = {
        .entry = entry,
        .server = archive_serve(archive),
        .crowd = crowd_new(),
        .tally = &verdict.tally,
    };
    struct bystander *bystander = bystander_seat(trial.server->port);
    set_up(&trial, archive);
    int64_t before_kib = reset_peak_kib(&trial);
    bystander_start(bystander);
    begin_load(&trial);
    keep_up_load(&trial, bystander);
    int64_t growth_kib = server_status_kib(trial.server, "VmHWM") - before_kib;
    verdict.figures[GROWTH_MB] = (double)MAX(growth_kib, 0) / 1024;
    bystander_leave(bystander, verdict.figures);
    clear_away(&trial);
    return verdict;
}
