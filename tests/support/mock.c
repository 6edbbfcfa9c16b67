#include "tests/support/mock.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/test.h"

enum { BACKLOG = 16 };

struct mock mock_refuse(void)
{
    struct mock mock = {.socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (mock.socket < 0 || bind(mock.socket, (struct sockaddr *)&address, size) != 0 ||
        getsockname(mock.socket, (struct sockaddr *)&address, &size) != 0)
        stop_test("no free port");
    mock.port = ntohs(address.sin_port);
    snprintf(mock.address, sizeof mock.address, "127.0.0.1:%u", mock.port);
    return mock;
}

struct mock mock_listen(void)
{
    struct mock mock = mock_refuse();
    assert_int_equal(listen(mock.socket, BACKLOG), 0);
    return mock;
}

void mock_close(struct mock *mock)
{
    close(mock->socket);
    mock->socket = -1;
}

static bool caller_comes(const struct mock *mock, int within_ms)
{
    return poll(&(struct pollfd){.fd = mock->socket, .events = POLLIN}, 1, within_ms) == 1;
}

struct stream mock_accept(const struct mock *mock)
{
    if (!caller_comes(mock, PATIENCE_MS))
        stop_test("nobody connected");
    return (struct stream){.fd = accept4(mock->socket, NULL, NULL, SOCK_CLOEXEC)};
}

bool mock_has_caller(const struct mock *mock)
{
    return caller_comes(mock, 0);
}
