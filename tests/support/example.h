/* Runs a conversation in the form of protocol.md's examples. `NAME>` sends a request, `NAME<`
 * awaits a message that has at least what is shown, and "$WORD" is a value that the server chooses.
 */
#ifndef TESTS_SUPPORT_EXAMPLE_H
#define TESTS_SUPPORT_EXAMPLE_H

#include "base/map.h"

/* `shapes`, unless NULL, gains the shapes (shape.h) of all that was received. */
void example_run(int port, char *lines, struct map *shapes);
/* Runs each `example` block of a page, and returns how many there were. */
size_t example_run_page(int port, const char *path, struct map *shapes);

#endif
