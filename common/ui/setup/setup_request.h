/* The request that a setup leads to. */
#ifndef UI_SETUP_SETUP_REQUEST_H
#define UI_SETUP_SETUP_REQUEST_H

#include "ui/setup/setup.h"

/* Adds the members that its purpose calls for. */
void setup_request_write(const struct setup *setup, struct buf *out);

#endif
