#include "core/referee/offer.h"

#include "core/referee/publish.h"
#include "proto/json_write.h"

void offer_lapse(struct room *room)
{
    struct offer *offer = &room->round.offer;
    if (!offer->agreed)
        return;
    offer->agreed = 0;
    room->changes |= CHANGED_ROOM;
    struct buf *event = publish_begin(room, "lapsed");
    json_string(event, "kind", offer_names[offer->kind]);
    json_int(event, "team", (int64_t)offer->team + 1);
    publish_to_all(room, event);
}

void offer_follow_move(struct room *room, size_t team)
{
    const struct offer *offer = &room->round.offer;
    if (offer->kind != OFFER_DRAW || !(offer->agreed >> team & 1))
        offer_lapse(room);
}
