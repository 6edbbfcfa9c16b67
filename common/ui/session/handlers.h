/* What the session's files offer each other. A function that takes a `struct said` is a command:
 * the table has checked that it is allowed here and has the words that it needs. */
#ifndef UI_SESSION_HANDLERS_H
#define UI_SESSION_HANDLERS_H

#include "ui/session/request.h"

/* login.c: logging in and out, by a name or a token. */
void login_begin(struct ui_session *session, const char *name, const char *token);
void login_ask_name(struct ui_session *session);
void login_login(struct ui_session *session, struct said said);
void login_token(struct ui_session *session, struct said said);
void login_logout(struct ui_session *session, struct said said);
/* For the `ok` of a request that ends the login. `pending->text` is what to tell the player. */
void login_on_logged_out(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply);

/* account.c: making, changing and deleting an account, and asking for passwords. */
void account_register(struct ui_session *session, struct said said);
void account_password(struct ui_session *session, struct said said);
void account_unregister(struct ui_session *session, struct said said);
void account_ask_password(struct ui_session *session, answer_handler *handler,
                          const char *question);
/* Whoever has had a password refused types another at once, and that must be hidden too. A script's
 * next line is no second try. */
bool account_expects_retry(const struct ui_session *session, const cJSON *reply);
void account_wipe_secrets(struct ui_session *session);

/* start.c: ways into a room. */
void start_local(struct ui_session *session, struct said said);
void start_play(struct ui_session *session, struct said said);
void start_create(struct ui_session *session, struct said said);
void start_seek(struct ui_session *session, struct said said);
void start_challenge(struct ui_session *session, struct said said);
void start_change(struct ui_session *session, struct said said);
void start_go(struct ui_session *session, struct said said);
void start_enter(struct ui_session *session, struct said said);
void start_unseek(struct ui_session *session, struct said said);
void start_room(struct ui_session *session, struct said said);
void start_end_seek(struct ui_session *session);
/* Asks whether to play the game that is sought against a bot instead. */
void start_offer_bot(struct ui_session *session);
void start_seek_again(struct ui_session *session);
/* `event` is the room's latest `room` event. */
void start_run_errand(struct ui_session *session, const struct ui_room *room, const cJSON *event);

/* act.c: in the room in front. */
void act_on_position(struct ui_session *session, struct said said);
void act_on_room(struct ui_session *session, struct said said);
void act_accept(struct ui_session *session, struct said said);
void act_decline(struct ui_session *session, struct said said);
void act_hint(struct ui_session *session, struct said said);
void act_moves(struct ui_session *session, struct said said);
void act_notes(struct ui_session *session, struct said said);
void act_ready(struct ui_session *session, struct said said);
void act_board(struct ui_session *session, struct said said);
void act_switch(struct ui_session *session, struct said said);
void act_swap(struct ui_session *session, struct said said);
void act_bot(struct ui_session *session, struct said said);
void act_kick(struct ui_session *session, struct said said);

/* depart.c: ways to end a round or leave it, which ask first where a slip would be costly. */
void leave_by_draw(struct ui_session *session, struct said said);
void leave_by_resign(struct ui_session *session, struct said said);
void leave_room(struct ui_session *session, struct said said);
void leave_program(struct ui_session *session, struct said said);

/* talk.c: chat. */
void talk_say(struct ui_session *session, struct said said);
void talk_tell(struct ui_session *session, struct said said);
void talk_ignore(struct ui_session *session, struct said said);

/* operator.c: what only an operator may do. */
void operator_sanction(struct ui_session *session, struct said said);
void operator_reset(struct ui_session *session, struct said said);
void operator_close(struct ui_session *session, struct said said);
void operator_announce(struct ui_session *session, struct said said);

/* lookup.c and stats.c: pages of what the server knows. */
void lists_rooms(struct ui_session *session, struct said said);
void lists_who(struct ui_session *session, struct said said);
void lists_past(struct ui_session *session, struct said said);
void lists_rules(struct ui_session *session, struct said said);
void lists_sanctions(struct ui_session *session, struct said said);
void lists_teams(struct ui_session *session, struct said said);
/* Adds a game's rules to the page that is open, once they have come. */
void lists_append_rules(struct ui_session *session, const char *game);
void stats_show(struct ui_session *session, struct said said);
/* Shows the statistics that the open setup names. */
void stats_accept_setup(struct ui_session *session);
void stats_leaders(struct ui_session *session, struct said said);
void stats_profile(struct ui_session *session, struct said said);

/* recall.c: past rounds. */
void history_show(struct ui_session *session, struct said said);
void history_review(struct ui_session *session, struct said said);
void history_export(struct ui_session *session, struct said said);
void history_step(struct ui_session *session, struct said said);
/* Fills the full screen's list of moves, if the room in front has missed some. */
void history_missed_moves(struct ui_session *session);

/* news.c: events, and changes.c: what a `room` event has changed. */
void events_receive(struct ui_session *session, const char *type, const cJSON *event);
/* Drops the invitation to a room, if there is one. */
void events_drop_invitation(struct ui_session *session, const char *room);
void room_changes_tell(struct ui_session *session, const struct ui_room *before,
                       const struct ui_room *room);

/* guide.c: help. */
void help_show(struct ui_session *session, struct said said);

/* The terms of whatever the player is looking at; false at home. */
bool session_terms_in_view(const struct ui_session *session, struct terms *terms);

#endif
