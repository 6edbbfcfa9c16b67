/* The grammar of RFC 8259, checked without building anything; json_read's first step. */
#ifndef PROTO_JSON_CHECK_H
#define PROTO_JSON_CHECK_H

#include <stddef.h>

/* NULL if the text is exactly one object, within JSON_MAX_DEPTH and with no NUL in a string;
 * otherwise a sentence on what is wrong. */
const char *json_check(const char *text, size_t len);

#endif
