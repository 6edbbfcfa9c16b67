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
enum speaker speaker_identify(struct preamble *preamble, struct span *input);
/* What was skipped as the start of a byte-order mark, and turned out to be a person's text. */
struct span speaker_mistaken(const struct preamble *preamble);

/* Whether a line, without its end, is the first of an HTTP request. */
bool speaker_is_http(struct span line);

#endif
