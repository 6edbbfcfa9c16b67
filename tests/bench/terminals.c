#include "tests/bench/terminals.h"

static void answer_as_telnet(struct stream *stream, struct window window)
{
    static const char agreement[] = "\r\n"
                                    "\xff\xfd\x01" /* DO ECHO */
                                    "\xff\xfd\x03" /* DO SGA */
                                    "\xff\xfb\x1f" /* WILL NAWS */
                                    "\xff\xfb\x18" /* WILL TTYPE */
                                    "\xff\xfa\x18\0xterm-256color\xff\xf0";
    struct buf answers = {0};
    buf_add(&answers, agreement, sizeof agreement - 1);
    buf_printf(&answers, "\xff\xfa\x1f%c%c%c%c\xff\xf0", 0, window.cols, 0, window.rows);
    stream_send_bytes(stream, answers.data, answers.len);
    buf_free(&answers);
}

void terminals_await(struct guest *people, size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++)
        stream_await(&people[i].stream, text);
}

void terminals_log_in(struct guest *people, size_t count, int port, const char *source,
                      struct window window)
{
    for (size_t i = 0; i < count; i++) {
        people[i].stream = stream_connect(port, source);
        answer_as_telnet(&people[i].stream, window);
    }
    terminals_await(people, count, "\x1b[?1049h"); /* the alternate screen */
    for (size_t i = 0; i < count; i++)
        crowd_say(&people[i], "p%d\r", people[i].stream.fd);
    terminals_await(people, count, "Rooms");
}
