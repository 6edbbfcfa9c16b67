/* What a review says of a round: the mistakes that are proven, those that are only estimated, and
 * who stood better after each move. The names begin with ui_review because the server links its
 * own. */
#ifndef UI_MODEL_REVIEW_H
#define UI_MODEL_REVIEW_H

#include "ui/room/numbering.h"
#include "ui/room/room.h"

struct ui_review_mistake {
    struct ui_move move, better; /* `move` has its number */
    bool proven;
    int before, after; /* the mover's chances in percent: 100, 50 or 0 if proven */
};

/* A zeroed one says nothing. */
struct ui_review {
    size_t mistake_count;
    struct ui_review_mistake *mistakes; /* in the order of the moves */
    int proven_from;                    /* this many moves at the start could not be proven */
    int graph_team;                     /* from 1, and not yet checked against the round's teams */
    size_t chance_count;
    uint8_t *chances; /* that team's, in percent, after 0, 1, 2, ... moves */
};

/* From the reply to `review`, of a round of that many moves. */
void ui_review_read(struct ui_review *review, const cJSON *reply, int move_count);
void ui_review_free(struct ui_review *review);

/* The mistake that a move was, or NULL. */
const struct ui_review_mistake *ui_review_mistake_at(const struct ui_review *review, int move);
/* The first after a move, or failing that the first of all; NULL if there is none. */
const struct ui_review_mistake *ui_review_next_mistake(const struct ui_review *review, int move);
/* For a graph of so many points, spread evenly over the round: the move that one stands for. */
int ui_review_move_at_point(const struct ui_review *review, int point, int points);
/* And the point that is nearest to a move. */
int ui_review_point_of_move(const struct ui_review *review, int move, int points);

/* Adds what was wrong with it, and what was better. */
void ui_review_describe_mistake(const struct ui_review_mistake *mistake, bool unicode,
                                struct buf *out);
/* Adds what was found in all, claiming no more than was proven. */
void ui_review_summarise(const struct ui_review *review, struct numbering numbering, int move_count,
                         struct buf *out);

#endif
