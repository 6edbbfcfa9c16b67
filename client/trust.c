#include "client/trust.h"

#include <errno.h>
#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>
#include <unistd.h>

static bool load_authorities(SSL_CTX *trust, const char *ca_file, struct buf *why)
{
    if (!ca_file) {
        SSL_CTX_set_default_verify_paths(trust); /* with none, every certificate is refused */
        return true;
    }
    if (access(ca_file, R_OK) != 0)
        buf_printf(why, "Cannot read %s: %s.", ca_file, strerror(errno));
    else if (!SSL_CTX_load_verify_locations(trust, ca_file, NULL))
        buf_printf(why, "%s holds no certificate in PEM form.", ca_file);
    else
        return true;
    return false;
}

SSL_CTX *trust_load(const char *ca_file, struct buf *why)
{
    SSL_CTX *trust = SSL_CTX_new(TLS_client_method());
    if (!trust) {
        buf_add_text(why, "OpenSSL cannot start; check its configuration.");
        return NULL;
    }
    if (SSL_CTX_get_min_proto_version(trust) < TLS1_2_VERSION)
        SSL_CTX_set_min_proto_version(trust, TLS1_2_VERSION);
    SSL_CTX_set_options(trust, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_verify(trust, SSL_VERIFY_PEER, NULL);
    if (load_authorities(trust, ca_file, why))
        return trust;
    SSL_CTX_free(trust);
    return NULL;
}

static bool expect_host(SSL *ssl, const char *host)
{
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host))
        return true;
    char name[TLSEXT_MAXLEN_host_name + 1]; /* a copy, as OpenSSL's macro casts const away */
    snprintf(name, sizeof name, "%s", host);
    SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return SSL_set1_host(ssl, name) && SSL_set_tlsext_host_name(ssl, name);
}

struct bufferevent *trust_connect(SSL_CTX *trust, struct event_base *base, int socket,
                                  const char *host)
{
    SSL *ssl = SSL_new(trust);
    if (!ssl || !expect_host(ssl, host)) {
        SSL_free(ssl);
        return NULL;
    }
    return bufferevent_openssl_socket_new(base, socket, ssl, BUFFEREVENT_SSL_CONNECTING,
                                          BEV_OPT_CLOSE_ON_FREE);
}

static const char *certificate_advice(long verdict)
{
    switch (verdict) {
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
        return " If it has a private authority, give that with --ca FILE.";
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
        return " Connect by the name that the certificate is for.";
    default:
        return "";
    }
}

/* libevent mixes SSL_get_error's codes, which belong to no library, in with OpenSSL's queue. */
static unsigned long first_protocol_error(struct bufferevent *stream)
{
    unsigned long first = 0;
    for (unsigned long error; (error = bufferevent_get_openssl_error(stream)) != 0;)
        if (ERR_GET_LIB(error) == ERR_LIB_SSL)
            first = error;
    return first;
}

bool trust_explain(struct bufferevent *stream, struct buf *why)
{
    SSL *ssl = bufferevent_openssl_get_ssl(stream);
    long verdict = SSL_get_verify_result(ssl);
    unsigned long error = first_protocol_error(stream);
    int reason = ERR_GET_REASON(error);
    if (verdict != X509_V_OK)
        buf_printf(why, "has a certificate that cannot be trusted: %s.%s",
                   X509_verify_cert_error_string(verdict), certificate_advice(verdict));
    else if (error == 0 || reason == SSL_R_UNEXPECTED_EOF_WHILE_READING)
        return false;
    else if (reason == SSL_R_WRONG_VERSION_NUMBER || reason == SSL_R_PACKET_LENGTH_TOO_LONG)
        buf_add_text(why, "does not speak TLS. Give the server's TLS port, or leave out --tls.");
    else
        buf_printf(why, "cannot agree on TLS %s or later: %s.",
                   SSL_get_min_proto_version(ssl) > TLS1_2_VERSION ? "1.3" : "1.2",
                   ERR_reason_error_string(error));
    return true;
}
