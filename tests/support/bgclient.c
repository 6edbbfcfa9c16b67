#include "tests/support/bgclient.h"

#include <signal.h>
#include <termios.h>

#include "tests/support/test.h"

enum { MODE_COUNT = 4096, AUTO_WRAP = 7, CURSOR_SHOWN = 25 };

/* A test run in the background would hand on ignored ones, and bgclient leaves those ignored. */
static void restore_signals(void)
{
    static const int signals[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
}

struct child *bgclient_start(struct bgclient_options options)
{
    struct buf state = {0};
    buf_printf(&state, "XDG_STATE_HOME=%s/state", options.folder);
    struct child *child = child_start((struct child_options){
        .argv = options.argv,
        .env = WORDS(state.data, "TERM=xterm", "LC_ALL=C.UTF-8", "NO_COLOR", "BGCLIENT_SHARE",
                     options.setting),
        .cols = options.on_pty ? 80 : 0,
        .rows = 24,
        .prepare = restore_signals,
    });
    buf_free(&state);
    return child;
}

struct child *bgclient_run(const char *folder, const char *const *argv, const char *input,
                           int status)
{
    struct child *child = bgclient_start((struct bgclient_options){.folder = folder, .argv = argv});
    child_send(child, input);
    child_end_input(child);
    child_expect_exit(child, status);
    return child;
}

struct child *bgclient_shell(const struct server *server, const char *command, int status)
{
    return bgclient_run(server->folder,
                        WORDS("sh", "-c", command, "sh", server->address, server->folder), "",
                        status);
}

void bgclient_expect_complaint(struct child *child, const char *complaint)
{
    child_expect_exit(child, 1);
    assert_contains(child_errors(child), complaint);
    child_free(child);
}

/* Notes one `ESC [ ? 1;2 h` or `l`, from its first digit. */
static void note_modes(const char *sequence, bool changed[MODE_COUNT])
{
    bool set = sequence[strspn(sequence, "0123456789;")] == 'h';
    char *end;
    do {
        unsigned long mode = strtoul(sequence, &end, 10);
        changed[mode % MODE_COUNT] = set != (mode == AUTO_WRAP || mode == CURSOR_SHOWN);
        sequence = end + 1;
    } while (*end == ';');
}

void assert_terminal_clean(const struct child *child)
{
    struct termios settings;
    assert_int_equal(tcgetattr(child->output.fd, &settings), 0);
    assert_int_equal(settings.c_lflag & (ICANON | ECHO | ISIG), ICANON | ECHO | ISIG);
    assert_true(settings.c_oflag & OPOST);

    bool changed[MODE_COUNT] = {0};
    for (const char *at = buf_text(&child->output.received); (at = strstr(at, "\x1b[?")); at++)
        note_modes(at + strlen("\x1b[?"), changed);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (changed[mode])
            stop_test("the terminal's mode %d was left changed", mode);
}
