#include "ui/model/model.h"

#include <stdlib.h>

#include "base/endpoint.h"
#include "base/text.h"
#include "ui/base/words.h"

enum location model_location(const struct model *model)
{
    if (!*model->name)
        return AT_LOGIN;
    if (model->setup)
        return AT_SETUP;
    if (model->playback)
        return AT_PLAYBACK;
    return model->room ? AT_ROOM : AT_HOME;
}

struct ui_room *model_room(const struct model *model, const char *id)
{
    for (size_t i = 0; i < model->rooms.count; i++) {
        struct ui_room *room = model->rooms.items[i];
        if (words_equal(room->id, id))
            return room;
    }
    return NULL;
}

static int64_t time_left_ms(const struct ui_room *room, int64_t now_ms)
{
    return room->clocked ? ui_room_clock_ms(room, room->my_team, now_ms) : NEVER;
}

struct ui_room *model_waiting_room(const struct model *model)
{
    const struct vec *rooms = &model->rooms;
    size_t front = 0;
    while (front < rooms->count && rooms->items[front] != model->room)
        front++;
    struct ui_room *found = NULL;
    for (size_t step = 1; step <= rooms->count && !(found && model->room); step++) {
        struct ui_room *room = rooms->items[(front + step) % rooms->count];
        if (room->my_turn && room != model->room &&
            (!found || time_left_ms(room, model->now_ms) < time_left_ms(found, model->now_ms)))
            found = room;
    }
    return found;
}

struct ui_tournament *model_tournament(const struct model *model, const char *id)
{
    for (size_t i = 0; i < model->tournaments.count; i++) {
        struct ui_tournament *tournament = model->tournaments.items[i];
        if (words_equal(tournament->id, id))
            return tournament;
    }
    return NULL;
}

const struct catalog_game *model_picked_game(const struct model *model)
{
    const struct catalog_game *game = catalog_game(&model->catalog, model->game);
    return game ? game : &model->catalog.games[0];
}

void model_way_in(const struct model *model, struct buf *out)
{
    struct endpoint server;
    if (!*model->server || endpoint_parse(&server, model->server, DEFAULT_PORT))
        return;
    if (model->hosted && !model->encrypted)
        buf_printf(out, " with telnet %s %u", server.host, server.port);
    else
        buf_printf(out, " to %s", model->server);
}

void model_close_page(struct model *model)
{
    page_free(model->page);
    model->page = NULL;
}

void model_open_page(struct model *model, struct page *page)
{
    model_close_page(model);
    model->page = page;
    model->pages++;
}

void model_close_setup(struct model *model)
{
    free(model->setup);
    model->setup = NULL;
}

void model_close_playback(struct model *model)
{
    playback_free(model->playback);
    model->playback = NULL;
    model->positions++;
}

void model_show_room(struct model *model, struct ui_room *room)
{
    model_close_page(model);
    model_close_setup(model);
    model_close_playback(model);
    model->room = room;
    text_copy(model->feed.room, sizeof model->feed.room, room ? room->id : "");
}

struct ui_room *model_add_room(struct model *model, const char *id)
{
    struct ui_room *room = model_room(model, id);
    if (!room && *id && model->rooms.count < UI_MAX_ROOMS) {
        room = ui_room_new(id);
        vec_push(&model->rooms, room);
    }
    return room;
}

void model_drop_room(struct model *model, struct ui_room *room)
{
    struct vec *rooms = &model->rooms;
    for (size_t i = rooms->count; i-- > 0;)
        if (rooms->items[i] == room)
            vec_remove(rooms, i);
    struct ui_room *latest = NULL;
    for (size_t i = 0; i < rooms->count; i++)
        if (!ui_room_is_slow(rooms->items[i]))
            latest = rooms->items[i];
    if (model->room == room)
        model_show_room(model, latest);
    ui_room_free(room);
}

struct invitation *model_take_invitation(struct model *model, const char *room)
{
    for (size_t i = 0; i < model->invitations.count; i++)
        if (words_equal(((struct invitation *)model->invitations.items[i])->room, room))
            return vec_remove(&model->invitations, i);
    return NULL;
}

void model_forget_lobby(struct model *model)
{
    for (size_t kind = 0; kind < LISTING_KINDS; kind++)
        listing_free(&model->lobby[kind]);
}

void model_forget_player(struct model *model)
{
    model_show_room(model, NULL);
    while (model->rooms.count > 0)
        model_drop_room(model, model->rooms.items[0]);
    vec_free(&model->rooms);
    vec_free_items(&model->invitations);
    vec_free_items(&model->tournaments);
    model_forget_lobby(model);
    page_free(model->missed);
    model->missed = NULL;
    model->tournament[0] = model->writers[0] = '\0';
    model->name[0] = model->token[0] = model->seeking[0] = '\0';
    model->account = model->is_operator = false;
}

void model_free(struct model *model)
{
    model_forget_player(model);
    catalog_free(&model->catalog);
    feed_free(&model->feed);
}

bool model_write_link(const struct model *model, const char *kind, const char *id, struct buf *out)
{
    struct endpoint server;
    if (!model->catalog.page.port || endpoint_parse(&server, model->server, 0) || !*server.host)
        return false;
    page_link_write(model->catalog.page, server.host, out);
    buf_printf(out, "#/%s/%s", kind, id);
    return true;
}
