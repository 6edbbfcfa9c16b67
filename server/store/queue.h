/* Lists as queues between threads. */
#ifndef STORE_QUEUE_H
#define STORE_QUEUE_H

#include "base/list.h"

/* Adds every item of one list to the end of another, in order. */
static inline void queue_move_all(struct list *from, struct list *to)
{
    while (from->first) {
        struct link *link = from->first;
        void *item = link->item;
        list_remove(from, link);
        list_append(to, link, item);
    }
}

#endif
