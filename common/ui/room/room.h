/* A room that the player is in, as its `room` and `state` events last described it. Teams are
 * numbered from 1, and 0 is no team; team k is teams[k - 1]. Every team number here is in range. */
#ifndef UI_ROOM_ROOM_H
#define UI_ROOM_ROOM_H

#include "ui/room/result.h"
#include "ui/room/terms.h"

struct ui_view;

struct ui_member {
    char name[UI_WORD_SIZE];
    bool bot;   /* a built-in one */
    bool local; /* at the host's keyboard */
    bool away, voted;
    bool provisional;                  /* of the rating */
    int rating;                        /* 0 in an unrated room */
    int64_t away_since_ms, lost_at_ms; /* while away */
};

struct ui_team {
    char side[UI_WORD_SIZE];
    int score, score_before_series;
    size_t member_count;
    struct ui_member *members;
    struct ui_member last_member; /* by whose name its score goes while it is empty */
    /* With teams of several: who acts next for this team, and who after. Else empty. */
    char next[UI_WORD_SIZE], after_next[UI_WORD_SIZE];
    bool out;         /* of this round, while others play on */
    bool won;         /* this round, once it is over */
    bool agreed;      /* to the offer */
    int place;        /* once a round of three or more teams is over; else 0 */
    int64_t clock_ms; /* when the state came; see ui_room_clock_ms */
};

enum ui_room_status { UI_ROOM_WAITING, UI_ROOM_PLAYING, UI_ROOM_OVER };
enum ui_offer { UI_OFFER_NONE, UI_OFFER_DRAW, UI_OFFER_TAKEBACK };

struct ui_move {
    int number; /* from 1 */
    int team;
    char text[UI_MOVE_SIZE];
    char label[UI_LABEL_SIZE]; /* as people write it; empty if that is its text */
};

/* The word and any number of the range are a legal move; `legal` has only samples of them. */
struct ui_amount {
    char word[UI_MOVE_SIZE];
    int min, max;
};

struct ui_room {
    char id[UI_ROOM_SIZE];
    char tournament[UI_ROOM_SIZE]; /* of which it is a board; or empty */
    struct terms terms;
    char host[UI_WORD_SIZE];
    char setup[UI_PHRASE_SIZE]; /* the position that its rounds start from; or empty */
    size_t team_count;          /* 0 until the first `room` event */
    struct ui_team teams[ROOM_MAX_TEAMS];
    int rounds_begun, draws;
    int strength; /* of its first bot that has one; else 0 */
    int watcher_count;
    char watchers[UI_PHRASE_SIZE]; /* the first few, with commas between them */
    char invited[UI_WORD_SIZE];    /* challenged, and yet to answer */
    int64_t learned;               /* rounds that the learner here knows; -1 without one */
    enum ui_offer offer;
    int offer_team;

    /* The player's part in it. */
    int my_team; /* 0 for a watcher; at a shared keyboard, the team to move */
    bool shared; /* the player sits on several teams */
    bool local;  /* the player has seats under other names */
    bool hosting;
    char may[UI_PHRASE_SIZE]; /* requests; see ui_room_may */
    bool voted;               /* for another round */
    bool my_turn;             /* and `legal` holds the moves */
    bool flipped;             /* the player has turned the board round */
    bool covered;             /* draw no secret zone and no legal move, until the `ready` command */

    /* The round. */
    enum ui_room_status status;
    int round, move_count;
    int rounds_left; /* -1 outside a series */
    int result_team; /* the player's when it ended, if they had just one and saw the end */
    int64_t seq;
    int turn_team;
    char turn_player[UI_WORD_SIZE];
    bool clocked, abortable;
    bool series_seen;  /* from its start, so that the teams' `score_before_series` holds */
    bool moves_missed; /* `recent` has a gap, which the round's history can fill */
    int64_t state_at_ms;
    struct ui_result result;
    struct ui_view *view; /* NULL before round 1, or if it made no sense */
    struct buf legal;     /* moves, each ended by a newline; see ui/room/pick.h */
    size_t amount_count;
    struct ui_amount amounts[UI_MAX_AMOUNTS];
    struct buf notes;   /* the latest of this round's views, each ended by a newline */
    size_t fresh_notes; /* how many of the last of those came with or after the player's move */
    size_t recent_count;
    struct ui_move *recent;         /* the latest seen of this round, oldest first */
    char last_player[UI_WORD_SIZE]; /* who made the last of them; empty if unknown */
    struct ui_move hint;            /* for this position, if one was asked for */
    /* "Round 2: ada won with a line." It outlasts its round; empty before the first. */
    char last_result[UI_PHRASE_SIZE];
    /* As it was when the round ended, whoever has come or gone since. */
    char congratulation[UI_PHRASE_SIZE];
    /* In a series, the last position of the round before: to be shown for a moment. Or NULL. */
    struct ui_view *final_view;
    int64_t final_until_ms;
    /* "The series goes to ada, 2 to 1." Empty unless one has just ended. */
    char series_result[UI_PHRASE_SIZE];
};

struct ui_room *ui_room_new(const char *id);
/* A copy without the views, notes and moves, by which to tell what an event has changed. */
struct ui_room *ui_room_snapshot(const struct ui_room *room);
void ui_room_free(struct ui_room *room);

/* Its label, if the terminal can show that, or else its text. */
const char *ui_move_shown(const struct ui_move *move, bool unicode);

/* Whether the server says that the player's roles may make that request now, or on their turn. */
bool ui_room_may(const struct ui_room *room, const char *request);
/* Whether a built-in bot of that name has a seat. */
bool ui_room_is_bot(const struct ui_room *room, const char *name);
/* NULL if they are not on it. */
const struct ui_member *ui_team_member(const struct ui_team *team, const char *name);
/* NULL if they have no seat. Their team goes to `*team`, unless that is NULL. */
const struct ui_member *ui_room_member(const struct ui_room *room, const char *name, int *team);
/* What is left of a team's time now; never negative. */
int64_t ui_room_clock_ms(const struct ui_room *room, int team, int64_t now_ms);
/* Rounds won and drawn, in all. */
int64_t ui_room_rounds_scored(const struct ui_room *room);
/* Its clock counts in days. */
bool ui_room_is_slow(const struct ui_room *room);
bool ui_room_has_bots(const struct ui_room *room);
bool ui_room_has_empty_team(const struct ui_room *room);
/* A round is being played, and the player's team is still in it. */
bool ui_room_is_in_play(const struct ui_room *room);
size_t ui_room_free_seats(const struct ui_room *room);
/* Whether anyone but the player and built-in bots has a seat. */
bool ui_room_has_company(const struct ui_room *room);
bool ui_room_bot_to_move(const struct ui_room *room);
/* The round followed the last without a pause and has hardly begun: show `last_result`. */
bool ui_room_result_is_fresh(const struct ui_room *room);
/* The round is over, and the next waits for the player's `again`. */
bool ui_room_wants_vote(const struct ui_room *room);
/* An offer waits for the player's `accept` or `decline`. */
bool ui_room_wants_answer(const struct ui_room *room);

#endif
