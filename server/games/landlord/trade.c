#include "games/landlord/trade.h"

#include "games/landlord/bank.h"

static struct landlord_news news_of(const struct landlord *round, enum news_kind kind)
{
    return (struct landlord_news){kind, round->circle.turn, round->offer.partner,
                                  landlord_here(round), round->offer.cash};
}

static struct landlord_refusals *refusals_of(struct landlord *round)
{
    return &round->refusals[round->circle.turn][round->offer.partner];
}

static void close_offer(struct landlord *round, enum news_kind how)
{
    landlord_tell(round, news_of(round, how));
    round->phase = PHASE_ROLL;
}

void trade_open(struct landlord *round, int partner)
{
    round->sides[round->circle.turn].offers_left--;
    round->offer = (struct landlord_offer){.partner = partner};
    round->sums_named = 0;
    round->phase = PHASE_DRAFT;
    landlord_tell(round, news_of(round, NEWS_DRAFTING));
}

void trade_add_deed(struct landlord *round, int square)
{
    round->offer.deeds |= landlord_deed_bit(square);
    struct landlord_news news = news_of(round, NEWS_DEED_ADDED);
    news.square = square;
    landlord_tell(round, news);
}

void trade_name_sum(struct landlord *round, int cash)
{
    round->offer.cash = cash;
    round->sums_named++;
    landlord_tell(round, news_of(round, NEWS_SUM_NAMED));
}

void trade_cancel(struct landlord *round)
{
    close_offer(round, NEWS_CANCELLED);
}

void trade_exchange(struct landlord *round, const struct landlord_offer *offer)
{
    int maker = round->circle.turn;
    bank_transfer(round, maker, offer->partner, offer->cash);
    for (int square = 0; square < TOWN_SQUARES; square++) {
        struct landlord_deed *deed = &round->deeds[square];
        if (landlord_offer_has(offer, square))
            deed->owner = (int16_t)(deed->owner == maker ? offer->partner : maker);
    }
}

void trade_agree(struct landlord *round)
{
    trade_exchange(round, &round->offer);
    refusals_of(round)->count = 0;
    close_offer(round, NEWS_AGREED);
}

void trade_refuse(struct landlord *round)
{
    refusals_of(round)->count++;
    refusals_of(round)->last_turn = (uint16_t)round->turn_number;
    close_offer(round, NEWS_REFUSED);
}
