/* Every limit of bgclient and bgengine, apart from those of the wire itself (proto/wire.h). */
#ifndef CLIENT_LIMITS_H
#define CLIENT_LIMITS_H

enum {
    CONNECT_WITHIN_MS = 5000, /* to each address of a name */
    NUDGE_AFTER_MS = 1000,    /* a peer that has not said hello is spoken to, to see what it is */
    HELLO_WITHIN_MS = 7000,   /* after that */

    FIRST_RETRY_MS = 250,
    LONGEST_RETRY_MS = 8000,
    STABLE_AFTER_MS = 5000, /* a connection that lasts this long ends an outage */
    SCRIPT_GIVES_UP_MS = 12000,

    INPUT_MAX_BYTES = 64 * 1024, /* typed ahead of what the interface has taken */
    LAST_OUTPUT_WITHIN_MS = 1000,
    MAX_IDENTITIES = 64, /* by server */

    ENGINE_LINE_MAX_BYTES = 64 * 1024,
    ENGINE_QUITS_WITHIN_MS = 1000, /* or it is killed */
    ENGINE_FAULTS_A_ROUND = 2,     /* the last of these resigns the round */
    LOGOUT_WITHIN_MS = 1000,
};

#endif
