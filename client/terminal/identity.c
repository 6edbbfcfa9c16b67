#include "client/terminal/identity.h"

#include <errno.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "client/limits.h"
#include "os/folder.h"
#include "proto/json_read.h"
#include "proto/json_write.h"
#include "proto/wire.h"

enum { TERMINAL_SIZE = 64, FILE_MAX_BYTES = 1024, FOLDER_MODE = 0700, FILE_MODE = 0600 };

struct record {
    char name[NAME_MAX_LEN + 1];
    char token[TOKEN_MAX_LEN + 1];
    char terminal[TERMINAL_SIZE]; /* empty if only scripts have used it */
};

struct slot {
    int file; /* open and locked, or -1 */
    struct record record;
    int64_t used_ns;
};

struct identity {
    struct buf folder; /* empty if there is no home */
    struct buf stem;   /* of the files' names */
    struct record wanted;
    struct slot slot;
    struct buf fault;
};

/* How well a record suits: the highest wins, and 0 will not do. */
typedef int ranking(const struct record *record, const struct record *wanted);

static int rank_to_resume(const struct record *record, const struct record *wanted)
{
    if (!record->token[0])
        return 0;
    bool suits = wanted->name[0] ? strcasecmp(record->name, wanted->name) == 0
                                 : wanted->terminal[0] && record->terminal[0];
    if (!suits)
        return 0;
    return wanted->terminal[0] && strcmp(record->terminal, wanted->terminal) == 0 ? 2 : 1;
}

/* A script that is run again and again keeps to one file, and people's tokens go last. */
static int rank_to_overwrite(const struct record *record, const struct record *wanted)
{
    enum { PERSON = 1, SCRIPT, EMPTY, SAME_SCRIPT };
    if (!record->token[0])
        return EMPTY;
    if (record->terminal[0])
        return PERSON;
    return strcasecmp(record->name, wanted->name) == 0 ? SAME_SCRIPT : SCRIPT;
}

static void read_record(int file, struct record *record)
{
    char text[FILE_MAX_BYTES];
    ssize_t len = pread(file, text, sizeof text, 0);
    cJSON *json = len > 0 ? json_read(text, (size_t)len, NULL) : NULL;
    text_copy_printable(record->name, sizeof record->name, json_get_string(json, "name", ""));
    text_copy(record->token, sizeof record->token, json_get_string(json, "token", ""));
    text_copy(record->terminal, sizeof record->terminal, json_get_string(json, "terminal", ""));
    cJSON_Delete(json);
}

static bool write_record(int file, const struct record *record)
{
    struct buf json = {0};
    json_object(&json, NULL);
    json_string(&json, "name", record->name);
    json_string(&json, "token", record->token);
    json_string(&json, "terminal", record->terminal);
    json_end_message(&json);
    /* In place, since the lock would not follow a rename. */
    bool written = fchmod(file, FILE_MODE) == 0 &&
                   pwrite(file, json.data, json.len, 0) == (ssize_t)json.len &&
                   ftruncate(file, (off_t)json.len) == 0 && fsync(file) == 0;
    buf_free(&json);
    return written;
}

static void close_slot(struct slot *slot)
{
    if (slot->file >= 0)
        close(slot->file);
    slot->file = -1;
}

/* With no file, and errno set, if it is absent or in use. */
static struct slot open_slot(const struct identity *identity, int folder, int number, int flags)
{
    struct buf name = {0};
    buf_printf(&name, "%s.%d", identity->stem.data, number);
    flags |= O_RDWR | O_NOFOLLOW | O_CLOEXEC;
    struct slot slot = {.file = openat(folder, name.data, flags, FILE_MODE)};
    buf_free(&name);
    struct stat status;
    if (slot.file < 0 || flock(slot.file, LOCK_EX | LOCK_NB) != 0 ||
        fstat(slot.file, &status) != 0) {
        close_slot(&slot);
        return slot;
    }
    slot.used_ns = (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
    read_record(slot.file, &slot.record);
    return slot;
}

enum tie { NEWEST_WINS, OLDEST_WINS };

static struct slot best_slot(const struct identity *identity, int folder, ranking *rank,
                             enum tie tie)
{
    struct slot best = {.file = -1};
    int best_rank = 0;
    for (int number = 1; number <= MAX_IDENTITIES; number++) {
        struct slot slot = open_slot(identity, folder, number, 0);
        int slot_rank = slot.file < 0 ? 0 : rank(&slot.record, &identity->wanted);
        bool wins_tie = (slot.used_ns > best.used_ns) == (tie == NEWEST_WINS);
        if (slot_rank > best_rank || (slot_rank > 0 && slot_rank == best_rank && wins_tie)) {
            close_slot(&best);
            best = slot;
            best_rank = slot_rank;
        } else {
            close_slot(&slot);
        }
    }
    return best;
}

static struct slot new_slot(const struct identity *identity, int folder)
{
    struct slot slot = {.file = -1};
    for (int number = 1; number <= MAX_IDENTITIES && slot.file < 0; number++)
        slot = open_slot(identity, folder, number, O_CREAT | O_EXCL);
    return slot;
}

static struct slot slot_to_overwrite(const struct identity *identity, int folder)
{
    const struct record nobody = {0};
    struct slot used = best_slot(identity, folder, rank_to_overwrite, OLDEST_WINS);
    if (used.file >= 0 && rank_to_overwrite(&used.record, &identity->wanted) >=
                              rank_to_overwrite(&nobody, &identity->wanted))
        return used;
    struct slot fresh = new_slot(identity, folder);
    if (fresh.file < 0)
        return used;
    close_slot(&used);
    return fresh;
}

/* Looking locks each file for a moment, so bgclients look one at a time. */
static int lock_folder(const struct identity *identity)
{
    int folder = folder_open(buf_text(&identity->folder));
    if (folder >= 0)
        flock(folder, LOCK_EX);
    return folder;
}

static bool save(struct identity *identity)
{
    if (identity->slot.file < 0) {
        folder_make(buf_text(&identity->folder)); /* a failure shows when it is opened */
        int folder = lock_folder(identity);
        if (folder < 0)
            return false;
        identity->slot = slot_to_overwrite(identity, folder);
        close(folder);
    }
    return identity->slot.file >= 0 && write_record(identity->slot.file, &identity->wanted);
}

static void name_files(struct identity *identity, const struct identity_query *query)
{
    if (query->state_home && query->state_home[0] == '/')
        buf_printf(&identity->folder, "%s/bgclient", query->state_home);
    else if (query->home && query->home[0])
        buf_printf(&identity->folder, "%s/.local/state/bgclient", query->home);
    char server[ENDPOINT_TEXT_SIZE];
    buf_printf(&identity->stem, "%s-%s", query->tls ? "tls" : "tcp",
               endpoint_format(query->server, server));
    text_lower(identity->stem.data);
}

struct identity *identity_claim(const struct identity_query *query)
{
    struct identity *identity = alloc_zeroed(1, sizeof *identity);
    struct record *wanted = &identity->wanted;
    identity->slot.file = -1;
    name_files(identity, query);
    text_copy(wanted->name, sizeof wanted->name, query->name ? query->name : "");
    text_copy(wanted->terminal, sizeof wanted->terminal, query->terminal ? query->terminal : "");

    int folder = lock_folder(identity);
    if (folder >= 0) {
        identity->slot = best_slot(identity, folder, rank_to_resume, NEWEST_WINS);
        close(folder);
    }
    /* A script that borrows a person's name leaves it theirs. */
    if (!query->terminal)
        text_copy(wanted->terminal, sizeof wanted->terminal, identity->slot.record.terminal);
    return identity;
}

void identity_free(struct identity *identity)
{
    if (identity->slot.file >= 0)
        futimens(identity->slot.file, NULL);
    close_slot(&identity->slot);
    buf_free(&identity->folder);
    buf_free(&identity->stem);
    buf_free(&identity->fault);
    free(identity);
}

const char *identity_name(const struct identity *identity)
{
    return identity->slot.record.name[0] ? identity->slot.record.name : NULL;
}

const char *identity_token(const struct identity *identity)
{
    return identity->slot.record.token[0] ? identity->slot.record.token : NULL;
}

static bool same_record(const struct record *one, const struct record *other)
{
    return strcmp(one->name, other->name) == 0 && strcmp(one->token, other->token) == 0 &&
           strcmp(one->terminal, other->terminal) == 0;
}

void identity_keep(struct identity *identity, const char *name, const char *token)
{
    struct record *wanted = &identity->wanted;
    if (token[0] ? !name[0] : !identity_token(identity))
        return;
    text_copy(wanted->name, sizeof wanted->name, token[0] ? name : "");
    text_copy(wanted->token, sizeof wanted->token, token);
    if (same_record(wanted, &identity->slot.record))
        return;
    buf_clear(&identity->fault);
    if (!save(identity))
        buf_printf(&identity->fault, "Your seat could not be remembered in %s: %s.",
                   identity->folder.len ? identity->folder.data : "$XDG_STATE_HOME",
                   strerror(errno));
    identity->slot.record = *wanted;
}

const char *identity_fault(const struct identity *identity)
{
    return identity->fault.len ? identity->fault.data : NULL;
}
