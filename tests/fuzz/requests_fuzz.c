/* Requests, through the real core and database. The input is a script: see script.h. */
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/script.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return mutate_lines(data, size, max_size, seed, script_invent);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = script_begin();
    script_log_in(&script);
    for (struct span input = fuzz_span(data, size); input.len > 0;)
        script_step(&script, fuzz_take_until(&input, '\n'));
    script_end(&script);
    return 0;
}
