/* All that the interface knows, which both modes draw from and neither changes. Every text in it is
 * printable, and every count is within ui/base/limits.h. Pointers into it last until the next key,
 * message or tick. */
#ifndef UI_MODEL_MODEL_H
#define UI_MODEL_MODEL_H

#include "ui/model/feed.h"
#include "ui/model/listing.h"
#include "ui/model/page.h"
#include "ui/model/playback.h"
#include "ui/model/tournament.h"
#include "ui/setup/setup.h"

/* What the player is looking at. A page, if there is one, lies over it. */
enum location { AT_LOGIN, AT_HOME, AT_SETUP, AT_ROOM, AT_PLAYBACK };

enum question_kind {
    QUESTION_NONE,
    QUESTION_NAME,
    QUESTION_TEXT,   /* an empty line drops it */
    QUESTION_SECRET, /* show nothing of what is typed, keep it out of history, and wipe it */
    QUESTION_YES_NO, /* any other answer drops the question, and is taken as usual */
};

/* What the next line entered will answer. */
struct question {
    enum question_kind kind;
    char text[UI_PHRASE_SIZE]; /* "What is your name?" */
};

/* A challenge, for the commands `accept NAME` and `decline NAME`. */
struct invitation {
    char room[UI_ROOM_SIZE];
    char from[UI_WORD_SIZE];
    char terms[UI_PHRASE_SIZE];
};

struct model {
    int64_t now_ms;
    int64_t unix_offset_ms; /* which makes a Unix time of that */
    bool connected;
    int64_t retry_at_ms;         /* while not */
    char server[UI_PHRASE_SIZE]; /* host:port, to tell friends; may be empty */
    bool encrypted;

    char name[UI_WORD_SIZE]; /* empty until logged in */
    char token[TOKEN_MAX_LEN + 1];
    bool account, is_operator;
    bool hosted; /* nobody keeps the token but the player, so it is to be shown */

    struct catalog catalog;
    struct listing lobby[LISTING_KINDS]; /* live while the full screen is at home; else empty */
    struct feed feed;
    struct question question;

    struct vec rooms;     /* of struct ui_room: all that the player is in */
    struct ui_room *room; /* the one in front; this and the next three may be NULL */
    struct setup *setup;  /* the modes may change this one, through ui/setup/setup.h */
    struct playback *playback;
    struct page *page;

    struct vec invitations;       /* of struct invitation, oldest first */
    char seeking[UI_PHRASE_SIZE]; /* the terms of the seek; empty without one */
    int64_t seeking_since_ms;

    struct vec tournaments;        /* of struct ui_tournament: the player's, and any followed */
    char tournament[UI_ROOM_SIZE]; /* the one last looked at, which commands act on */

    struct page *missed;          /* what happened while the player was away; or NULL */
    char writers[UI_PHRASE_SIZE]; /* who wrote meanwhile, as in "ada, bob" */

    char game[UI_WORD_SIZE]; /* picked at home; empty for the first */
    int strength;            /* at which the computer is offered */

    /* Counters, by which a mode tells that something is new. */
    unsigned positions; /* the room in front has changed, or shows another position */
    unsigned pages;     /* a page has opened */
    unsigned menus;     /* the menu is wanted again */
    unsigned steps;     /* the playback has moved */
    unsigned alerts;    /* ring the bell: the player's turn among people, a challenge, a pairing */
};

enum location model_location(const struct model *model);
/* NULL if the player is not in it. */
struct ui_room *model_room(const struct model *model, const char *id);

/* The next room after the one in front where it is the player's turn, or with none in front the
 * one with the least time left. NULL if there is none. */
struct ui_room *model_waiting_room(const struct model *model);
/* NULL unless the player is in it or follows it. */
struct ui_tournament *model_tournament(const struct model *model, const char *id);
const struct catalog_game *model_picked_game(const struct model *model);
/* Adds how friends connect: "to example.org:7611", "with telnet example.org 7611" or nothing, after
 * a space. */
void model_way_in(const struct model *model, struct buf *out);
/* Adds the address at which a browser shows a "room" or a "tournament"; false if there is none. */
bool model_write_link(const struct model *model, const char *kind, const char *id, struct buf *out);

/* The rest is for the session. */

/* It takes the page over. */
void model_open_page(struct model *model, struct page *page);
void model_close_page(struct model *model);
void model_close_setup(struct model *model);
void model_close_playback(struct model *model);
/* Brings a room to the front, or home for NULL, closing whatever lay over it. */
void model_show_room(struct model *model, struct ui_room *room);
/* Finds or adds it; NULL if there are too many. */
struct ui_room *model_add_room(struct model *model, const char *id);
/* Frees it. If it was in front, the latest other that is not slow takes its place. */
void model_drop_room(struct model *model, struct ui_room *room);
/* Removes the invitation to a room and returns it, to be freed; NULL if there is none. */
struct invitation *model_take_invitation(struct model *model, const char *room);
void model_forget_lobby(struct model *model);
/* Back to how it was before the login. */
void model_forget_player(struct model *model);
void model_free(struct model *model);

#endif
