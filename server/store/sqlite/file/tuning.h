/* The sizes and paces of the store on SQLite. None of them is part of the file's format. */
#ifndef STORE_SQLITE_FILE_TUNING_H
#define STORE_SQLITE_FILE_TUNING_H

#include "store/tuning.h"

/* A commit may have to wait for one step of applying, so a step does STEP_WORK. */
enum {
    KEPT_ROUND_WORK = 10,
    DROPPED_ROUND_WORK = 10,
    BLOCK_LOOKUP_WORK = 30,
    SORTED_KEYS_BY_WORK = 5,
    READ_STEP_BYTES = 384 * KIB,
    MERGE_STEP_PAGES = 8,
    VACUUM_STEP_PAGES = 64,
    VACUUM_AT_CLOSE_PAGES = 16384,
    TRIM_STEP_BYTES = 512 * KIB,
};

/* How much journal gathers before it is applied unasked. A fold writes each busy room once, so the
 * more rooms there are, the longer it waits. */
enum {
    ARCHIVE_EVERY_BYTES = 192 * KIB,
    FOLD_EVERY_BYTES_BY_ROOM = 4 * KIB,
    FOLD_EVERY_MIN_BYTES = 256 * KIB,
    FOLD_EVERY_MAX_BYTES = 16 * MIB,
    JOURNAL_SLACK_BYTES = 4 * MIB, /* past two folds' worth and this, commits wait */
    OVERDUE_BYTES_BY_STEP = 128 * KIB,
};

/* Pruning. */
enum {
    FREE_MAX_BYTES = 64 * MIB,              /* more free space than this goes back to the system */
    REINDEX_EVERY_BYTES_BY_ROUND = 2 * KIB, /* --max-data over this many dropped rounds: compact */
};

/* The write-ahead log. */
enum {
    CHECKPOINT_EVERY_PAGES = 1024,
    WAL_MAX_PAGES = 8192, /* past this, a checkpoint waits for readers */
    CHECKPOINT_WAIT_MS = 20,
    LOCK_WAIT_MS = 5000, /* for a lock that another program holds */
};

/* A database up to this size is checked whole when it is opened. */
enum { CHECK_WHOLE_BYTES = 16 * MIB };

#endif
