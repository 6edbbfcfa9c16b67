#include "games/pardon/uses.h"

enum { PART_BITS = 4, PART_MASK = (1 << PART_BITS) - 1 };

move_t use_to_move(struct pawn_move use)
{
    return use.action | use.pawn << PART_BITS | use.steps << 2 * PART_BITS |
           use.rival << 3 * PART_BITS;
}

struct pawn_move use_of_move(move_t move)
{
    return (struct pawn_move){
        .action = move & PART_MASK,
        .pawn = move >> PART_BITS & PART_MASK,
        .steps = move >> 2 * PART_BITS & PART_MASK,
        .rival = move >> 3 * PART_BITS & PART_MASK,
    };
}

static struct pawn_move walk_of(enum action action, int pawn, int steps)
{
    return (struct pawn_move){(uint8_t)action, (uint8_t)pawn, .steps = (uint8_t)steps};
}

static void add_walk(struct uses *uses, enum action action, int pawn, int steps)
{
    uses->at[uses->count++] = walk_of(action, pawn, steps);
}

static void add_for_each_rival(const struct pardon *game, enum action action, int pawn,
                               struct uses *uses)
{
    for (int rival = 0; rival < game->track.circle.sides * RACE_PIECES; rival++)
        if (pawn_side(rival) != pawn_side(pawn))
            uses->at[uses->count++] =
                (struct pawn_move){(uint8_t)action, (uint8_t)pawn, .rival = (uint8_t)rival};
}

struct uses uses_of_card(const struct pardon *game, int pawn)
{
    struct uses uses = {0};
    if (game->steps_owed > 0)
        add_walk(&uses, ACTION_FORWARD, pawn, game->steps_owed);
    else if (game->card == CARD_PARDON)
        add_for_each_rival(game, ACTION_REPLACE, pawn, &uses);
    else if (game->card == CARD_SPLIT)
        for (int steps = CARD_SPLIT; steps > 0; steps--)
            add_walk(&uses, ACTION_FORWARD, pawn, steps);
    else if (game->card <= CARD_LAST_TO_ENTER && track_place(&game->track, pawn) == PLACE_START)
        add_walk(&uses, ACTION_ENTER, pawn, 0);
    else
        add_walk(&uses, game->card == CARD_BACKWARD ? ACTION_BACKWARD : ACTION_FORWARD, pawn,
                 game->card);

    if (game->card == CARD_OR_REVERSE)
        add_walk(&uses, ACTION_BACKWARD, pawn, 1);
    if (game->card == CARD_OR_SWAP)
        add_for_each_rival(game, ACTION_SWAP, pawn, &uses);
    return uses;
}

int uses_steps_left(const struct pardon *game, struct pawn_move use)
{
    bool begins_seven =
        game->card == CARD_SPLIT && game->steps_owed == 0 && use.action == ACTION_FORWARD;
    return begins_seven ? CARD_SPLIT - use.steps : 0;
}

/* The first part is tried out, since it may clear the way for the second or bump its pawn. */
static bool can_finish_split(const struct pardon *game, struct pawn_move first)
{
    struct track after = game->track;
    track_move(&after, first);
    for (int piece = 0; piece < RACE_PIECES; piece++) {
        int pawn = pawn_of(pawn_side(first.pawn), piece);
        if (pawn != first.pawn &&
            !track_obstacle(&after, walk_of(ACTION_FORWARD, pawn, uses_steps_left(game, first))))
            return true;
    }
    return false;
}

const char *uses_obstacle(const struct pardon *game, struct pawn_move use)
{
    if (game->steps_owed > 0 && use.pawn == game->news.move.pawn)
        return "has had its part of the 7";
    const char *obstacle = track_obstacle(&game->track, use);
    if (!obstacle && uses_steps_left(game, use) > 0 && !can_finish_split(game, use))
        return "would leave a part of the 7 that no other pawn can move";
    return obstacle;
}

void uses_add_legal(const struct pardon *game, struct move_list *moves)
{
    for (int piece = 0; piece < RACE_PIECES; piece++) {
        int pawn = pawn_of(game->track.circle.turn, piece);
        if (track_top_of_stack(&game->track, pawn) != pawn)
            continue;
        struct uses uses = uses_of_card(game, pawn);
        for (size_t i = 0; i < uses.count; i++)
            if (!uses_obstacle(game, uses.at[i]))
                move_list_add(moves, use_to_move(uses.at[i]));
    }
}
