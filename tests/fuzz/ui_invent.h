#ifndef TESTS_FUZZ_UI_INVENT_H
#define TESTS_FUZZ_UI_INVENT_H

#include "base/buf.h"
#include "base/rng.h"

/* Adds a line for ui_fuzz.c at random; its commands follow the interface's own table. */
void ui_invent(struct rng *rng, struct buf *out);

#endif
