/* Every size and pace of the store. None of them is part of the file's format. */
#ifndef STORE_SQLITE_FILE_TUNING_H
#define STORE_SQLITE_FILE_TUNING_H

enum { KIB = 1024, MIB = 1024 * KIB };

/* A commit may have to wait for one step of applying, so a step does about a millisecond's work.
 * Work is counted and not timed, so that a run repeats; a unit is roughly a microsecond. */
enum {
    STEP_WORK = 1000,
    JOURNAL_BYTES_BY_WORK = 512,
    TRANSCRIPT_BYTES_BY_WORK = 12,
    ROUND_WORK = 4,
    PLAYER_WORK = 60, /* its rows lie on several pages, far from the last player's */
    PLAYER_BYTES_BY_WORK = 16,
    VARIANT_WORK = 20,
    STATISTIC_WORK = 2, /* a row for an opening or a cell */
    ROOM_WORK = 5,
    TOURNAMENT_WORK = 10, /* its heading, or one of its parts */
    RESULT_WORK = 4,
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
    PRUNE_MARGIN_SHARE = 16,    /* it stops this fraction of --max-data below it */
    KEPT_GUESTS_MAX = 10000,    /* the newest are spared, whatever the pressure, */
    KEPT_GUEST_BYTES = 4 * KIB, /* up to one for this much of --max-data */
    FREE_MAX_BYTES = 64 * MIB,  /* more free space than this goes back to the system */
    PRUNE_AGAIN_S = 60 * 60,    /* between looks at what had to be kept, and for expired guests */
    REINDEX_EVERY_BYTES_BY_ROUND = 2 * KIB, /* --max-data over this many dropped rounds: compact */
};

/* The write-ahead log. */
enum {
    CHECKPOINT_EVERY_PAGES = 1024,
    WAL_MAX_PAGES = 8192, /* past this, a checkpoint waits for readers */
    CHECKPOINT_WAIT_MS = 20,
    LOCK_WAIT_MS = 5000, /* for a lock that another program holds */
};

/* Learners. */
enum {
    LEARNERS_IN_MEMORY_BYTES = 24 * MIB,
    LEARNER_COPIES_BYTES = 4 * MIB, /* that are waiting to be saved, and one more */
    LEARNERS_ON_DISK_BYTES = 64 * MIB,
    MAX_LEARNERS_ON_DISK = 1024,
    STUDY_STEP_BYTES = 3 * KIB,
    STUDY_BEFORE_ANSWER_MS = 600,
    SAVE_EVERY_MIN_ROUNDS = 500,
    SAVE_WHILE_BEHIND_ROUNDS = 100000,
    HELD_BYTES_BY_UNSAVED_ROUND = 200, /* a large learner is saved that much less often */
    /* One that makes way is saved only if it has studied more than this, and a share of its size.
     */
    CHEAP_STUDY_BYTES = 16 * KIB,
    HELD_BYTES_BY_STUDIED_BYTE = 64,
};

/* A database up to this size is checked whole when it is opened. */
enum { CHECK_WHOLE_BYTES = 16 * MIB };

#endif
