/* A tournament, as its latest entry described it. What the protocol calls a stage is shown to
 * people as a round. */
#ifndef UI_MODEL_TOURNAMENT_H
#define UI_MODEL_TOURNAMENT_H

#include "ui/room/terms.h"

enum tournament_status { TOURNAMENT_WAITING, TOURNAMENT_PLAYING, TOURNAMENT_OVER };

struct ui_tournament {
    char id[UI_ROOM_SIZE];
    char title[UI_TITLE_SIZE];  /* never empty */
    char terms[UI_PHRASE_SIZE]; /* "Chess, clock 5+3, Swiss" */
    char organiser[UI_WORD_SIZE];
    char you[UI_LABEL_SIZE];   /* the name of the player's entrant; empty if they have none */
    char note[UI_PHRASE_SIZE]; /* why it ended early */
    enum tournament_status status;
    int entrants, stage, stages; /* `stages` is 0 until it is known */
    int team_size, games;
    int64_t next_at_ms; /* when the next stage begins; 0 unless that is known */
    int64_t starts_s;   /* Unix time; 0 if it is started by hand */
    bool withdrawn, cancelled;
};

void ui_tournament_read(struct ui_tournament *tournament, const cJSON *entry,
                        const struct catalog *catalog, int64_t now_ms);
/* Whether the player is an entrant, with rounds to come. */
bool ui_tournament_is_entered(const struct ui_tournament *tournament);
/* Adds "4 entered", "round 2 of 5" or "over". */
void ui_tournament_progress(const struct ui_tournament *tournament, struct buf *out);
/* Adds "Club night: your next round starts in 20 s."; false if no round is due. */
bool ui_tournament_countdown(const struct ui_tournament *tournament, int64_t now_ms,
                             struct buf *out);

#endif
