#include "tests/support/page.h"

#include "base/alloc.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

#define FENCE "```"

struct vec page_lines(const char *path)
{
    struct buf page = {0};
    struct vec lines = {0};
    stored_read_file(path, &page);
    for (char *rest = page.data; rest && *rest;)
        vec_push(&lines, alloc_text(strsep(&rest, "\n")));
    buf_free(&page);
    if (lines.count == 0)
        stop_test("%s is empty", path);
    return lines;
}

struct vec page_blocks(const char *path, const char *language)
{
    struct buf page = {0}, opening = {0};
    struct vec blocks = {0};
    stored_read_file(path, &page);
    buf_printf(&opening, FENCE "%s\n", language);
    for (char *at = page.data; at && (at = strstr(at, opening.data));) {
        char *end = strstr(at, "\n" FENCE);
        if (!end)
            stop_test("a block of %s is not closed", path);
        *end = '\0';
        vec_push(&blocks, alloc_text(at + opening.len));
        at = end + 1;
    }
    buf_free(&page);
    buf_free(&opening);
    if (blocks.count == 0)
        stop_test("%s has no %s block", path, language);
    return blocks;
}
