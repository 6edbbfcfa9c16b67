/* A doubly linked list whose links live inside its items, so that an item leaves it in constant
 * time. A zeroed list is empty, and a zeroed link is in no list. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

struct link {
    struct link *previous;
    struct link *next;
    void *item; /* NULL while in no list */
};

struct list {
    struct link *first;
    struct link *last;
    size_t count;
};

/* Adds `item` at the end, unless its link is in the list already. */
void list_append(struct list *list, struct link *link, void *item);
/* Does nothing if the link is in no list. */
void list_remove(struct list *list, struct link *link);

/* Adds every item of one list to the end of another, in order. */
void list_move_all(struct list *from, struct list *to);

/* The item that holds `link`; NULL for NULL. */
static inline void *list_item(const struct link *link)
{
    return link ? link->item : NULL;
}

static inline void *list_first(const struct list *list)
{
    return list_item(list->first);
}

/* Runs its body with `type *name` set to each item, whose link is called `field`. The body may
 * remove that item, and no other. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses */
#define LIST_EACH(type, name, list, field)                                                         \
    for (type *name = list_first(list), *name##_next = NULL;                                       \
         name && (name##_next = list_item(name->field.next), true); name = name##_next)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
