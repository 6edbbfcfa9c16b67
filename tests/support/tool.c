#include "tests/support/tool.h"

#include "tests/support/child.h"
#include "tests/support/test.h"

void tool_require(const char *program)
{
    struct child *shell = child_start(
        (struct child_options){.argv = WORDS("/bin/sh", "-c", "command -v \"$0\"", program)});
    bool found = child_wait(shell) == 0;
    child_free(shell);
    if (!found)
        skip_test("%s is not installed.", program);
}
