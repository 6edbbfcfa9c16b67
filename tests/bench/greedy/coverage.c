#include "tests/bench/greedy/coverage.h"

#include "core/requests/table.h"
#include "tests/support/test.h"

static bool begins_with_word(const char *text, const char *word)
{
    size_t len = strcspn(text, "+- ");
    return len == strlen(word) && strncmp(text, word, len) == 0;
}

bool coverage_has_word(const char *text, const char *word)
{
    for (const char *at = text; *at; at++)
        if ((at == text || strchr("+- ", at[-1])) && begins_with_word(at, word))
            return true;
    return false;
}

bool coverage_stands_for(const struct entry *entry, const char *request)
{
    for (size_t i = 0; i < PART_MAX_LINES && entry->load.lines[i]; i++)
        if (begins_with_word(entry->load.lines[i], request))
            return coverage_has_word(entry->name, request);
    return false;
}

static bool has_entry(const char *request)
{
    for (size_t i = 0; entries_at(i); i++)
        if (coverage_stands_for(entries_at(i), request))
            return true;
    return false;
}

void coverage_require_all(void)
{
    for (size_t i = 0; request_at(request_table, i); i++)
        if (!has_entry(request_at(request_table, i)->name))
            stop_test("the request \"%s\" needs an entry in tests/bench/greedy/entries.c",
                      request_at(request_table, i)->name);
}
