/* A protocol that engines speak, as text in and text out. What is written ends with a newline. */
#ifndef CLIENT_ENGINE_DIALECT_H
#define CLIENT_ENGINE_DIALECT_H

#include "base/buf.h"
#include "client/engine/turn.h"

enum { REMARK_TEXT_SIZE = 200 };

enum remark_kind {
    REMARK_NONE,       /* a banner, a report on its search, an empty line */
    REMARK_NAME,       /* `text` is what it calls itself */
    REMARK_OPTION,     /* `text` names one that it has */
    REMARK_INTRODUCED, /* it has said all about itself */
    REMARK_READY,
    REMARK_MOVE,  /* `text` is in the server's spelling, if it looks like a move at all */
    REMARK_ERROR, /* `text` is the line */
};

/* One line of an engine's, understood. */
struct remark {
    enum remark_kind kind;
    char text[REMARK_TEXT_SIZE]; /* printable */
    int64_t min, max;            /* of an option that is a number; otherwise both are 0 */
};

struct dialect {
    const char *name;
    const char *game; /* the one that its engines play */

    const char *greeting; /* answered by REMARK_INTRODUCED; NULL if the settings come first */
    const char *stop;     /* asks for the move now; NULL if nothing does */
    const char *farewell;
    /* For engines that drop what they are sent just after a move: a question to repeat until
     * REMARK_NAME shows that they listen again. Otherwise NULL. */
    const char *probe;
    bool lists_options; /* so one that is not listed is a mistake */

    struct remark (*read)(const char *line);
    /* `settings` are texts of the form NAME=VALUE. Answered by REMARK_READY, as the next is. */
    void (*write_settings)(const struct vec *settings, struct buf *out);
    void (*write_new_round)(const struct turn *turn, struct buf *out);
    /* Answered by REMARK_MOVE. With `follows`, the engine knows all but the last move. */
    void (*write_turn)(const struct turn *turn, bool follows, struct buf *out);
};

extern const struct dialect uci_dialect, gomocup_dialect;

/* For the dialects' readers. */

/* If the next word of `*line` is `word`, in any letter case, moves on to the one after it. */
bool dialect_take_word(const char **line, const char *word);
/* A remark whose text is the first `len` bytes, without the spaces at their end. */
struct remark dialect_remark(enum remark_kind kind, const char *text, size_t len);

/* The length of NAME in a setting. */
static inline int dialect_name_len(const char *setting)
{
    return (int)strcspn(setting, "=");
}

static inline const char *dialect_value(const char *setting)
{
    return setting + dialect_name_len(setting) + 1;
}

#define DIALECT_SPACES " \t\r"

#endif
