/* Tells a program from a person by the first byte after any byte-order mark and spaces. A zeroed
 * one is ready. */
#ifndef NET_DETECT_H
#define NET_DETECT_H

#include "proto/framer.h"

enum speaker { SPEAKER_UNKNOWN, SPEAKER_PROGRAM, SPEAKER_PERSON };

struct preamble {
    uint32_t skipped;    /* bytes */
    uint32_t mark_bytes; /* of those, how many could be a byte-order mark */
};

/* Skips the front of `input`, and stops at the byte that decides. */
enum speaker detect_speaker(struct preamble *preamble, struct span *input);
/* What was skipped as the start of a byte-order mark, and turned out to be a person's text. */
struct span detect_mistaken_mark(const struct preamble *preamble);

#endif
