/* Where the player gives a name. */
#include "ui/screen/chrome.h"
#include "ui/screen/figure.h"
#include "ui/screen/places.h"
#include "ui/screen/widget.h"

enum { BOX_COLS = 48, BOX_ROWS = 3, TEXT_COLS = 60, WELCOME_ROWS = 15 };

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
    struct rect place =
        rect_centered(rect_take_top(area, WELCOME_LOGO_ROWS), LOGO_COLS, WELCOME_LOGO_ROWS);
    if (frame->canvas.unicode)
        figure_paint_bitmap(&frame->canvas, place, logo, COUNT_OF(logo), STYLE(.ink = TONE_ACCENT));
    else
        widget_centered(frame, place, "b g s e r v e r", STYLE_ACCENT);
}

void welcome_paint(struct frame *frame, struct rect area)
{
    const struct question *question = &frame->model->question;
    chrome_title(frame, "Welcome");
    frame->hints = question->kind == QUESTION_SECRET ? "Enter|log in|Esc|back" : "Enter|continue";

    area = rect_centered(area, TEXT_COLS, WELCOME_ROWS);
    welcome_paint_logo(frame, &area);
    rect_take_top(&area, 1);
    widget_paragraph_centered(
        frame, &area, "Board games with friends, in teams or against the computer.", STYLE_PLAIN);
    rect_take_top(&area, 2);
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
    if (frame->model->hosted)
        widget_paragraph_centered(frame, &area, "Coming back to a game? Type your token instead.",
                                  STYLE_MUTED);
}
