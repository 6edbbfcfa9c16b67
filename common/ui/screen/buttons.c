#include "ui/screen/buttons.h"

#include "base/text.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum { MOST_BUTTONS = 32, MOST_OTHER_ROOMS = 2 };

struct entry {
    char label[UI_LABEL_SIZE], command[UI_LABEL_SIZE];
    enum target_kind kind;
    enum rank rank;
};

/* Those that matter most come first. */
struct buttons {
    struct frame *frame;
    const struct ui_room *room;
    size_t count;
    struct entry at[MOST_BUTTONS + 1]; /* the last takes whatever is too many */
};

static struct entry *add(struct buttons *buttons, const char *label, const char *command)
{
    struct entry *entry = &buttons->at[buttons->count];
    buttons->count += buttons->count < MOST_BUTTONS;
    *entry = (struct entry){0};
    text_copy(entry->label, sizeof entry->label, label);
    text_copy(entry->command, sizeof entry->command, command);
    return entry;
}

/* Adds a button if the server allows its request. */
static void add_if_allowed(struct buttons *buttons, const char *label, const char *request)
{
    if (ui_room_may(buttons->room, request))
        add(buttons, label, request);
}

/* One whose command takes a word. The label may be in the frame's scratch. */
static void add_for(struct buttons *buttons, const char *label, const char *verb, const char *word)
{
    struct entry *entry = add(buttons, label, "");
    text_copy(entry->command, sizeof entry->command,
              frame_format(buttons->frame, "%s %s", verb, word));
}

static void add_playing(struct buttons *buttons)
{
    if (buttons->room->covered) {
        add(buttons, "Show my side", "ready")->rank = RANK_PRIMARY;
        return;
    }
    add_if_allowed(buttons, "Hint", "hint");
    add_if_allowed(buttons, "Undo", "takeback");
    /* These share a place, and the label is short where it must be, to keep to one row. */
    if (buttons->room->abortable && ui_room_has_company(buttons->room))
        add(buttons, "Abort", "abort");
    else
        add_if_allowed(buttons, buttons->count < 2 ? "Offer draw" : "Draw", "draw");
    add(buttons, "Resign", "resign now")->kind = TARGET_GRAVE_COMMAND;
}

static void add_seating(struct buttons *buttons)
{
    const struct ui_room *room = buttons->room;
    const struct catalog *catalog = &buttons->frame->model->catalog;
    if (room->hosting && ui_room_may(room, "configure"))
        add(buttons, "Change game", "change");
    if (room->hosting && room->terms.team_size > 1)
        add_if_allowed(buttons, "Swap seats", "swap");
    if (room->hosting && ui_room_may(room, "bot") && catalog->strength_count > 0) {
        const char level[] = {(char)('0' + buttons->frame->model->strength), '\0'};
        add_for(buttons, "+ computer", "bot", level);
    }
    for (size_t i = 0; room->hosting && ui_room_may(room, "bot") && i < catalog->level_count; i++) {
        const char *level = catalog->levels[i].name;
        add_for(buttons, frame_format(buttons->frame, "+ %s bot", level), "bot", level);
    }
    for (int team = 1; ui_room_may(room, "switch") && team <= (int)room->team_count; team++) {
        const char number[] = {(char)('0' + team), '\0'};
        if (team != room->my_team &&
            (int)room->teams[team - 1].member_count < room->terms.team_size)
            add_for(buttons, frame_format(buttons->frame, "To team %d", team), "switch", number);
    }
}

static void add_resting(struct buttons *buttons)
{
    const struct ui_room *room = buttons->room;
    if (room->hosting && !ui_room_wants_vote(room) && ui_room_may(room, "start"))
        add(buttons, "Start", "start")->rank = room->terms.manual_start ? RANK_PRIMARY : RANK_NEVER;
    add(buttons, "Leave", "leave");
    if (room->status == UI_ROOM_OVER) {
        add(buttons, "Replay", "history");
        add_if_allowed(buttons, "Review", "review");
    }
    add_seating(buttons);
}

static void add_other_rooms(struct buttons *buttons, bool on_turn)
{
    const struct vec *rooms = &buttons->frame->model->rooms;
    for (size_t i = 0, added = 0; i < rooms->count && added < MOST_OTHER_ROOMS; i++) {
        const struct ui_room *other = rooms->items[i];
        if (other == buttons->room || other->my_turn != on_turn)
            continue;
        add_for(buttons,
                frame_format(buttons->frame, "%s %s", on_turn ? "Your turn in" : "Room", other->id),
                "room", other->id);
        added++;
    }
}

static void gather(struct buttons *buttons)
{
    const struct ui_room *room = buttons->room;
    const struct ui_grid *grid = room->view ? ui_view_grid(room->view) : NULL;
    if (ui_room_wants_vote(room))
        add(buttons, "Play again", "again")->rank = RANK_PRIMARY;
    if (ui_room_is_in_play(room))
        add_playing(buttons);
    if (room->my_team == 0)
        add_if_allowed(buttons, "Sit down", "join");
    add_other_rooms(buttons, true);
    if (*room->tournament)
        add_for(buttons, "Standings", "tournament", room->tournament);
    add_if_allowed(buttons, "Stop series", "stop");
    if (room->status != UI_ROOM_PLAYING)
        add_resting(buttons);
    else if (grid && grid->style == UI_STYLE_CHECKERED && ui_grid_can_flip(grid))
        add(buttons, "Flip", "flip");
    if (room->status == UI_ROOM_WAITING || room->my_team == 0)
        add(buttons, "Rules", "rules");
    add_other_rooms(buttons, false);
}

/* The first `count`, and then the fold if it has a label. Returns the rows that they need. */
static int paint_first(const struct buttons *buttons, struct flow flow, size_t count,
                       const char *fold)
{
    for (const struct entry *entry = buttons->at; entry < buttons->at + count; entry++)
        widget_button(buttons->frame, &flow,
                      (struct button){entry->label, entry->command, .kind = entry->kind,
                                      .rank = entry->rank});
    if (fold)
        widget_button(buttons->frame, &flow, (struct button){fold, "", .kind = TARGET_FOLD});
    return widget_flow_rows(&flow);
}

void buttons_paint(struct frame *frame, struct rect *area, int most_rows, bool spaced)
{
    struct buttons buttons = {.frame = frame, .room = frame->model->room};
    gather(&buttons);
    struct flow flow = {.area.width = area->width};
    size_t count = buttons.count;
    const char *fold = NULL;
    if (paint_first(&buttons, flow, count, NULL) > most_rows)
        fold = frame->viewpoint->unfolded ? "Fewer" : "More";
    while (!frame->viewpoint->unfolded && count > 1 &&
           paint_first(&buttons, flow, count, fold) > most_rows)
        count--;

    flow.spaced = spaced;
    int rows = paint_first(&buttons, flow, count, fold);
    flow.area = pane_begin(frame, PANE_BUTTONS, rect_take_top(area, rows), rows, PANE_AT_START);
    paint_first(&buttons, flow, count, fold);
    pane_end(frame);
}
