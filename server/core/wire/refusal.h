/* Why a request is turned down: a stable code, and a sentence that says what to do. */
#ifndef CORE_WIRE_REFUSAL_H
#define CORE_WIRE_REFUSAL_H

#include <stdbool.h>

#include "base/buf.h"
#include "proto/code.h"

/* Enough of a client's own text to show it which part is meant. */
enum { QUOTED_SIZE = 48 };

struct refusal {
    enum code code;
    char field[QUOTED_SIZE]; /* the field or option at fault, if it is one */
    struct buf message;
};

/* These return false, so that a check can end in `return refuse(...)`. */
PRINTF_LIKE(3, 4) bool refuse(struct refusal *refusal, enum code code, const char *format, ...);
PRINTF_LIKE(4, 5)
bool refuse_field(struct refusal *refusal, enum code code, const char *field, const char *format,
                  ...);

struct quoted {
    char text[QUOTED_SIZE];
};

/* A client's text, cut short and made printable. */
struct quoted refusal_quote(const char *text);

#endif
