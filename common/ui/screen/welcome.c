#include "ui/screen/welcome.h"

#include "base/text.h"
#include "ui/screen/board/big_piece.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/widget.h"

enum { BOX_COLS = 48, BOX_ROWS = 3, TEXT_COLS = 60, WELCOME_ROWS = 18, GAMES_ROWS = 3 };

void welcome_paint_logo(struct frame *frame, struct rect *area)
{
    static const char *const logo[2 * WELCOME_LOGO_ROWS] = {
        "##                                                                            ",
        "#######    #######   #######   ######   ## ####   ##    ##   ######   ## #### ",
        "##    ##  ##    ##  ##        ##    ##  ###       ##    ##  ##    ##  ###     ",
        "##    ##  ##    ##   ######   ########  ##         ##  ##   ########  ##      ",
        "##    ##  ##    ##        ##  ##        ##          ####    ##        ##      ",
        "#######    #######  #######    #######  ##           ##      #######  ##      ",
        "                ##                                                            ",
        "           ######                                                             ",
    };
    enum { LOGO_COLS = 39 };
    struct rect box =
        rect_centered(rect_take_top(area, WELCOME_LOGO_ROWS), LOGO_COLS, WELCOME_LOGO_ROWS);
    if (frame->canvas.unicode)
        big_piece_paint_bitmap(&frame->canvas, box, logo, COUNT_OF(logo),
                               STYLE(.ink = TONE_ACCENT));
    else
        widget_centered(frame, box, "b g s e r v e r", STYLE_ACCENT);
}

/* As many to a row as fit, so that no title is split between two. */
static void paint_games(struct frame *frame, struct rect area)
{
    const struct catalog *catalog = &frame->model->catalog;
    struct buf *titles = frame_scratch(frame);
    for (size_t i = 0; i < catalog->game_count; i++) {
        buf_printf(titles, "%s%s", titles->len > 0 ? " · " : "", catalog->games[i].title);
        bool is_full =
            i + 1 == catalog->game_count ||
            (int)(text_width(buf_text(titles)) + text_width(catalog->games[i + 1].title)) + 3 >
                area.width;
        if (is_full) {
            widget_centered(frame, rect_take_top(&area, 1), buf_text(titles), STYLE_ACCENT);
            buf_clear(titles);
        }
    }
}

void welcome_paint(struct frame *frame, struct rect area)
{
    const struct question *question = &frame->model->question;
    chrome_title(frame, "Welcome");
    frame->hints = question->kind == QUESTION_SECRET ? "Enter|log in|Esc|back" : "Enter|continue";

    area = rect_centered(area, TEXT_COLS, WELCOME_ROWS);
    welcome_paint_logo(frame, &area);
    if (!frame_is_narrow(frame)) {
        rect_take_top(&area, 1);
        widget_paragraph_centered(frame, &area,
                                  "Board games with friends, in teams or against the computer.",
                                  STYLE_PLAIN);
    }
    paint_games(frame, rect_take_top(&area, GAMES_ROWS + frame_is_narrow(frame)));
    if (question->kind == QUESTION_NONE) {
        widget_paragraph_centered(frame, &area, "Logging in…", STYLE_MUTED);
        return;
    }
    struct rect box = rect_centered(rect_take_top(&area, BOX_ROWS), BOX_COLS, BOX_ROWS);
    widget_box(frame, box, STYLE(.ink = TONE_ACCENT));
    chrome_input(frame, rect_inset(box, 2, 1), question->text, "");
    if (question->kind != QUESTION_NAME)
        return;
    widget_paragraph_centered(frame, &area, "No sign-up: any free name will do.", STYLE_MUTED);
    widget_paragraph_centered(frame, &area, "Have an account? Its name asks for its password.",
                              STYLE_MUTED);
    if (frame->model->hosted)
        widget_paragraph_centered(frame, &area, "Coming back to a game? Type your token instead.",
                                  STYLE_MUTED);
}
