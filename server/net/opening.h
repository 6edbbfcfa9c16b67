/* Tells a program from a person by the first byte after any byte-order mark and spaces. A zeroed
 * one is ready. */
#ifndef NET_OPENING_H
#define NET_OPENING_H

#include "proto/framer.h"

enum speaker { SPEAKER_UNKNOWN, SPEAKER_PROGRAM, SPEAKER_PERSON };

struct opening {
    uint32_t skipped;    /* bytes */
    uint32_t mark_bytes; /* of those, how many could be a byte-order mark */
};

/* Skips the front of `input`, and stops at the byte that decides. */
enum speaker opening_read(struct opening *opening, struct span *input);
/* What was skipped as the start of a byte-order mark, and turned out to be a person's text. */
struct span opening_mistaken(const struct opening *opening);

/* Whether a line, without its end, is the first of an HTTP request. */
bool opening_is_http(struct span line);

#endif
