#include "term/rect.h"

#include "base/util.h"

static int within(int wanted, int available)
{
    return MAX(MIN(wanted, available), 0);
}

struct rect rect_take_top(struct rect *area, int height)
{
    struct rect piece = {area->x, area->y, area->width, within(height, area->height)};
    area->y += piece.height;
    area->height -= piece.height;
    return piece;
}

struct rect rect_take_bottom(struct rect *area, int height)
{
    height = within(height, area->height);
    area->height -= height;
    return (struct rect){area->x, area->y + area->height, area->width, height};
}

struct rect rect_take_left(struct rect *area, int width)
{
    struct rect piece = {area->x, area->y, within(width, area->width), area->height};
    area->x += piece.width;
    area->width -= piece.width;
    return piece;
}

struct rect rect_take_right(struct rect *area, int width)
{
    width = within(width, area->width);
    area->width -= width;
    return (struct rect){area->x + area->width, area->y, width, area->height};
}

struct rect rect_centered(struct rect area, int width, int height)
{
    width = within(width, area.width);
    height = within(height, area.height);
    return (struct rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

struct rect rect_inset(struct rect area, int cols, int rows)
{
    return rect_centered(area, area.width - 2 * cols, area.height - 2 * rows);
}

struct rect rect_overlap(struct rect one, struct rect other)
{
    int x = MAX(one.x, other.x), y = MAX(one.y, other.y);
    int right = MIN(one.x + one.width, other.x + other.width);
    int bottom = MIN(one.y + one.height, other.y + other.height);
    return (struct rect){x, y, MAX(right - x, 0), MAX(bottom - y, 0)};
}
