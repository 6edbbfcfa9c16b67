/* The session's state and its question, as its own files and ui.c see them. */
#ifndef UI_SESSION_BASE_STATE_H
#define UI_SESSION_BASE_STATE_H

#include "proto/code.h"
#include "proto/json_write.h"
#include "ui/base/config.h"
#include "ui/model/model.h"

/* What is still to be done in a room just entered, once its teams are known. */
enum errand { ERRAND_NONE, ERRAND_VOTE, ERRAND_TAKE_SEATS, ERRAND_NAME_SEATS, ERRAND_ADD_BOTS };
enum mode_wish { WISH_NONE, WISH_LINE, WISH_SCREEN };

struct secrets {
    char old[PASSWORD_MAX_BYTES + 1], chosen[PASSWORD_MAX_BYTES + 1];
};

struct ui_session;

typedef void answer_handler(struct ui_session *session, const char *answer);

struct ui_session {
    struct model model;
    void (*run)(struct ui_session *session, const char *command); /* see session_run */
    size_t cols;         /* of the terminal; kept up by ui.c */
    int64_t last_key_ms; /* kept up by ui.c */
    enum ui_status status;
    enum mode_wish wish;
    bool full_screen, can_full_screen; /* kept up by ui.c */
    bool piped, lobby_on;
    bool scripted; /* the latest line was written before its prompt was seen; kept up by ui.c */
    bool quitting; /* it hangs up once its requests are answered */
    bool released_server;  /* whose messages released.c completes */
    struct buf last_words; /* lines for after the terminal is restored */

    /* request.c */
    struct buf requests;
    struct vec pending; /* of struct pending, oldest first */
    int64_t last_id;
    bool fenced; /* no request has been made since the last fence */

    /* The question, and what it is about: a name, or the command that a yes runs. */
    answer_handler *on_answer;
    char subject[UI_PHRASE_SIZE];

    struct vec told; /* told.c */

    /* login.c */
    char wished_name[UI_PHRASE_SIZE]; /* to log in as, if there is no token that works */
    char after_login[UI_PHRASE_SIZE]; /* a command typed at the name prompt */

    bool returning; /* the rooms that the login listed are still being described */

    /* account.c */
    bool warned_of_plain_text;
    struct secrets *secrets; /* while a new password is being asked for */

    /* errand.c */
    enum errand errand;
    char errand_room[UI_ROOM_SIZE];
    char errand_words[UI_PHRASE_SIZE]; /* the bot, or the names */

    struct setup *seek; /* seek.c: to make it again after a reconnect */

    int64_t lobby_fetched_ms; /* lobby.c */

    /* save.c */
    ui_saver *saver;
    struct saving *saving;

    /* tournament_page.c */
    struct {
        char followed[UI_ROOM_SIZE];
        unsigned page; /* the model's count of pages, when it was opened */
        int stage;     /* whose boards it lists; 0 for the current */
        char after[UI_WORD_SIZE];
        int64_t refresh_at_ms; /* not before */
        bool stale;
        bool awaited; /* a script goes on once it is over */
    } standings;

    int wins; /* room_events.c: against the computer, at the strength that is being offered */

    /* stats.c */
    struct terms last_played; /* its game is empty before the first round */
    bool last_had_bots;
    int population; /* whose rounds the statistics that are being set up will count */
};

/* A command as typed: its word in the table, and what followed. A function that takes one is a
 * command, which the table has checked to be allowed here and to have the words that it needs. */
struct said {
    const char *word, *rest;
    bool typed; /* by the player. A button's command may hold words of the server's */
};

/* Runs a command line. It leaves a question open, or an event could make a command of the password
 * that is being typed. */
PRINTF_LIKE(2, 3) void session_run(struct ui_session *session, const char *format, ...);
void session_fail(struct ui_session *session, const char *why);

/* Unless the server has the feature, says so and returns false. */
bool session_require(struct ui_session *session, bool server_has_it);

/* The terms of whatever the player is looking at; false at home. */
bool session_terms_in_view(const struct ui_session *session, struct terms *terms);

/* The next line goes to `handler`. */
PRINTF_LIKE(4, 5)
void session_question(struct ui_session *session, enum question_kind kind, answer_handler *handler,
                      const char *format, ...);
/* A yes runs the command. */
void session_confirm(struct ui_session *session, const char *question, const char *command);
/* An answer is added to the command, which is then run. */
void session_ask_rest(struct ui_session *session, const char *question, const char *command);
void session_drop_question(struct ui_session *session);
/* For when the player is taken from the screen that such a question was about. */
void session_drop_yes_or_no(struct ui_session *session);

#define session_inform(session, ...) feed_add(&(session)->model.feed, FEED_INFO, __VA_ARGS__)
#define session_refuse(session, ...) feed_add(&(session)->model.feed, FEED_ERROR, __VA_ARGS__)
#define session_notify(session, ...) feed_add(&(session)->model.feed, FEED_NOTICE, __VA_ARGS__)

#endif
