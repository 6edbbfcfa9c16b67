/* The sizes and paces that both back ends keep to. None of them is part of a stored format. */
#ifndef STORE_TUNING_H
#define STORE_TUNING_H

enum { KIB = 1024, MIB = 1024 * KIB };

/* What applying records costs. Work is counted and not timed, so that a run repeats; a unit is
 * roughly a microsecond. */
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
};

/* Pruning. */
enum {
    PRUNE_MARGIN_SHARE = 16,    /* it stops this fraction of --max-data below it */
    KEPT_GUESTS_MAX = 10000,    /* the newest are spared, whatever the pressure, */
    KEPT_GUEST_BYTES = 4 * KIB, /* up to one for this much of --max-data */
    PRUNE_AGAIN_S = 60 * 60,    /* between looks at what had to be kept, and for expired guests */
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

#endif
