/* The files of client/web/, which packaging/embed-page writes as C when the server is built. */
#ifndef NET_WEB_PAGE_FILES_H
#define NET_WEB_PAGE_FILES_H

#include <stddef.h>

struct page_bytes {
    const unsigned char *data;
    size_t len;
};

struct page_file {
    const char *path; /* from its first slash */
    const char *type;
    const char *tag; /* its ETag, which changes when the content does */
    struct page_bytes plain, gzipped;
};

/* Ends with one that has no path. */
extern const struct page_file page_files[];

#endif
