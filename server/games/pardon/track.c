#include "games/pardon/track.h"

int track_count(const struct track *track, int side, int place)
{
    int count = 0;
    for (int piece = 0; piece < RACE_PIECES; piece++)
        count += track_place(track, pawn_of(side, piece)) == place;
    return count;
}

int track_top_of_stack(const struct track *track, int pawn)
{
    int top = pawn_of(pawn_side(pawn), 0);
    while (track->places[top] != track->places[pawn])
        top++;
    return top;
}

/* The square of a pawn on the track, as the side of another pawn counts it. */
static int place_seen_by(const struct track *track, int pawn, int other)
{
    int quarters = race_corner(&track->circle, pawn_side(pawn)) + RACE_CORNERS -
                   race_corner(&track->circle, pawn_side(other));
    return (track_place(track, pawn) + quarters * TRACK_QUARTER) % TRACK_SQUARES;
}

static int destination(const struct track *track, struct pawn_move move)
{
    int from = track_place(track, move.pawn);
    switch (move.action) {
    case ACTION_ENTER:
        return PLACE_ENTRY;
    case ACTION_FORWARD:
        return from + move.steps;
    case ACTION_BACKWARD:
        return from - move.steps + (from < move.steps ? TRACK_SQUARES : 0);
    default:
        return place_seen_by(track, move.rival, move.pawn);
    }
}

const char *track_obstacle(const struct track *track, struct pawn_move move)
{
    int from = track_place(track, move.pawn);
    bool leaves_start = move.action == ACTION_ENTER || move.action == ACTION_REPLACE;
    bool has_rival = move.action == ACTION_SWAP || move.action == ACTION_REPLACE;
    if (from == PLACE_HOME)
        return "is home already";
    if (leaves_start && from != PLACE_START)
        return "has left the start, so it cannot use a Pardon";
    if (!leaves_start && from == PLACE_START)
        return "needs a 1, 2, 3 or Pardon to leave the start";
    if (move.action == ACTION_SWAP && !place_is_on_track(from))
        return "cannot swap from its lane";
    if (has_rival && !place_is_on_track(track_place(track, move.rival)))
        return "can only take the place of a pawn on the track";
    int to = destination(track, move);
    if (to > PLACE_HOME)
        return "would go past home";
    if (to != PLACE_HOME && track_count(track, pawn_side(move.pawn), to) > 0)
        return "would land on another of yours";
    return NULL;
}

/* Sends to the start every other pawn on the squares from `first` to `last`, as `mover` counts. */
static void bump(struct track *track, int mover, int first, int last, struct aftermath *aftermath)
{
    for (int pawn = 0; pawn < TRACK_PAWNS; pawn++) {
        if (pawn == mover || !place_is_on_track(track_place(track, pawn)))
            continue;
        int place = place_seen_by(track, pawn, mover);
        if (place < first || place > last)
            continue;
        track->places[pawn] = PLACE_START;
        aftermath->bumped[pawn] = true;
    }
}

struct aftermath track_move(struct track *track, struct pawn_move move)
{
    int landing = destination(track, move);
    if (move.action == ACTION_SWAP)
        track->places[move.rival] = (int8_t)place_seen_by(track, move.pawn, move.rival);
    struct aftermath aftermath = {
        .slid = place_is_on_track(landing) && landing % TRACK_QUARTER == SLIDE_HEAD,
    };
    int rest = landing + (aftermath.slid ? SLIDE_LENGTH : 0);
    bump(track, move.pawn, landing, rest, &aftermath);
    track->places[move.pawn] = (int8_t)rest;
    return aftermath;
}
