/* The cheapest way to pair off an even number of vertices, any two of which may be paired. */
#ifndef CORE_TOURNAMENTS_BLOSSOM_H
#define CORE_TOURNAMENTS_BLOSSOM_H

#include <stddef.h>
#include <stdint.h>

/* `costs` is a symmetric matrix by rows, none negative, and the cheapest total must be below 2^61.
 * It writes each vertex's partner, in time of the order of the cube of `count`. */
void blossom_match(const int64_t *costs, size_t count, size_t *partners);

#endif
