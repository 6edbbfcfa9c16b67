#include "bots/landlord/bargaining.h"

#include <math.h>

#include "bots/landlord/appraisal.h"
#include "games/landlord/estate.h"
#include "games/landlord/moves.h"

enum {
    LEAST_ADVANTAGE = 10, /* that makes a trade worth while */
    TURNS_OF_SILENCE = 5, /* after a refusal, times the refusals so far */
    ROUND_SUM = 10,       /* offers of cash are multiples of this */
};

/* Of what a trade gains the two sides together, the part that is offered to the partner, and the
 * least that is worth troubling it with when cash is short. */
static const double FAIR_SHARE = 0.42;
static const double LEAST_SHARE = 0.2;

struct plan {
    struct landlord_offer offer; /* with no deeds if there is nothing to propose */
    double advantage;
};

static double advantage_of(const struct landlord *round, double own_gain, double their_gain)
{
    return MIN(own_gain, own_gain - appraise_rivalry(round) * their_gain);
}

/* Whether `side` lacks only this street of its group, and could have it from `owner`. */
static bool completes(const struct landlord *round, int side, int owner, int square)
{
    if (!town_is_street(square) || !estate_can_trade(round, owner, square))
        return false;
    struct landlord after = *round;
    after.deeds[square].owner = (int16_t)side;
    return estate_is_whole(&after, square);
}

/* The cash that gives the partner its share, as far as the payer can spare it. */
static int balancing_cash(const struct landlord *round, const struct landlord_offer *offer)
{
    struct gains gains = appraise_offer(round, offer);
    double due = FAIR_SHARE * (gains.maker + gains.partner) - gains.partner;
    int spare = appraise_spare_cash(round, due > 0 ? round->circle.turn : offer->partner);
    int sum = (int)fmin(fabs(due), MAX(spare, 0)) / ROUND_SUM * ROUND_SUM;
    return due > 0 ? sum : -sum;
}

static void consider(const struct landlord *round, int partner, uint64_t deeds, struct plan *best)
{
    struct landlord_offer offer = {.deeds = deeds, .partner = partner};
    offer.cash = balancing_cash(round, &offer);
    struct gains gains = appraise_offer(round, &offer);
    double advantage = advantage_of(round, gains.maker, gains.partner);
    if (gains.partner >= LEAST_SHARE * (gains.maker + gains.partner) && advantage > best->advantage)
        *best = (struct plan){offer, advantage};
}

/* The best offer for a street that completes a group: cash alone, or with a street that does the
 * same for the partner. */
static struct plan plan_for(const struct landlord *round, int partner)
{
    int side = round->circle.turn;
    struct plan best = {.advantage = LEAST_ADVANTAGE};
    for (int wanted = 0; wanted < TOWN_SQUARES; wanted++) {
        if (!completes(round, side, partner, wanted))
            continue;
        consider(round, partner, landlord_deed_bit(wanted), &best);
        for (int given = 0; given < TOWN_SQUARES; given++)
            if (completes(round, partner, side, given))
                consider(round, partner, landlord_deed_bit(wanted) | landlord_deed_bit(given),
                         &best);
    }
    return best;
}

static bool would_pester(const struct landlord *round, int partner)
{
    const struct landlord_refusals *refusals = &round->refusals[round->circle.turn][partner];
    return round->turn_number < refusals->last_turn + refusals->count * TURNS_OF_SILENCE;
}

int bargain_find_partner(const struct landlord *round)
{
    struct plan best = {.offer.partner = SIDE_NONE};
    for (int partner = 0; partner < round->circle.sides; partner++) {
        if (!landlord_allows(round, VERB_TRADE, partner) || would_pester(round, partner))
            continue;
        struct plan plan = plan_for(round, partner);
        if (plan.offer.deeds != 0 && plan.advantage > best.advantage)
            best = plan;
    }
    return best.offer.partner;
}

/* Whether the offer as it stands suits `side`, one of its two parties. */
static bool suits(const struct landlord *round, int side)
{
    bool is_maker = side == round->circle.turn;
    int cost = is_maker ? round->offer.cash : -round->offer.cash;
    if (cost > 0 && cost > appraise_spare_cash(round, side))
        return false;
    struct gains gains = appraise_offer(round, &round->offer);
    double advantage = is_maker ? advantage_of(round, gains.maker, gains.partner)
                                : advantage_of(round, gains.partner, gains.maker);
    return advantage > LEAST_ADVANTAGE;
}

/* Finds a move that brings the draft nearer to `goal`, unless it is there or cannot get there. */
static bool step_toward(const struct landlord *round, const struct landlord_offer *goal,
                        move_t *move)
{
    const struct landlord_offer *draft = &round->offer;
    if (goal->deeds == 0 || (draft->deeds & ~goal->deeds) != 0)
        return false;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        if (landlord_offer_has(goal, square) && !landlord_offer_has(draft, square)) {
            bool is_theirs = round->deeds[square].owner == draft->partner;
            *move = landlord_move(is_theirs ? VERB_TAKE : VERB_GIVE, square);
            return true;
        }
    }
    *move =
        goal->cash > 0 ? landlord_move(VERB_PAY, goal->cash) : landlord_move(VERB_ASK, -goal->cash);
    return draft->cash != goal->cash && !landlord_obstacle(round, *move);
}

move_t bargain_draft(const struct landlord *round)
{
    struct plan plan = plan_for(round, round->offer.partner);
    move_t move;
    if (step_toward(round, &plan.offer, &move))
        return move;
    bool is_ready = landlord_allows(round, VERB_SEND, 0) && suits(round, round->circle.turn);
    return landlord_move(is_ready ? VERB_SEND : VERB_CANCEL, 0);
}

move_t bargain_answer(const struct landlord *round)
{
    return landlord_move(suits(round, round->offer.partner) ? VERB_AGREE : VERB_REFUSE, 0);
}
