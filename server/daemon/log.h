/* One line for each event, as `time=... level=info event=name key=value key="some text"`. Any
 * thread may write. When the reader falls behind, or an event passes LOG_RATE in a log that is not
 * for debugging, lines are dropped and counted, and nobody waits. */
#ifndef DAEMON_LOG_H
#define DAEMON_LOG_H

#include "core/api/core.h"
#include "daemon/limits.h"

/* By level, and then NULL. */
extern const char *const log_level_names[];

/* The names and values of an event, by turns. */
#define LOG_FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct log;

struct log *log_new(int fd, enum log_level lowest);
void log_free(struct log *log);

/* Values may be anyone's text. `fields` may be NULL. */
void log_write(struct log *log, enum log_level level, const char *event, const char *const *fields);
uint64_t log_dropped(struct log *log);

#endif
