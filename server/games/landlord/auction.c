#include "games/landlord/auction.h"

#include "games/landlord/bank.h"
#include "games/landlord/moves.h"

static void tell(struct landlord *round, enum news_kind kind)
{
    landlord_tell(round, (struct landlord_news){kind, round->auction.bidder,
                                                .square = landlord_here(round),
                                                .sum = round->auction.price});
}

static bool can_outbid(const struct landlord *round, int side)
{
    return side != round->auction.leader && round->auction.bids_left[side] > 0 &&
           round->sides[side].cash >= landlord_least_bid(round);
}

static void close_auction(struct landlord *round)
{
    if (round->auction.leader == SIDE_NONE) {
        tell(round, NEWS_UNSOLD);
        round->phase = PHASE_SETTLED;
    } else {
        bank_sell_deed(round, round->auction.leader, round->auction.price);
    }
}

static void call_next_bidder(struct landlord *round)
{
    for (int step = 1; step <= round->circle.sides; step++) {
        int side = (round->auction.bidder + step) % round->circle.sides;
        if (can_outbid(round, side)) {
            round->auction.bidder = side;
            return;
        }
    }
    close_auction(round);
}

void auction_open(struct landlord *round)
{
    round->phase = PHASE_AUCTION;
    round->auction = (struct landlord_auction){.bidder = round->circle.turn, .leader = SIDE_NONE};
    for (int side = 0; side < round->circle.sides; side++)
        if (circle_is_playing(&round->circle, side))
            round->auction.bids_left[side] = LANDLORD_BIDS;
    tell(round, NEWS_AUCTION);
    call_next_bidder(round);
}

void auction_bid(struct landlord *round, int sum)
{
    struct landlord_auction *auction = &round->auction;
    auction->leader = auction->bidder;
    auction->price = sum;
    auction->bids_left[auction->bidder]--;
    tell(round, NEWS_BID);
    call_next_bidder(round);
}

void auction_pass(struct landlord *round)
{
    round->auction.bids_left[round->auction.bidder] = 0;
    tell(round, NEWS_PASSED);
    call_next_bidder(round);
}
