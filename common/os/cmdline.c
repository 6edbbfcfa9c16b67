#include "os/cmdline.h"

#include <getopt.h>

#include "base/alloc.h"
#include "base/text.h"

/* What getopt_long returns for a word that is no flag, and for the first row of a table. */
enum { PLAIN_WORD = 1, FIRST_ROW = 256 };

/* getopt_long only reads the arguments, when it is told to keep their order. */
static char *as_writable(const char *text)
{
    return (union {
               const char *in;
               char *out;
           }){text}
        .out;
}

bool cmdline_switch(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)value, (void)why;
    *(bool *)field = true;
    return true;
}

bool cmdline_text(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)why;
    *(const char **)field = value;
    return true;
}

bool cmdline_texts(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)why;
    vec_push(field, as_writable(value));
    return true;
}

bool cmdline_number(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    if (text_to_int(value, 1, flag->max, field))
        return true;
    buf_printf(why, "Give a whole number from 1 to %lld.", (long long)flag->max);
    return false;
}

static struct option *list_options(const struct flag *table)
{
    size_t count = 0;
    while (table[count].name)
        count++;
    struct option *options = alloc_zeroed(count + 1, sizeof *options);
    for (size_t i = 0; i < count; i++)
        options[i] = (struct option){.name = table[i].name,
                                     .has_arg = table[i].value ? required_argument : no_argument,
                                     .val = FIRST_ROW + (int)i};
    return options;
}

static bool refuse_value(const struct flag *flag, struct buf *why)
{
    if (flag->value)
        buf_printf(why, "--%s needs a value: --%s %s.", flag->name, flag->name, flag->value);
    else
        buf_printf(why, "--%s takes no value.", flag->name);
    return false;
}

static bool read_value(const struct flag *flag, void *values, const char *value, struct buf *why)
{
    struct buf fault = {0};
    bool read = flag->read(flag, (char *)values + flag->field, value, &fault);
    if (!read)
        buf_printf(why, "--%s cannot be \"%s\". %s", flag->name, value, fault.data);
    buf_free(&fault);
    return read;
}

/* `found` is from getopt_long, which was at `word` before it and has just passed `last`. */
static bool take(const struct flag *table, int found, const char *word, const char *last,
                 void *values, struct buf *why)
{
    if (found >= FIRST_ROW) {
        const struct flag *flag = &table[found - FIRST_ROW];
        bool next_flag_taken = flag->value && optarg == last && strncmp(optarg, "--", 2) == 0;
        if (next_flag_taken || (flag->value && !*optarg))
            return refuse_value(flag, why);
        return read_value(flag, values, flag->value ? optarg : "", why);
    }
    if (found != PLAIN_WORD && optopt >= FIRST_ROW)
        return refuse_value(&table[optopt - FIRST_ROW], why);
    buf_printf(why, "There is no flag %.*s.", (int)strcspn(word, "="), word);
    return false;
}

bool cmdline_read(const struct flag *table, const char *const *arguments, void *values,
                  struct vec *words, struct buf *why)
{
    struct vec all = {0};
    vec_push(&all, as_writable(""));
    for (; *arguments; arguments++)
        vec_push(&all, as_writable(strcmp(*arguments, "-h") == 0 ? "--help" : *arguments));
    char **argv = (char **)all.items;
    int argc = (int)all.count, at = 1;
    struct option *options = list_options(table);
    bool valid = true;
    optind = 0;
    for (int found; valid && (found = getopt_long(argc, argv, "-:", options, NULL)) != -1;
         at = optind)
        if (found == PLAIN_WORD && words)
            vec_push(words, optarg);
        else
            valid = take(table, found, argv[at], argv[optind - 1], values, why);
    for (int i = optind; valid && i < argc; i++) /* after `--` */
        if (words)
            vec_push(words, argv[i]);
        else
            valid = take(table, PLAIN_WORD, argv[i], NULL, values, why);
    free(options);
    vec_free(&all);
    return valid;
}

static size_t width_of(const struct flag *flag)
{
    return strlen(flag->name) + (flag->value ? strlen(flag->value) : 0);
}

void cmdline_write_help(const struct flag *table, struct buf *out)
{
    size_t widest = 0;
    for (const struct flag *flag = table; flag->name; flag++)
        widest = MAX(widest, width_of(flag));
    for (const struct flag *flag = table; flag->name; flag++) {
        buf_printf(out, "  --%s %-*s %s", flag->name, (int)(widest - strlen(flag->name)),
                   flag->value ? flag->value : "", flag->help);
        if (flag->usual)
            buf_printf(out, " (default: %lld)", (long long)flag->usual);
        buf_add_char(out, '\n');
    }
}
