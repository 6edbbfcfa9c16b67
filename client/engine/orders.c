#include "client/engine/orders.h"

#include <errno.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/time_units.h"

#define AT(name) offsetof(struct orders, name)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { USUAL_TIMEOUT_MS = 10 * SECOND_MS };

static bool read_setting(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    if (value[0] != '=' && strchr(value, '=') && !strpbrk(value, "\r\n"))
        return cmdline_texts(flag, field, value, why);
    buf_add_text(why, "Give NAME=VALUE, on one line.");
    return false;
}

static const struct flag table[] = {
    {"name", "NAME", cmdline_text, AT(target.name), .help = "play under this name"},
    {"password-file", "FILE", cmdline_text, AT(password_file),
     .help = "read the account's password here, and not in $" ORDERS_PASSWORD_VARIABLE},
    {"room", "ROOM", cmdline_text, AT(room), .help = "play in this room, and then exit"},
    {"tournament", "ID", cmdline_text, AT(tournament),
     .help = "play in this tournament, and then exit"},
    {"team", "TEAM", cmdline_text, AT(team),
     .help = "the team's number in the room, or its name in the tournament"},
    {"uci", NULL, cmdline_switch, AT(uci), .help = "the engine speaks UCI, and plays chess"},
    {"gomocup", NULL, cmdline_switch, AT(gomocup),
     .help = "the engine speaks Gomocup's protocol, and plays Gomoku"},
    {"option", "NAME=VALUE", read_setting, AT(engine.settings),
     .help = "set one of the engine's options; may be repeated"},
    {"move-time", "MS", cmdline_number, AT(move_time_ms), .max = DAY_MS,
     .help = "the most for a move (default: by the clock, or 1000 with none)"},
    {"timeout", "MS", cmdline_number, AT(engine.timeout_ms), .max = DAY_MS,
     .usual = USUAL_TIMEOUT_MS, .help = "an engine that is this late has hung"},
    {"verbose", NULL, cmdline_switch, AT(engine.verbose),
     .help = "show every line to and from the engine"},
    TARGET_TLS_FLAGS(AT(target)),
    {"help", NULL, cmdline_switch, AT(help), .help = "show this"},
    {"version", NULL, cmdline_switch, AT(version), .help = "show the version"},
    {0},
};

void orders_write_help(struct buf *out)
{
    buf_add_text(out, "Usage: bgengine HOST[:PORT] --name NAME [--room ROOM | --tournament ID]\n"
                      "                (--uci | --gomocup) [FLAG...] -- COMMAND...\n"
                      "Lets a chess or Gomoku engine play on a bgserver. With no room or "
                      "tournament,\nit accepts challenges until it is stopped.\n\n");
    cmdline_write_help(table, out);
    buf_add_text(out, "\nFor example:\n  bgengine localhost --name fish --uci "
                      "--option UCI_Elo=1500 -- /usr/games/stockfish\n");
}

static const char *find_mistake(const struct orders *orders)
{
    if (!orders->engine.command.items[0])
        return "Give the engine's command, after --.";
    if (!orders->target.name)
        return "Give a name to play under, with --name.";
    if (orders->uci == orders->gomocup)
        return "Give one of --uci and --gomocup.";
    if (orders->room && orders->tournament)
        return "Give --room or --tournament, but not both.";
    if (orders->team && !orders->room && !orders->tournament)
        return "--team is for use with --room or --tournament.";
    if (orders->team && orders->room &&
        !text_to_int(orders->team, 1, ROOM_MAX_TEAMS, &(int64_t){0}))
        return "In a room, --team is the team's number.";
    return NULL;
}

static bool check(struct orders *orders, const struct vec *words, struct buf *why)
{
    const char *mistake = find_mistake(orders);
    if (mistake)
        buf_add_text(why, mistake);
    return !mistake && target_complete(&orders->target, words, why);
}

bool orders_read(struct orders *orders, const char *const *arguments, struct buf *why)
{
    *orders = (struct orders){.engine.timeout_ms = USUAL_TIMEOUT_MS};
    size_t count = 0;
    while (arguments[count] && strcmp(arguments[count], "--") != 0)
        count++;
    for (size_t i = count; arguments[i] && arguments[i + 1]; i++)
        vec_push(&orders->engine.command, alloc_text(arguments[i + 1]));
    vec_push(&orders->engine.command, NULL);

    const char **ours = alloc_zeroed(count + 1, sizeof *ours);
    memcpy(ours, arguments, count * sizeof *ours);
    struct vec words = {0};
    bool valid = cmdline_read(table, ours, orders, &words, why) &&
                 (orders->help || orders->version || check(orders, &words, why));
    orders->engine.dialect = orders->uci ? &uci_dialect : &gomocup_dialect;
    vec_free(&words);
    free(ours);
    return valid;
}

void orders_free(struct orders *orders)
{
    vec_free_items(&orders->engine.command);
    vec_free(&orders->engine.settings);
}

static bool keep_password(struct orders *orders, const char *password, const char *source,
                          struct buf *why)
{
    if (strlen(password) < PASSWORD_MIN_BYTES || strlen(password) > PASSWORD_MAX_BYTES) {
        buf_printf(why, "%s holds no password: one is %d to %d bytes.", source, PASSWORD_MIN_BYTES,
                   PASSWORD_MAX_BYTES);
        return false;
    }
    memcpy(orders->password, password, strlen(password) + 1);
    return true;
}

static bool read_password_file(struct orders *orders, struct buf *why)
{
    char line[2 * PASSWORD_MAX_BYTES] = "";
    FILE *file = fopen(orders->password_file, "re");
    bool readable = file && (fgets(line, sizeof line, file) || !ferror(file));
    if (!readable)
        buf_printf(why, "Cannot read %s: %s.", orders->password_file, strerror(errno));
    if (file)
        fclose(file);
    line[strcspn(line, "\r\n")] = '\0';
    size_t mark_len = strlen(BYTE_ORDER_MARK);
    const char *password = line + (strncmp(line, BYTE_ORDER_MARK, mark_len) == 0 ? mark_len : 0);
    return readable && keep_password(orders, password, orders->password_file, why);
}

bool orders_read_password(struct orders *orders, struct buf *why)
{
    const char *given = getenv(ORDERS_PASSWORD_VARIABLE);
    bool valid = true;
    if (orders->password_file)
        valid = read_password_file(orders, why);
    else if (given && given[0])
        valid = keep_password(orders, given, ORDERS_PASSWORD_VARIABLE, why);
    unsetenv(ORDERS_PASSWORD_VARIABLE);
    return valid;
}
