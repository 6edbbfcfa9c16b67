#include "games/chess/pgn.h"

#include <inttypes.h>
#include <stdio.h>

#include "games/chess/chess.h"
#include "games/chess/notation.h"
#include "games/play.h"
#include "games/transcript.h"

/* pgn-extract warns of longer lines than this. */
enum { LINE_WIDTH = 75, TOKEN_SIZE = 32 };

static void add_tag(struct buf *out, const char *name, const char *value)
{
    buf_printf(out, "[%s \"", name);
    for (value = value && *value ? value : "?"; *value; value++) {
        if (*value == '"' || *value == '\\')
            buf_add_char(out, '\\');
        buf_add_char(out, *value);
    }
    buf_add_text(out, "\"]\n");
}

static const char *result_of(const struct outcome *outcome)
{
    if (!outcome)
        return "*";
    if (outcome_is_draw(outcome))
        return outcome_is_void(outcome) ? "*" : "1/2-1/2";
    return outcome->place[WHITE] == 1 ? "1-0" : "0-1";
}

static const char *termination_of(const struct outcome *outcome)
{
    if (!outcome)
        return "unterminated";
    if (strcmp(outcome->reason, "timeout") == 0)
        return "time forfeit";
    bool given_up = outcome_is_void(outcome) || strcmp(outcome->reason, REASON_ABANDONED) == 0;
    return given_up ? "abandoned" : "normal";
}

static void add_tags(const struct game_record *record, struct buf *out)
{
    char date[] = "????.??.??";
    if (record->date && strlen(record->date) == strlen(date))
        for (size_t i = 0; date[i]; i++)
            if (date[i] == '?')
                date[i] = record->date[i];
    char round[TOKEN_SIZE];
    snprintf(round, sizeof round, "%" PRId64, record->round);

    add_tag(out, "Event", record->room);
    add_tag(out, "Site", "bgserver");
    add_tag(out, "Date", date);
    add_tag(out, "Round", round);
    add_tag(out, "White", record->names[WHITE]);
    add_tag(out, "Black", record->names[BLACK]);
    add_tag(out, "Result", result_of(record->outcome));
    add_tag(out, "Termination", termination_of(record->outcome));
    buf_add_char(out, '\n');
}

static void add_token(struct buf *out, size_t *column, const char *token)
{
    if (*column > 0) {
        bool fits = *column + 1 + strlen(token) <= LINE_WIDTH;
        buf_add_char(out, fits ? ' ' : '\n');
        *column = fits ? *column + 1 : 0;
    }
    buf_add_text(out, token);
    *column += strlen(token);
}

static void add_moves(const struct game_record *record, struct buf *out)
{
    char token[TOKEN_SIZE];
    size_t column = 0;
    struct replay replay = replay_begin(record->variant, record->transcript);
    while (replay_next(&replay)) {
        const struct position *position = &((const struct chess *)replay.state)->position;
        int len = 0;
        if (position->turn == WHITE)
            len = snprintf(token, sizeof token, "%d. ", position->move_number);
        notation_san(position, replay.step.move, token + len);
        add_token(out, &column, token);
    }
    replay_end(&replay);
    add_token(out, &column, result_of(record->outcome));
}

void pgn_write(const struct game_record *record, struct buf *out)
{
    add_tags(record, out);
    add_moves(record, out);
    buf_add_text(out, "\n\n");
}
