#include "client/terminal/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { READ_BYTES = 4096 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* By name, since the locale that ssh passes on is often not installed here. */
static bool locale_is_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = variable(names[i]);
        if (locale[0])
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return false;
}

void console_open(struct console *console)
{
    const char *term = variable("TERM");
    bool typed = isatty(STDIN_FILENO);
    bool capable = typed && isatty(STDOUT_FILENO) && term[0] && strcmp(term, "dumb") != 0;
    *console = (struct console){
        .terminal.raw = capable,
        .terminal.ansi = capable,
        .terminal.piped = !typed,
        .terminal.color = capable && !variable("NO_COLOR")[0],
        .terminal.unicode = locale_is_utf8(),
    };
    console_measure(console);
}

void console_close(struct console *console)
{
    console_set_mode(console, CONSOLE_AS_FOUND);
    buf_free(&console->input);
    buf_free(&console->output);
}

void console_measure(struct console *console)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        console->terminal.cols = size.ws_col;
        console->terminal.rows = size.ws_row;
    }
}

static struct termios settings_for(struct termios settings, enum console_mode mode)
{
    if (mode == CONSOLE_RAW)
        cfmakeraw(&settings);
    else if (mode == CONSOLE_NO_ECHO)
        settings.c_lflag &= ~(tcflag_t)ECHO;
    return settings;
}

void console_set_mode(struct console *console, enum console_mode mode)
{
    if (mode == console->mode)
        return;
    if (console->mode == CONSOLE_AS_FOUND) {
        /* In the background this stops us until `fg`, so what we find is not the shell's mode. */
        tcdrain(STDIN_FILENO);
        if (tcgetattr(STDIN_FILENO, &console->found) != 0)
            return;
    }
    if (console->mode == CONSOLE_RAW)
        tcflush(STDIN_FILENO, TCIFLUSH); /* or a late click would be typed into the shell */
    struct termios settings = settings_for(console->found, mode);
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    console->mode = mode;
}

void console_read(struct console *console)
{
    char bytes[READ_BYTES];
    ssize_t len = read(STDIN_FILENO, bytes, sizeof bytes);
    if (len > 0)
        buf_add(&console->input, bytes, (size_t)len);
    else if (len == 0 || (errno != EINTR && errno != EAGAIN))
        console->input_ended = true;
}

bool console_write(struct console *console)
{
    if (console->output.len == 0)
        return true;
    /* The flag is shared with the shell, so it is set for this one call only. */
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(STDOUT_FILENO, console->output.data, console->output.len);
    int error = errno;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    errno = error;
    if (written < 0)
        return error == EAGAIN || error == EINTR;
    buf_consume(&console->output, (size_t)written);
    return true;
}

bool console_drain(struct console *console, int patience_ms)
{
    while (console_write(console)) {
        struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
        if (console->output.len == 0 || poll(&output, 1, patience_ms) == 0)
            return true;
    }
    return false;
}
