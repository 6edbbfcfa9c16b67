#include "net/transport/certificate.h"

#include <openssl/err.h>
#include <stdbool.h>

static bool refuse(const char *what, const char *file, struct buf *why)
{
    unsigned long error = ERR_peek_error();
    const char *cause = ERR_GET_LIB(error) == ERR_LIB_SYS ? strerror(ERR_GET_REASON(error))
                                                          : ERR_reason_error_string(error);
    buf_printf(why, "cannot use the TLS %s %s: %s", what, file, cause ? cause : "unknown error");
    ERR_clear_error();
    return false;
}

static bool read_files(SSL_CTX *context, const char *chain_file, const char *key_file,
                       struct buf *why)
{
    /* An empty passphrase, or OpenSSL would stop the loop to ask for one. */
    char passphrase[] = "";
    SSL_CTX_set_default_passwd_cb_userdata(context, passphrase);
    bool usable = true;
    if (SSL_CTX_use_certificate_chain_file(context, chain_file) != 1)
        usable = refuse("certificate", chain_file, why);
    else if (SSL_CTX_use_PrivateKey_file(context, key_file, SSL_FILETYPE_PEM) != 1 ||
             SSL_CTX_check_private_key(context) != 1)
        usable = refuse("key", key_file, why);
    SSL_CTX_set_default_passwd_cb_userdata(context, NULL);
    return usable;
}

SSL_CTX *certificate_load(const char *chain_file, const char *key_file, struct buf *why)
{
    ERR_clear_error();
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    if (!context) {
        refuse("certificate", chain_file, why);
        return NULL;
    }
    if (SSL_CTX_get_min_proto_version(context) < TLS1_2_VERSION) /* the system may ask for more */
        SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    if (read_files(context, chain_file, key_file, why))
        return context;
    SSL_CTX_free(context);
    return NULL;
}
