/* Landlord's two packs of event cards. */
#ifndef GAMES_LANDLORD_PACKS_H
#define GAMES_LANDLORD_PACKS_H

enum pack { PACK_RUMOURS, PACK_LETTERS, PACK_COUNT };

enum { PACK_SIZE = 12 };

enum effect {
    EFFECT_GAIN,       /* from the bank */
    EFFECT_PAY,        /* to the bank */
    EFFECT_REPAIRS,    /* to the bank, for each house */
    EFFECT_ALMS,       /* to the rival who is worth least */
    EFFECT_COLLECT,    /* from each rival, as far as its cash goes */
    EFFECT_ADVANCE,    /* clockwise to a square */
    EFFECT_NEXT_FERRY, /* clockwise too */
    EFFECT_RETREAT,    /* by some squares */
    EFFECT_ARREST,
    EFFECT_WRIT, /* kept until it is used to leave jail */
};

struct event_card {
    const char *word; /* the text of chance's move */
    const char *story;
    enum effect effect;
    int number; /* the sum, the square or the distance */
};

extern const char *const pack_titles[PACK_COUNT];
extern const struct event_card pack_cards[PACK_COUNT][PACK_SIZE];

#endif
