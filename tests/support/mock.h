/* A listener on a free port of 127.0.0.1, through which a test plays the server's part. */
#ifndef TESTS_SUPPORT_MOCK_H
#define TESTS_SUPPORT_MOCK_H

#include "tests/support/stream.h"

#define MOCK_HELLO "{\"type\":\"hello\",\"protocol\":1,\"text\":\"Welcome!\"}\n"

struct mock {
    int socket;
    uint16_t port;
    char address[sizeof "127.0.0.1:65535"];
};

struct mock mock_listen(void);
/* One that holds its port and refuses every connection. */
struct mock mock_refuse(void);
void mock_close(struct mock *mock);

/* Waits for the next connection. */
struct stream mock_accept(const struct mock *mock);
/* Whether a connection is waiting now. */
bool mock_has_caller(const struct mock *mock);

#endif
