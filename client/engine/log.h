/* What bgengine tells its user, a line at a time. A line may quote the server or the engine, so it
 * is made printable and cut to a sane length. */
#ifndef CLIENT_ENGINE_LOG_H
#define CLIENT_ENGINE_LOG_H

#include "base/util.h"

/* To standard output. */
PRINTF_LIKE(1, 2) void log_news(const char *format, ...);
/* To standard error. */
PRINTF_LIKE(1, 2) void log_trouble(const char *format, ...);

#endif
