#include "tests/support/authority.h"

#include <stdio.h>

#include "tests/support/stored.h"
#include "tests/support/test.h"

/* `extra` is further arguments of `openssl req`, as the shell reads them. */
static struct credentials make_credentials(const char *folder, const char *name, const char *extra)
{
    struct credentials made;
    snprintf(made.cert, sizeof made.cert, "%s/%s.pem", folder, name);
    snprintf(made.key, sizeof made.key, "%s/%s.key", folder, name);
    struct buf command = {0};
    buf_printf(&command,
               "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
               " -subj '/O=%s' -out '%s' -keyout '%s' %s",
               name, made.cert, made.key, extra);
    struct child *openssl =
        child_start((struct child_options){.argv = WORDS("sh", "-c", command.data)});
    child_expect_exit(openssl, 0);
    child_free(openssl);
    buf_free(&command);
    return made;
}

struct credentials authority_new(const char *folder, const char *name)
{
    return make_credentials(folder, name, "");
}

struct credentials authority_issue(const struct credentials *authority, const char *folder,
                                   const char *name, const char *hosts)
{
    struct buf extra = {0};
    buf_printf(&extra,
               "-CA '%s' -CAkey '%s' -addext basicConstraints=CA:FALSE -addext 'subjectAltName=%s'",
               authority->cert, authority->key, hosts);
    struct credentials issued = make_credentials(folder, name, extra.data);
    buf_free(&extra);
    return issued;
}

const char *authority_demand_tls_1_3(const char *folder)
{
    static const char policy[] =
        "openssl_conf = init\n[init]\nssl_conf = ssl\n"
        "[ssl]\nsystem_default = system\n[system]\nMinProtocol = TLSv1.3\n";
    static char path[2 * SERVER_PATH_BYTES];
    snprintf(path, sizeof path, "%s/openssl.cnf", folder);
    stored_write_file(path, policy, strlen(policy));
    return path;
}
