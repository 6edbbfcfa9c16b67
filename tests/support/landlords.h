/* Setting up and playing positions of Landlord. */
#ifndef TESTS_SUPPORT_LANDLORDS_H
#define TESTS_SUPPORT_LANDLORDS_H

#include "games/landlord/landlord.h"

enum { RED, BLUE, GREEN, YELLOW, FIRST_CASH = LANDLORD_FIRST_CASH };

/* The first position, under options such as "players=3". */
struct landlord landlords_start(const char *options);
/* The square with that word. */
int landlords_square(const char *word);
struct landlord_deed *landlords_deed(struct landlord *round, const char *word);

/* These three set a position up, for free. Deeds are words with spaces between them. */
void landlords_grant(struct landlord *round, int side, const char *deeds);
void landlords_build(struct landlord *round, const char *deeds, int houses);
void landlords_place(struct landlord *round, int side, const char *word);

/* As moves_play. */
void landlords_play(struct landlord *round, const char *moves);
/* The side whose turn it is rolls 1 and 2 from three squares before this one. */
void landlords_land_on(struct landlord *round, const char *word);

/* Each of these fails the test unless things are as it says. */
void landlords_expect_legal(const struct landlord *round, const char *moves);
void landlords_expect_refused(const struct landlord *round, const char *typed,
                              const char *part_of_reason);
/* All the notes, with a space between them. */
void landlords_expect_notes(const struct landlord *round, const char *notes);

#endif
