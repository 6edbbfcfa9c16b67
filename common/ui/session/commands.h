/* The table of commands. */
#ifndef UI_SESSION_COMMANDS_H
#define UI_SESSION_COMMANDS_H

#include "ui/session/base/state.h"

enum topic {
    TOPIC_BASICS,
    TOPIC_START,
    TOPIC_ROOM,
    TOPIC_HOST,
    TOPIC_TOURNAMENTS,
    TOPIC_TALK,
    TOPIC_HISTORY,
    TOPIC_ACCOUNT,
    TOPIC_OPERATOR,
    TOPIC_COUNT,
};

enum need {
    NEEDS_NOTHING, /* not even a connection */
    NEEDS_SERVER,
    NEEDS_LOGIN,
    NEEDS_ROOM,
    NEEDS_SETUP,
    NEEDS_PLAYBACK,
};

struct command {
    const char *word;
    /* Its words, with the optional ones in brackets. Completion knows GAME, LEVEL and NAME. */
    const char *usage;
    enum topic topic;
    enum need need;
    void (*run)(struct ui_session *session, struct said said);
    const char *help;
};

/* NULL past the last. */
const struct command *commands_at(size_t index);
/* By its word or another name for it; NULL if there is none. */
const struct command *commands_find(const char *word);
/* The one that the word is most likely a slip for; NULL if none is near. */
const struct command *commands_nearest(const struct model *model, const char *word);
/* Whether it is worth offering to this player where they are. */
bool commands_suits(const struct command *command, const struct model *model);
/* Runs it, or says why not. */
void commands_run(struct ui_session *session, const struct command *command, const char *rest,
                  bool typed);

#endif
