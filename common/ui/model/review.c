#include "ui/model/review.h"

#include "base/alloc.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/room_read.h"

enum { LOST = 0, DRAWN = 50, WON = 100 };

static int read_chances(const cJSON *mistake, const char *key, bool proven)
{
    const char *outcome = json_get_string(mistake, key, "");
    if (!proven)
        return json_in_int(mistake, key, LOST, WON);
    return words_equal(outcome, "win") ? WON : words_equal(outcome, "draw") ? DRAWN : LOST;
}

static void read_mistakes(struct ui_review *review, const cJSON *reply, bool proven, int move_count)
{
    JSON_IN_EACH (json, reply, proven ? "mistakes" : "estimates", UI_MAX_MISTAKES) {
        struct ui_review_mistake mistake = {.move = ui_move_read(json, "move"),
                                            .better = ui_move_read(json, "better"),
                                            .proven = proven,
                                            .before = read_chances(json, "before", proven),
                                            .after = read_chances(json, "after", proven)};
        mistake.move.number = json_in_natural(json, "at") + 1;
        if (mistake.move.number > move_count)
            continue;
        review->mistakes =
            alloc_resize(review->mistakes, review->mistake_count + 1, sizeof mistake);
        review->mistakes[review->mistake_count++] = mistake;
    }
}

static int by_move(const void *one, const void *other)
{
    const struct ui_review_mistake *first = one, *second = other;
    return first->move.number - second->move.number;
}

static void read_graph(struct ui_review *review, const cJSON *graph, int move_count)
{
    size_t most = (size_t)move_count + 1;
    review->graph_team = json_in_natural(graph, "team");
    review->chances = alloc_zeroed(most, sizeof *review->chances);
    JSON_IN_EACH (json, graph, "chances", most)
        review->chances[review->chance_count++] = (uint8_t)MAX(LOST, MIN(json->valueint, WON));
}

void ui_review_read(struct ui_review *review, const cJSON *reply, int move_count)
{
    ui_review_free(review);
    read_mistakes(review, reply, true, move_count);
    read_mistakes(review, reply, false, move_count);
    if (review->mistakes)
        qsort(review->mistakes, review->mistake_count, sizeof *review->mistakes, by_move);
    review->proven_from = json_in_natural(reply, "proven_from");
    read_graph(review, json_get(reply, "graph"), move_count);
}

void ui_review_free(struct ui_review *review)
{
    free(review->mistakes);
    free(review->chances);
    memset(review, 0, sizeof *review);
}

const struct ui_review_mistake *ui_review_next_mistake(const struct ui_review *review, int move)
{
    for (size_t i = 0; i < review->mistake_count; i++)
        if (review->mistakes[i].move.number > move)
            return &review->mistakes[i];
    return review->mistakes;
}

const struct ui_review_mistake *ui_review_mistake_at(const struct ui_review *review, int move)
{
    const struct ui_review_mistake *mistake = ui_review_next_mistake(review, move - 1);
    return mistake && mistake->move.number == move ? mistake : NULL;
}

/* Carries a step on a scale from 0 to `last` over to one from 0 to `new_last`. */
static int rescale(int step, int last, int new_last)
{
    return last > 0 ? (int)(((int64_t)MIN(step, last) * new_last + last / 2) / last) : 0;
}

int ui_review_move_at_point(const struct ui_review *review, int point, int points)
{
    return rescale(point, points - 1, (int)review->chance_count - 1);
}

int ui_review_point_of_move(const struct ui_review *review, int move, int points)
{
    return rescale(move, (int)review->chance_count - 1, points - 1);
}

static const char *outcome_noun(int chances)
{
    return chances == WON ? "win" : chances == DRAWN ? "draw" : "loss";
}

void ui_review_describe_mistake(const struct ui_review_mistake *mistake, bool unicode,
                                struct buf *out)
{
    const char *move = ui_move_shown(&mistake->move, unicode);
    const char *better = ui_move_shown(&mistake->better, unicode);
    if (mistake->proven)
        buf_printf(out, "%s turned a proven %s into a %s; %s was better.", move,
                   outcome_noun(mistake->before), outcome_noun(mistake->after), better);
    else
        buf_printf(out, "An estimate: %s cut the chances from %d%% to %d%%; %s looks better.", move,
                   mistake->before, mistake->after, better);
}

/* Adds a sentence that lists those of a kind, and returns how many there are. */
static size_t list_mistakes(const struct ui_review *review, struct numbering numbering, bool proven,
                            struct buf *out)
{
    struct buf moves = {0};
    size_t count = 0;
    for (size_t i = 0; i < review->mistake_count; i++) {
        const struct ui_review_mistake *mistake = &review->mistakes[i];
        if (mistake->proven != proven)
            continue;
        buf_add_text(&moves, count++ > 0 ? ", " : "");
        numbering_write(numbering, mistake->move.number, &moves);
        buf_printf(&moves, " (%s)", ui_move_shown(&mistake->move, false));
    }
    if (count > 0)
        buf_printf(out, "%s %s %s. ", proven ? "The review proves" : "It estimates",
                   count > 1 ? "mistakes at moves" : "a mistake at move", buf_text(&moves));
    buf_free(&moves);
    return count;
}

static void add_doubt(const struct ui_review *review, struct numbering numbering, int move_count,
                      size_t proven, struct buf *out)
{
    if (proven == 0 && review->mistake_count > 0)
        buf_add_text(out, "The review proves no mistake. ");
    else if (review->proven_from >= move_count)
        buf_add_text(out, "No move of this round could be proven right or wrong in time. ");
    else if (proven > 0)
        buf_printf(out, "Moves before move %d could not be proven. ",
                   numbering_number(numbering, review->proven_from + 1));
    else
        buf_printf(out,
                   "The round was already decided by move %d, and the review could not prove the "
                   "moves up to there right or wrong. ",
                   numbering_number(numbering, review->proven_from));
}

void ui_review_summarise(const struct ui_review *review, struct numbering numbering, int move_count,
                         struct buf *out)
{
    size_t proven = list_mistakes(review, numbering, true, out);
    if (review->proven_from > 0 || (proven == 0 && review->mistake_count > 0))
        add_doubt(review, numbering, move_count, proven, out);
    else if (review->mistake_count == 0)
        buf_add_text(out, "Nobody made a mistake: every move kept the best result. ");
    list_mistakes(review, numbering, false, out);
    buf_truncate(out, out->len - 1);
}
