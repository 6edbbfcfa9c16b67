/* The grammar of RFC 8259, checked without building anything; json_read's first step. */
#ifndef PROTO_JSON_CHECK_H
#define PROTO_JSON_CHECK_H

#include <stdbool.h>
#include <stddef.h>

/* Whether a byte stands for itself in a string, and needs no closer look. */
static inline bool json_is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* NULL if the text is exactly one object, within JSON_MAX_DEPTH and with no NUL in a string;
 * otherwise a sentence on what is wrong. */
const char *json_check(const char *text, size_t len);

#endif
