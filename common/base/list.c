#include "base/list.h"

void list_append(struct list *list, struct link *link, void *item)
{
    if (link->item)
        return;
    *link = (struct link){.previous = list->last, .item = item};
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
    list->count++;
}

void list_remove(struct list *list, struct link *link)
{
    if (!link->item)
        return;
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
    *link = (struct link){0};
    list->count--;
}

void list_move_all(struct list *from, struct list *to)
{
    while (from->first) {
        struct link *link = from->first;
        void *item = link->item;
        list_remove(from, link);
        list_append(to, link, item);
    }
}
