/* Reading the parts of a document that tests run. */
#ifndef TESTS_SUPPORT_PAGE_H
#define TESTS_SUPPORT_PAGE_H

#include "base/vec.h"

/* Both give strings for vec_free_items, and fail the test if there are none. */
struct vec page_lines(const char *path);
/* The text of each block of Markdown that is fenced as `language`. */
struct vec page_blocks(const char *path, const char *language);

#endif
