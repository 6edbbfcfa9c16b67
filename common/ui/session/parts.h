/* What the session's files offer each other. A function that takes a `struct said` is a command:
 * the table has checked that it is allowed here and has the words that it needs. */
#ifndef UI_SESSION_PARTS_H
#define UI_SESSION_PARTS_H

#include "ui/session/ask.h"

/* login.c: names, tokens and passwords. */
void login_begin(struct session *session, const char *name, const char *token);
void login_ask_name(struct session *session);
void login_wipe_secret(struct session *session);
void login_token(struct session *session, struct said said);
void login_register(struct session *session, struct said said);
void login_password(struct session *session, struct said said);
void login_logout(struct session *session, struct said said);
void login_unregister(struct session *session, struct said said);

/* start.c: ways into a room. */
void start_local(struct session *session, struct said said);
void start_play(struct session *session, struct said said);
void start_create(struct session *session, struct said said);
void start_seek(struct session *session, struct said said);
void start_challenge(struct session *session, struct said said);
void start_change(struct session *session, struct said said);
void start_go(struct session *session, struct said said);
void start_enter(struct session *session, struct said said);
void start_unseek(struct session *session, struct said said);
void start_room(struct session *session, struct said said);
void start_end_seek(struct session *session);
/* Asks whether to play the game that is sought against a bot instead. */
void start_offer_bot(struct session *session);
void start_seek_again(struct session *session);
/* `event` is the room's latest `room` event. */
void start_run_errand(struct session *session, const struct ui_room *room, const cJSON *event);

/* act.c: in the room in front. */
void act_on_position(struct session *session, struct said said);
void act_on_room(struct session *session, struct said said);
void act_accept(struct session *session, struct said said);
void act_decline(struct session *session, struct said said);
void act_hint(struct session *session, struct said said);
void act_moves(struct session *session, struct said said);
void act_ready(struct session *session, struct said said);
void act_board(struct session *session, struct said said);
void act_leave(struct session *session, struct said said);
void act_switch(struct session *session, struct said said);
void act_bot(struct session *session, struct said said);
void act_kick(struct session *session, struct said said);
void act_quit(struct session *session, struct said said);

/* talk.c: chat, and the operator's commands. */
void talk_say(struct session *session, struct said said);
void talk_tell(struct session *session, struct said said);
void talk_ignore(struct session *session, struct said said);
void talk_sanction(struct session *session, struct said said);
void talk_reset(struct session *session, struct said said);
void talk_close(struct session *session, struct said said);
void talk_announce(struct session *session, struct said said);

/* lookup.c and figures.c: pages of what the server knows. */
void lookup_rooms(struct session *session, struct said said);
void lookup_who(struct session *session, struct said said);
void lookup_past(struct session *session, struct said said);
void lookup_rules(struct session *session, struct said said);
void lookup_sanctions(struct session *session, struct said said);
void lookup_teams(struct session *session, struct said said);
/* Adds a game's rules to the page that is open, once they have come. */
void lookup_append_rules(struct session *session, const char *game);
void figures_stats(struct session *session, struct said said);
void figures_leaders(struct session *session, struct said said);
void figures_profile(struct session *session, struct said said);

/* recall.c: past rounds. */
void recall_history(struct session *session, struct said said);
void recall_review(struct session *session, struct said said);
void recall_export(struct session *session, struct said said);
void recall_step(struct session *session, struct said said);

/* news.c: events, and roster.c: what a `room` event has changed. */
void news_receive(struct session *session, const char *type, const cJSON *event);
/* Drops the invitation to a room, if there is one. */
void news_drop_invitation(struct session *session, const char *room);
void roster_tell_changes(struct session *session, const struct ui_room *before,
                         const struct ui_room *room);

/* guide.c: help. */
void guide_help(struct session *session, struct said said);

/* The terms of whatever the player is looking at; false at home. */
bool session_terms_in_view(const struct session *session, struct terms *terms);

#endif
