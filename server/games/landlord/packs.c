#include "games/landlord/packs.h"

#include "games/landlord/town.h"

enum { BANDSTAND = 10, CIDER_HILL = 12, ELM_CRESCENT = 24, GRAND_ARCADE = 38 };

const char *const pack_titles[PACK_COUNT] = {"Rumour", "Letter"};

/* No card leads to another card's square, so one roll never has more news than a view has notes. */
const struct event_card pack_cards[PACK_COUNT][PACK_SIZE] = {
    [PACK_RUMOURS] =
        {
            {"circus", "A circus is at the Town Gate.", EFFECT_ADVANCE, TOWN_GATE},
            {"cider", "The first pressing is free on Cider Hill.", EFFECT_ADVANCE, CIDER_HILL},
            {"duchess", "A duchess is moving into Elm Crescent.", EFFECT_ADVANCE, ELM_CRESCENT},
            {"silk", "Silk is going cheap in the Grand Arcade.", EFFECT_ADVANCE, GRAND_ARCADE},
            {"whale", "A whale has been seen from the next ferry.", EFFECT_NEXT_FERRY, 0},
            {"hat", "Your hat was found four squares back.", EFFECT_RETREAT, 4},
            {"smuggler", "They say that you smuggle brandy.", EFFECT_ARREST, 0},
            {"judge", "The judge is your cousin. Keep this writ.", EFFECT_WRIT, 0},
            {"rot", "There is dry rot in every house of yours.", EFFECT_REPAIRS, 30},
            {"ghost", "People will pay to see your ghost.", EFFECT_GAIN, 90},
            {"gold", "That gold mine was only a hole.", EFFECT_PAY, 80},
            {"miser", "They call you a miser. Prove them wrong.", EFFECT_ALMS, 60},
        },
    [PACK_LETTERS] =
        {
            {"cargo", "Your cargo of pepper has come in.", EFFECT_GAIN, 160},
            {"memoirs", "A printer wants your memoirs.", EFFECT_GAIN, 110},
            {"lodger", "An old lodger settles up at last.", EFFECT_GAIN, 70},
            {"marrow", "Your marrow was the largest at the fair.", EFFECT_GAIN, 30},
            {"ball", "Every rival wants a ticket to your ball.", EFFECT_COLLECT, 25},
            {"concert", "You are asked to sing at the Bandstand.", EFFECT_ADVANCE, BANDSTAND},
            {"mayor", "The mayor owes you a favour. Keep this writ.", EFFECT_WRIT, 0},
            {"summons", "You ignored three summonses.", EFFECT_ARREST, 0},
            {"sweep", "The sweep has done all your chimneys.", EFFECT_REPAIRS, 20},
            {"goat", "Your goat has eaten the vicar's roses.", EFFECT_PAY, 35},
            {"tailor", "Your tailor will wait no longer.", EFFECT_PAY, 70},
            {"flood", "The river is in your cellar.", EFFECT_PAY, 110},
        },
};
