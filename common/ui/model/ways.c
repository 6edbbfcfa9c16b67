#include "ui/model/ways.h"
#include "base/util.h"

const struct way *ways_at(size_t index)
{
    static const struct way ways[] = {
        {"With friends", "open a room, and give them its code", "create"},
        {"The computer", "at a strength that suits you", "computer"},
        {"At this keyboard", "taking turns, also in teams", "local"},
        {"With anyone", "be paired with whoever wants the same", "seek"},
        {"Rules", "how it is played", "rules"},
    };
    return index < COUNT_OF(ways) ? &ways[index] : NULL;
}
