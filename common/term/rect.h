/* Areas of a screen, in cells from the top left, and the cuts that lay one out. */
#ifndef TERM_RECT_H
#define TERM_RECT_H

#include <stdbool.h>

struct rect {
    int x, y, width, height;
};

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* These cut a piece off `area`, as much as it has, and return the piece. */
struct rect rect_take_top(struct rect *area, int height);
struct rect rect_take_bottom(struct rect *area, int height);
struct rect rect_take_left(struct rect *area, int width);
struct rect rect_take_right(struct rect *area, int width);
/* No larger than `area`. */
struct rect rect_centered(struct rect area, int width, int height);
struct rect rect_inset(struct rect area, int cols, int rows);
/* What lies in both; it has no width or no height if nothing does. */
struct rect rect_overlap(struct rect one, struct rect other);

#endif
