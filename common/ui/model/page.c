/* A line is a byte for its style, its text, a NUL, its command and a NUL. */
#include "ui/model/page.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"

enum { FIRST_STYLE = 'a' };

struct page *page_new(const char *title_format, ...)
{
    struct page *page = alloc_zeroed(1, sizeof *page);
    va_list arguments;
    va_start(arguments, title_format);
    vsnprintf(page->title, sizeof page->title, title_format, arguments);
    va_end(arguments);
    text_copy_printable(page->title, sizeof page->title, page->title);
    return page;
}

void page_free(struct page *page)
{
    if (!page)
        return;
    buf_free(&page->lines);
    free(page->view);
    free(page->heat);
    free(page);
}

static void keep_line(struct page *page, enum page_style style, const char *text,
                      const char *command)
{
    buf_add_char(&page->lines, (char)(FIRST_STYLE + style));
    buf_add(&page->lines, text, strlen(text) + 1);
    buf_add(&page->lines, command, strlen(command) + 1);
    page->choice_count += *command != '\0';
}

static void add_text(struct page *page, enum page_style style, const char *command,
                     const char *text)
{
    if (page->lines.len >= UI_PAGE_BYTES) {
        if (!page->is_cut)
            keep_line(page, PAGE_HEADING, "The rest is too long to show here.", "");
        page->is_cut = true;
        return;
    }
    keep_line(page, style, text, command);
}

PRINTF_LIKE(4, 0)
static void add_line(struct page *page, enum page_style style, const char *command,
                     const char *format, va_list arguments)
{
    char text[UI_RULES_SIZE], printable_command[UI_LINE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    text_copy_printable(text, sizeof text, text);
    text_copy_printable(printable_command, sizeof printable_command, command);
    add_text(page, style, printable_command, text);
}

void page_add(struct page *page, enum page_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(page, style, "", format, arguments);
    va_end(arguments);
}

void page_add_choice(struct page *page, const char *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(page, PAGE_ROW, command, format, arguments);
    va_end(arguments);
}

void page_add_section(struct page *page, struct page *section)
{
    if (section->lines.len > 0)
        page_add(page, PAGE_HEADING, "%s", section->title);
    struct page_line line;
    for (size_t cursor = 0; page_next(section, &cursor, &line);)
        add_text(page, line.style, line.command, line.text);
    page_free(section);
}

void page_add_button(struct page *page, const char *label, const char *command_format, ...)
{
    if (page->button_count == UI_MAX_PAGE_BUTTONS)
        return;
    struct page_button *button = &page->buttons[page->button_count++];
    text_copy_printable(button->label, sizeof button->label, label);
    va_list arguments;
    va_start(arguments, command_format);
    vsnprintf(button->command, sizeof button->command, command_format, arguments);
    va_end(arguments);
    text_copy_printable(button->command, sizeof button->command, button->command);
}

void page_add_text(struct page *page, enum page_style style, const char *text)
{
    while (*text && !page->is_cut) {
        size_t len = strcspn(text, "\n");
        page_add(page, style, "%.*s", (int)MIN(len, (size_t)UI_RULES_SIZE), text);
        text += len + (text[len] != '\0');
    }
}

bool page_next(const struct page *page, size_t *cursor, struct page_line *line)
{
    if (*cursor >= page->lines.len)
        return false;
    const char *start = page->lines.data + *cursor;
    line->style = (enum page_style)(start[0] - FIRST_STYLE);
    line->text = start + 1;
    line->command = line->text + strlen(line->text) + 1;
    *cursor = (size_t)(line->command - page->lines.data) + strlen(line->command) + 1;
    return true;
}

const char *page_choice(const struct page *page, size_t number)
{
    struct page_line line;
    for (size_t cursor = 0, seen = 0; page_next(page, &cursor, &line);)
        if (*line.command && ++seen == number)
            return line.command;
    return NULL;
}
