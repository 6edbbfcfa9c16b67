#include "tests/bench/greedy/handshakes.h"

#include <openssl/ssl.h>
#include <sys/socket.h>

#include "base/alloc.h"
#include "tests/bench/greedy/part.h"
#include "tests/support/test.h"

enum { MAX_DIALS = 100000, MAX_HELLO_BYTES = 4096 };

struct handshakes {
    struct crowd *crowd;
    struct tally *tally;
    int port;
    size_t dials, hello_len;
    char hello[MAX_HELLO_BYTES];
    struct guest callers[HAND_COUNT];
};

static void record_hello(struct handshakes *all)
{
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    SSL *client = SSL_new(context);
    SSL_set_bio(client, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    assert_int_equal(SSL_get_error(client, SSL_connect(client)), SSL_ERROR_WANT_READ);
    assert_true(BIO_read_ex(SSL_get_wbio(client), all->hello, sizeof all->hello, &all->hello_len));
    SSL_free(client);
    SSL_CTX_free(context);
}

static void dial(struct handshakes *all, struct guest *caller)
{
    all->dials++;
    caller->stream = stream_connect(all->port, NULL);
    send(caller->stream.fd, all->hello, all->hello_len, MSG_NOSIGNAL);
    crowd_enter(all->crowd, caller);
}

/* Past the rate for new connections, the server hangs up. */
static void hear_answer(struct guest *caller, struct span bytes)
{
    struct handshakes *all = caller->context;
    if (bytes.len > 0 && bytes.data[0] == SSL3_RT_HANDSHAKE)
        all->tally->served++;
    else
        all->tally->refused++;
    all->tally->is_served = all->tally->served > 0;
    crowd_disconnect(caller);
    if (all->dials < MAX_DIALS)
        dial(all, caller);
}

struct handshakes *handshakes_begin(struct crowd *crowd, int port, struct tally *tally)
{
    struct handshakes *all = alloc_zeroed(1, sizeof *all);
    all->crowd = crowd;
    all->tally = tally;
    all->port = port;
    record_hello(all);
    for (size_t i = 0; i < HAND_COUNT; i++) {
        all->callers[i] = (struct guest){.hear_bytes = hear_answer, .context = all};
        dial(all, &all->callers[i]);
    }
    return all;
}

void handshakes_end(struct handshakes *handshakes)
{
    for (size_t i = 0; i < HAND_COUNT; i++)
        crowd_disconnect(&handshakes->callers[i]);
    free(handshakes);
}
