#include "daemon/log.h"

#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/map.h"
#include "base/text.h"
#include "daemon/limits.h"
#include "net/transport/alarm.h"
#include "proto/json_write.h"

/* A pipe that has any room takes PIPE_BUF bytes whole. A value can grow sixfold when escaped. */
enum { VALUE_MAX_BYTES = 512, LINE_MAX_BYTES = PIPE_BUF, EVENT_SIZE = 32 };

const char *const log_level_names[] = {"debug", "info", "warn", "error", NULL};

struct log {
    int fd;
    enum log_level lowest;
    pthread_mutex_t lock;
    uint64_t dropped, reported;
    struct map paces; /* by event */
};

struct pace {
    char event[EVENT_SIZE];
    struct bucket bucket;
};

struct log *log_new(int fd, enum log_level lowest)
{
    struct log *log = alloc_zeroed(1, sizeof *log);
    *log = (struct log){.fd = fd, .lowest = lowest};
    pthread_mutex_init(&log->lock, NULL);
    return log;
}

void log_free(struct log *log)
{
    pthread_mutex_destroy(&log->lock);
    map_free_values(&log->paces);
    free(log);
}

static bool needs_quotes(const char *value, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        if (value[i] <= ' ' || value[i] > '~' || strchr("\"\\=", value[i]))
            return true;
    }
    return len == 0;
}

static void add_field(struct buf *line, const char *name, const char *value)
{
    size_t len = strnlen(value, VALUE_MAX_BYTES), before = line->len;
    if (needs_quotes(value, len)) {
        struct buf quoted = {0};
        json_bytes(&quoted, NULL, value, len);
        buf_printf(line, " %s=%s", name, quoted.data);
        buf_free(&quoted);
    } else {
        buf_printf(line, " %s=%.*s", name, (int)len, value);
    }
    if (line->len >= LINE_MAX_BYTES)
        buf_truncate(line, before);
}

static void add_time(struct buf *line)
{
    struct timespec now;
    struct tm utc;
    char text[sizeof "2000-01-01T00:00:00"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    buf_printf(line, "time=%s.%03ldZ", text, now.tv_nsec / 1000000);
}

/* O_NONBLOCK is no use here: it would also be set for whoever shares the descriptor. */
static bool try_line(int fd, enum log_level level, const char *event, const char *const *fields)
{
    struct pollfd watched = {.fd = fd, .events = POLLOUT};
    if (poll(&watched, 1, 0) != 1 || !(watched.revents & POLLOUT))
        return false;
    struct buf line = {0};
    add_time(&line);
    add_field(&line, "level", log_level_names[level]);
    add_field(&line, "event", event);
    for (; fields && fields[0]; fields += 2)
        add_field(&line, fields[0], fields[1]);
    buf_add_char(&line, '\n');
    bool written = write(fd, line.data, line.len) == (ssize_t)line.len;
    buf_free(&line);
    return written;
}

static void report_dropped(struct log *log)
{
    char count[sizeof "18446744073709551615"];
    snprintf(count, sizeof count, "%llu", (unsigned long long)(log->dropped - log->reported));
    if (try_line(log->fd, LOG_LEVEL_WARN, "log_dropped", LOG_FIELDS("lines", count)))
        log->reported = log->dropped;
}

/* Strangers can cause some events at will, and must neither fill the disk nor drown the others. */
static bool is_within_rate(struct log *log, const char *event)
{
    struct pace fresh = {0};
    text_copy(fresh.event, sizeof fresh.event, event);
    struct pace *pace = map_get(&log->paces, fresh.event);
    if (!pace) {
        pace = alloc_copy(&fresh, sizeof fresh);
        map_put(&log->paces, pace->event, pace);
    }
    return bucket_take(&pace->bucket, LOG_RATE, clock_ms());
}

void log_write(struct log *log, enum log_level level, const char *event, const char *const *fields)
{
    if (level < log->lowest)
        return;
    pthread_mutex_lock(&log->lock);
    bool wanted = log->lowest == LOG_LEVEL_DEBUG || is_within_rate(log, event);
    if (wanted && log->dropped > log->reported)
        report_dropped(log);
    if (!wanted || !try_line(log->fd, level, event, fields))
        log->dropped++;
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped(struct log *log)
{
    pthread_mutex_lock(&log->lock);
    uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->lock);
    return dropped;
}
