/* A room: its people, teams and latest round. The functions here only keep that data consistent and
 * note what changed; referee_run then draws the consequences. */
#ifndef CORE_ROOMS_ROOM_H
#define CORE_ROOMS_ROOM_H

#include "core/rooms/policy.h"
#include "core/rooms/round.h"
#include "core/rooms/settings.h"
#include "core/runtime/session.h"

/* What has changed since the room was last published and saved. */
enum change {
    CHANGED_ROOM = 1,   /* the `room` event */
    CHANGED_STATE = 2,  /* the `state` event */
    CHANGED_RECORD = 4, /* the RECORD_ROOM */
    CHANGED_TURN =
        8, /* with CHANGED_STATE: the position or who must move, which no player may miss */
};

/* A person in a room. */
struct member {
    struct room *room;
    struct player *player;
    unsigned teams; /* a bit for each with a seat of theirs: none for a watcher */
    unsigned owed;  /* the events, as enum change, that they have yet to be sent */
    bool wants_again;
    struct link in_room, of_player;
};

/* Someone whom the host has removed. A guest could come back as another, so the name counts too,
 * and for a little while so does any guest who has logged in from their address since. */
struct bar {
    player_id id;
    char name[NAME_MAX_LEN + 1];
    char address[ADDRESS_SIZE]; /* this and the next two are not stored */
    int64_t after_login, address_until_ms;
};

/* How long a room has had nobody connected, which decides when it makes way for a new one. */
struct unattended {
    int64_t since_s;         /* Unix time; 0 while it is attended or spared */
    int64_t spared_until_ms; /* after a restart; 0 otherwise */
    struct link in_core, in_address;
};

/* Who plays which side in round 1: as the teams fall, as a challenge has promised, or by lot. */
enum side_choice { SIDE_BY_TEAM, SIDE_AS_PROMISED, SIDE_BY_LOT };

enum closing_cause { CLOSING_UNUSED, CLOSING_EXPIRED, CLOSING_WITHDRAWN };

/* When a room closes by itself, unless a round begins first. */
struct closing {
    int64_t at_ms; /* or NEVER; it is stored as a date */
    enum closing_cause cause;
};

/* How long a room waits for someone to come, to make their first move, and with no clock to make
 * any. It stands in for the server's grace and idle time, unless it is zeroed. */
struct patience {
    int64_t ms;
    int64_t since_ms; /* an earlier absence counts from here */
};

struct room {
    struct core *core;
    char id[ROOM_ID_MAX_LEN + 1];
    struct variant variant; /* of the rounds to come */
    struct settings settings;
    const struct policy *policy;

    struct list members;
    size_t watcher_count;
    struct member *host; /* NULL if its policy has none */
    struct team *teams;
    size_t team_count;
    uint32_t seats_made;
    struct vec bars;
    struct player *invited; /* held */
    struct link invitation;
    bool is_exclusive; /* its invitation ends when its host begins another round with a clock */
    enum side_choice side_choice;
    struct closing closing;

    struct round round;
    int64_t seq;
    int64_t rounds_left; /* of the series */
    int64_t draws;
    struct address *address; /* of its creator; NULL if that is trusted */
    struct unattended unattended;
    struct hosts hosts;
    char tournament[ROOM_ID_MAX_LEN + 1]; /* whose board it is, or empty */

    /* The rest is not stored. */
    struct patience patience;
    unsigned changes;
    struct {
        int64_t seq;
        uint32_t seat;
        int64_t since_ms;
    } turn; /* the one that everyone has been told of */
    struct timer timer;
    struct task *due_task; /* the turn in which what the timer found due is done */
    int64_t recheck_ms;    /* the timer waits until then, while a move may be on its way in */
    int64_t recount_ms;    /* when a crowd is told its new size, or NEVER */
    struct task *bot_task;
    int64_t learned; /* by the learner, or -1 before it is known */
    struct listing listing;
    uint64_t listed_hash; /* of the entry that the lobby last saw */
};

/* It has nobody in it yet. */
struct room *room_new(struct core *core, const char *id, const struct variant *variant,
                      const struct settings *settings, const struct policy *policy);
/* Tells nobody and records nothing. */
void room_free(struct room *room);

/* Asks the cache for what a move will touch. */
void room_prefetch(const struct room *room);

/* For a change that the room event shows and the store must keep. */
static inline void room_touch(struct room *room)
{
    room->changes |= CHANGED_ROOM | CHANGED_RECORD;
}

/* The position has changed, or a round has begun or ended: `seq` rises. */
void room_note_position(struct room *room);

static inline bool room_is_playing(const struct room *room)
{
    return room->round.status == STATUS_PLAYING;
}

static inline bool room_forbids_help(const struct room *room)
{
    return room->settings.rated || room->policy->is_contest;
}

/* A private room's id is a secret. */
static inline const char *room_name_for_log(const struct room *room)
{
    return room->settings.is_private ? "(private)" : room->id;
}

/* Counts it among the rooms made from that address. */
void room_set_address(struct room *room, const char *address);
/* The address whose fair share pays for the room's bots and deadlines. */
const char *room_payer(const struct room *room);

void room_set_policy(struct room *room, const struct policy *policy);
/* Between rounds: a slow room is given KEEP_SLOW_ROOM_S from now, and any other no limit. */
void room_reset_closing(struct room *room);
/* Whether its closing is due; it is then as good as gone. */
bool room_is_closing(const struct room *room);

/* Teams past the new variant's number must be empty. */
void room_set_variant(struct room *room, const struct variant *variant);

/* Lets that player read the rounds that end in it from now on, if it is private. */
void room_note_host(struct room *room, player_id id);

/* As a watcher, and as the host if it needs one. */
struct member *room_add_member(struct room *room, struct player *player);
/* They must have no seat. */
void room_remove_member(struct member *member);
struct member *room_find_member(const struct room *room, const struct player *player);

/* Whether anyone in it is connected. */
bool room_is_attended(const struct room *room);

void room_bar(struct room *room, struct bar bar);
struct bar room_bar_for(const struct player *player);
/* The bar that keeps out a connected player, or NULL. */
const struct bar *room_find_bar(const struct room *room, const struct player *player);

/* NULL ends the invitation. */
void room_invite(struct room *room, struct player *player);

#endif
