/* A tournament: its entrants, its matches, and the players who are tied to it. One that is not over
 * is open, and in memory; one that is over is read from the store for a request, and then freed.
 * The functions here only keep that data consistent; director_run draws the consequences. */
#ifndef CORE_TOURNAMENTS_TOURNAMENT_H
#define CORE_TOURNAMENTS_TOURNAMENT_H

#include "core/rooms/round.h"
#include "core/tournaments/match.h"
#include "core/tournaments/terms.h"

enum { NOTE_SIZE = 96 };

/* A person, a program or a built-in bot who plays for an entrant. */
struct competitor {
    player_id id; /* 0 for a built-in bot */
    struct bot bot;
    uint8_t bot_number;
    char name[NAME_MAX_LEN + 1];
};

/* An entrant: one competitor, or a team of them. */
struct contestant {
    char name[TEAM_NAME_MAX_BYTES + 1];
    size_t count;
    struct competitor members[TEAM_MAX_SIZE];
    bool is_program;
    bool withdrawn;
    bool removed;     /* by the organiser, and so for good */
    int64_t forfeits; /* in a row */
    bool was_paired;  /* or is being; it follows from the matches */
};

/* Someone who is told of its changes: the organiser, an entrant or a follower. */
struct tie {
    struct tournament *tournament;
    struct player *player; /* held */
    size_t contestant;     /* or MATCH_NOBODY */
    bool follows;
    struct link in_tournament, of_player;
};

struct board_count {
    size_t live;    /* those that count toward --max-rooms */
    size_t of_bots; /* those with only built-in bots */
};

struct tournament {
    struct core *core;
    char id[ROOM_ID_MAX_LEN + 1];
    struct tournament_terms terms;
    player_id organiser;
    char organiser_name[NAME_MAX_LEN + 1];
    char address[ADDRESS_SIZE]; /* whose fair share pays for it; empty if that is trusted */
    int64_t created_s;

    enum status status;
    bool cancelled;
    char note[NOTE_SIZE]; /* why it ended early */
    int64_t entrant_count;
    int64_t stage, stages; /* begun; and in all, or 0 while that is unknown */
    int64_t stored_next_s; /* when the pause that a restart interrupted was to end, or 0 */

    struct vec contestants;
    struct match *matches;
    size_t match_count;

    /* The rest is not stored. */
    struct list ties;
    struct board_count boards; /* open when it last ran */
    int64_t next_stage_ms;     /* during a pause; otherwise NEVER */
    int64_t announce_ms;       /* when its ties are next told of it, or NEVER */
    struct timer timer;
    struct task *turn, *pairing;
};

/* A run of a tournament's matches. */
struct match_range {
    struct match *first, *end;
};

struct tournament *tournament_new(struct core *core, const char *id,
                                  const struct tournament_terms *terms);
/* Tells nobody and records nothing. */
void tournament_free(struct tournament *tournament);

/* Puts it among the open ones, and ties to it those of its players who are in memory. */
void tournament_open(struct tournament *tournament);
/* Among the open ones. */
struct tournament *tournament_find(const struct core *core, const char *id);

static inline struct contestant *tournament_contestant(const struct tournament *tournament,
                                                       size_t index)
{
    return tournament->contestants.items[index];
}

/* Someone who went before ever being paired leaves no trace in the standings. */
static inline bool tournament_lists(const struct contestant *contestant)
{
    return !contestant->withdrawn || contestant->was_paired;
}

/* How many have not withdrawn. */
size_t tournament_count_in(const struct tournament *tournament);
void tournament_count_entrants(struct tournament *tournament);
/* The listed entrant that the player plays for, or MATCH_NOBODY. */
size_t tournament_contestant_of(const struct tournament *tournament, player_id id);

void tournament_add_matches(struct tournament *tournament, const struct match *matches,
                            size_t count);
struct match_range tournament_stage(const struct tournament *tournament, int64_t stage);
struct crosstable tournament_crosstable(const struct tournament *tournament);

/* NULL if there is none. */
struct tie *tournament_find_tie(const struct tournament *tournament, const struct player *player);
/* The one that there is, or a new one. */
struct tie *tournament_tie(struct tournament *tournament, struct player *player);
/* Undoes it, unless the player still organises, plays or follows. */
void tournament_loosen_tie(struct tie *tie);

/* For a change that its ties should hear of. */
void tournament_touch(struct tournament *tournament);
/* The same, for one that comes often: they hear of all such once a second. */
void tournament_touch_lightly(struct tournament *tournament);

#endif
