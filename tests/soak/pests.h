/* A fixed number of ill-mannered clients, on a thread of their own. They reach 127.0.0.1 from other
 * loopback addresses, and each is replaced when its life ends or the server drops it. */
#ifndef TESTS_SOAK_PESTS_H
#define TESTS_SOAK_PESTS_H

struct pests;

struct pests *pests_start(int port);
/* Those that connect from now on watch this room, and talk in it. */
void pests_point_at(struct pests *pests, const char *room);
/* Closes them all and prints what each kind did. The test fails if a kind never connected. */
void pests_stop(struct pests *pests);

#endif
