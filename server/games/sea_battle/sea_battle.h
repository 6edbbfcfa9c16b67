/* The state of a sea battle, shared by its rules, its view and the expert's search. */
#ifndef GAMES_SEA_BATTLE_SEA_BATTLE_H
#define GAMES_SEA_BATTLE_SEA_BATTLE_H

#include "games/sea_battle/fleet.h"

enum { SEA_RED, SEA_BLUE };

/* A move is a cell to fire at; while ships are placed it is a berth for the next, or this. */
enum { SEA_RANDOM = SEA_BERTHS };

enum sea_phase {
    SEA_PLACING,
    SEA_SCATTERING, /* chance places the rest of a fleet */
    SEA_FIRING,
    SEA_OVER,
};

enum { SEA_NO_SHOT = UINT8_MAX };

struct sea_battle {
    struct fleet fleets[2]; /* by side */
    uint8_t phase;          /* enum sea_phase */
    uint8_t turn;
    uint8_t last_shot; /* by the side that does not have the turn, or SEA_NO_SHOT */
};

extern const struct game sea_battle_game;

/* Such as "c3". */
void sea_cell_text(int cell, char text[MOVE_TEXT_SIZE]);

#endif
