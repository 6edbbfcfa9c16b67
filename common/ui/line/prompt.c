#include "ui/line/prompt.h"

#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/room/turn.h"
#include "ui/room/view.h"
#include "ui/session/menu.h"

void prompt_setup_tips(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, "To change it, type for example: ");
    for (size_t i = 1, shown = 0; i < setup_field_count(setup) && shown < 3; i++) {
        struct setup changed = *setup;
        struct setup_field before = setup_field(setup, i);
        if (before.prominence != PROMINENCE_MAIN || before.type == VALUE_TEXT)
            continue;
        setup_step(&changed, i, 1);
        struct setup_field field = setup_field(&changed, i);
        buf_printf(out, "%s%s %s", shown++ > 0 ? ", " : "", field.name, field.value);
    }
    buf_add_text(out, " (more lists all)\nOr type another game: ");
    for (size_t i = 0, shown = 0; i < setup->catalog->game_count; i++)
        if (&setup->catalog->games[i] != setup->game)
            buf_printf(out, "%s%s", shown++ > 0 ? ", " : "", setup->catalog->games[i].id);
    buf_add_char(out, '\n');
}

static void lead_setup(const struct setup *setup, struct buf *out)
{
    buf_add_char(out, '\n');
    setup_title(setup, out);
    buf_add_text(out, ": ");
    setup_describe(setup, out);
    buf_add_char(out, '\n');
}

static void advise_gathering(const struct ui_room *room, struct buf *out)
{
    bool in_teams = room->terms.team_size > 1 || room->terms.manual_start;
    if (*room->invited) {
        buf_add_text(out, room->hosting ? " Type leave to withdraw it." : "");
        return;
    }
    if (room->hosting && in_teams)
        buf_add_text(out, " Type start to begin, or swap and two names to exchange their seats.");
    else if (ui_room_may(room, "bot"))
        buf_add_text(out, " Type bot to fill a place, or leave to give up.");
    if (room->my_team == 0 && ui_room_may(room, "join"))
        buf_add_text(out, " Type join to take a seat.");
    else if (in_teams && ui_room_may(room, "switch"))
        buf_add_text(out, " Type switch and a number to change teams.");
    else if (room->my_team > 0 && in_teams && !room->hosting)
        buf_add_text(out, " The host can swap players between teams.");
}

static void lead_gathering(const struct model *model, struct buf *out)
{
    const struct ui_room *room = model->room;
    if (room->terms.team_size > 1 || room->team_count > 2) {
        for (size_t i = 0; i < room->team_count; i++) {
            phrase_lineup(room, (int)i + 1, model->now_ms, out);
            buf_add_char(out, '\n');
        }
    }
    phrase_waiting(room, out);
    advise_gathering(room, out);
    buf_add_char(out, '\n');
}

/* Where the board does not show by itself what can be played. */
static void lead_own_turn(const struct ui_room *room, struct buf *out)
{
    const struct ui_grid *grid = room->view ? ui_view_grid(room->view) : NULL;
    if (room->covered || (grid && grid->pick != UI_PICK_SPOT))
        return;
    turn_describe(room, out);
    buf_add_char(out, '\n');
}

static void lead_room(const struct model *model, struct buf *out)
{
    const struct ui_room *room = model->room;
    if (room->team_count == 0 || ui_room_wants_vote(room))
        return;
    if (room->my_turn) {
        lead_own_turn(room, out);
    } else if (room->rounds_begun == 0) {
        lead_gathering(model, out);
    } else if (!ui_room_bot_to_move(room)) {
        phrase_waiting(room, out);
        buf_add_char(out, '\n');
    }
}

void prompt_lead(const struct model *model, struct buf *out)
{
    enum location location = model_location(model);
    if (model->question.kind != QUESTION_NONE || !model->connected)
        return;
    if (location == AT_SETUP)
        lead_setup(model->setup, out);
    else if (location == AT_ROOM)
        lead_room(model, out);
    else if (location == AT_HOME && *model->seeking)
        buf_printf(out, "Looking for an opponent: %s. Type unseek to stop.\n", model->seeking);
}

/* One from the middle of the list, spelt as the board shows its cells. */
static void add_example(const struct ui_room *room, struct buf *out)
{
    const char *legal = buf_text(&room->legal);
    const char *move = legal + room->legal.len / 2;
    while (move > legal && move[-1] != '\n')
        move--;
    char text[UI_MOVE_SIZE] = "";
    memcpy(text, move, strcspn(move, "\n"));
    size_t number = phrase_cell_number(room->view, text);
    const char *later_words = strchr(text, ' ');
    if (number > 0 && later_words)
        buf_printf(out, " (like %zu%s)", number, later_words);
    else if (number == 0 && *text)
        buf_printf(out, " (like %s)", text);
}

static void ask_for_move(const struct ui_room *room, struct buf *out)
{
    if (ui_room_has_company(room) || room->local)
        buf_printf(out, "%s, ", room->turn_player);
    buf_add_text(out, "Player ");
    phrase_side(room->teams[room->turn_team - 1].side, out);
    buf_add_text(out, " Enter your move");
    if (*turn_usual_move(room))
        buf_printf(out, " (like %s, which Enter alone plays)", turn_usual_move(room));
    else
        add_example(room, out);
    buf_add_text(out, ": ");
}

static void ask_in_room(const struct ui_room *room, struct buf *out)
{
    if (room->covered) {
        buf_add_text(out, "Hand the keyboard to ");
        if (room->local)
            buf_add_text(out, room->turn_player);
        else
            phrase_team(room, room->turn_team, out);
        buf_add_text(out, ", who presses Enter when ready: ");
    } else if (room->my_turn) {
        ask_for_move(room, out);
    } else if (ui_room_wants_vote(room)) {
        buf_add_text(out, "Do you want to play again? (y/n): ");
    }
}

static void ask_at_home(const struct model *model, struct buf *out)
{
    struct menu_item item;
    size_t count = 0;
    while (menu_item_at(model, count, &item))
        count++;
    const struct page *page = model->page;
    if (page && page->choice_count == 0 && !page->verb && page->button_count > 0)
        buf_add_text(out, "Type a command, or press Enter for the menu: ");
    else if (page && (page->choice_count > 0 || page->verb))
        buf_printf(out, "Type %s, or press Enter for the menu: ",
                   !page->verb               ? "a number"
                   : page->choice_count == 0 ? "a code"
                                             : "a number or a code");
    else if (!*model->seeking)
        buf_printf(out, "Choose 1-%zu, or type a game or a command: ", count);
}

void prompt_text(const struct model *model, struct buf *out)
{
    if (model->question.kind != QUESTION_NONE) {
        buf_printf(out, "%s ", model->question.text);
        return;
    }
    switch (model->connected ? model_location(model) : AT_LOGIN) {
    case AT_LOGIN:
        break;
    case AT_HOME:
        ask_at_home(model, out);
        break;
    case AT_SETUP:
        buf_add_text(out, "Press Enter to accept, or type a change: ");
        break;
    case AT_ROOM:
        ask_in_room(model->room, out);
        break;
    case AT_PLAYBACK:
        buf_add_text(out, model->playback->at < model->playback->move_count
                              ? "Enter for the next move, prev, a number, or back: "
                              : "Enter to go back, prev, first, or a number: ");
        break;
    }
}
