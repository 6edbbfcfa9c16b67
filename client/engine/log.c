#include "client/engine/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

enum { LINE_SIZE = 4096 };

PRINTF_LIKE(3, 0)
static void print(FILE *to, const char *prefix, const char *format, va_list arguments)
{
    char line[LINE_SIZE], printable[LINE_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    text_copy_printable(printable, sizeof printable, line);
    fprintf(to, "%s%s\n", prefix, printable);
    fflush(to);
}

void log_news(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stdout, "", format, arguments);
    va_end(arguments);
}

void log_trouble(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stderr, "bgengine: ", format, arguments);
    va_end(arguments);
}
