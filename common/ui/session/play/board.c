#include "ui/session/play/board.h"

#include "ui/room/phrase.h"
#include "ui/room/turn.h"
#include "ui/room/view.h"

void board_show(struct ui_session *session, struct said said)
{
    (void)said;
    model_show_room(&session->model, session->model.room);
}

void board_ready(struct ui_session *session, struct said said)
{
    session->model.room->covered = false;
    board_show(session, said);
}

void board_moves(struct ui_session *session, struct said said)
{
    (void)said;
    const struct ui_room *room = session->model.room;
    if (!room->my_turn || room->covered) {
        session_refuse(session, "Your moves are listed on your turn.");
        return;
    }
    enum { ROW_COLS = 64 };
    struct buf moves = {0};
    size_t row_start = 0;
    for (const char *at = buf_text(&room->legal); *at; at++) {
        bool row_is_full = moves.len - row_start > ROW_COLS;
        if (*at != '\n')
            buf_add_char(&moves, *at);
        else if (at[1])
            buf_add_text(&moves, row_is_full ? ",\n" : ", ");
        if (*at == '\n' && row_is_full)
            row_start = moves.len;
    }
    struct page *page = page_new("Your legal moves");
    page_add_text(page, PAGE_ROW, buf_text(&moves));
    buf_clear(&moves);
    turn_describe_amounts(room, &moves);
    if (moves.len > 0)
        page_add_text(page, PAGE_PROSE, buf_text(&moves));
    model_open_page(&session->model, page);
    buf_free(&moves);
}

void board_notes(struct ui_session *session, struct said said)
{
    (void)said;
    const struct buf *notes = &session->model.room->notes;
    struct page *page = page_new("Lately in this round");
    page_add_text(page, PAGE_ROW, notes->len > 0 ? buf_text(notes) : "There is nothing to tell.");
    model_open_page(&session->model, page);
}

void board_flip(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    const struct ui_view *view = model->playback ? model->playback->view
                                 : model->room   ? model->room->view
                                                 : NULL;
    const struct ui_grid *grid = view ? ui_view_grid(view) : NULL;
    if (!grid || !ui_grid_can_flip(grid)) {
        session_refuse(session, "There is no board here that can be turned round.");
    } else if (model->playback) {
        model->playback->flipped = !model->playback->flipped;
        model->steps++;
    } else {
        model->room->flipped = !model->room->flipped;
        board_show(session, said);
    }
}

void board_places(struct ui_session *session, struct said said)
{
    (void)said;
    const struct ui_view *view = session->model.room->view;
    const struct ui_grid *grid = view ? ui_view_grid(view) : NULL;
    if (!grid || !ui_grid_has_places(grid)) {
        session_refuse(session, "This board has no places with names.");
        return;
    }
    struct page *page = page_new("The places on the board");
    for (size_t i = 0; i < grid->spot_count; i++) {
        struct buf line = {0};
        phrase_spot(&grid->spots[i], &line);
        page_add(page, PAGE_ROW, "%s", buf_text(&line));
        buf_free(&line);
    }
    model_open_page(&session->model, page);
}
