#include "games/landlord/bank.h"

void bank_transfer(struct landlord *round, int from, int to, int sum)
{
    if (from != LANDLORD_BANK)
        round->sides[from].cash -= sum;
    if (to != LANDLORD_BANK)
        round->sides[to].cash += sum;
}

static void charge_owner(struct landlord *round, enum news_kind kind, int square, int sum)
{
    int owner = round->deeds[square].owner;
    bank_transfer(round, owner, LANDLORD_BANK, sum);
    landlord_tell(round, (struct landlord_news){kind, owner, .square = square, .sum = sum});
}

static void pay_owner(struct landlord *round, enum news_kind kind, int square, int sum)
{
    int owner = round->deeds[square].owner;
    bank_transfer(round, LANDLORD_BANK, owner, sum);
    landlord_tell(round, (struct landlord_news){kind, owner, .square = square, .sum = sum});
}

void bank_sell_deed(struct landlord *round, int side, int price)
{
    int square = landlord_here(round);
    round->deeds[square].owner = (int16_t)side;
    charge_owner(round, NEWS_BOUGHT, square, price);
    round->phase = PHASE_SETTLED;
}

void bank_build(struct landlord *round, int square)
{
    round->deeds[square].houses++;
    charge_owner(round, NEWS_BUILT, square, town_house_cost(square));
}

void bank_buy_house_back(struct landlord *round, int square)
{
    round->deeds[square].houses--;
    pay_owner(round, NEWS_SOLD, square, town_house_refund(square));
}

void bank_mortgage(struct landlord *round, int square)
{
    round->deeds[square].mortgaged = true;
    pay_owner(round, NEWS_MORTGAGED, square, town_loan(square));
}

void bank_redeem(struct landlord *round, int square)
{
    round->deeds[square].mortgaged = false;
    charge_owner(round, NEWS_REDEEMED, square, town_redemption(square));
}

void bank_wind_up(struct landlord *round, int side, int heir)
{
    for (int square = 0; square < TOWN_SQUARES; square++) {
        struct landlord_deed *deed = &round->deeds[square];
        if (deed->owner != side)
            continue;
        bank_transfer(round, LANDLORD_BANK, side, deed->houses * town_house_refund(square));
        *deed = (struct landlord_deed){
            .owner = (int16_t)heir,
            .mortgaged = deed->mortgaged && heir != LANDLORD_BANK,
        };
    }
    bank_transfer(round, side, heir, round->sides[side].cash);
}
