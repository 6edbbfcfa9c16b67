/* Programs from outside the project, which a machine may lack. */
#ifndef TESTS_SUPPORT_TOOL_H
#define TESTS_SUPPORT_TOOL_H

/* Skips the test, saying why, unless that program is on the PATH. A skip cleans nothing up, so this
 * comes first in a test. */
void tool_require(const char *program);

#endif
