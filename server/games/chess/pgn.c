#include "games/chess/pgn.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/time_units.h"
#include "base/util.h"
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
    if (strcmp(outcome->reason, REASON_TIMEOUT) == 0)
        return "time forfeit";
    bool given_up = outcome_is_void(outcome) || strcmp(outcome->reason, REASON_ABANDONED) == 0;
    return given_up ? "abandoned" : "normal";
}

static void add_time_control(const struct clock_rule *clock, struct buf *out)
{
    buf_printf(out, "[TimeControl \"%s%" PRId64, clock->per_move ? "1/" : "",
               clock->start_ms / SECOND_MS);
    if (clock->increment_ms > 0)
        buf_printf(out, "+%" PRId64, clock->increment_ms / SECOND_MS);
    buf_add_text(out, "\"]\n");
}

/* Those that only some rounds have. */
static void add_terms(const struct game_record *record, struct buf *out)
{
    if (record->clock.start_ms > 0)
        add_time_control(&record->clock, out);
    if (record->ratings[WHITE] > 0 && record->ratings[BLACK] > 0)
        buf_printf(out, "[WhiteElo \"%d\"]\n[BlackElo \"%d\"]\n", record->ratings[WHITE],
                   record->ratings[BLACK]);
    if (record->variant->setup[0]) {
        add_tag(out, "SetUp", "1");
        add_tag(out, "FEN", record->variant->setup);
    }
}

static void add_tags(const struct game_record *record, struct buf *out)
{
    char date[] = "????.??.??";
    if (record->date && strlen(record->date) == strlen(date))
        for (size_t i = 0; date[i]; i++)
            if (date[i] == '?')
                date[i] = record->date[i];
    char round[2 * TOKEN_SIZE];
    if (record->event)
        snprintf(round, sizeof round, "%" PRId64 ".%" PRId64, record->stage, record->round);
    else
        snprintf(round, sizeof round, "%" PRId64, record->round);

    add_tag(out, "Event", record->event ? record->event : record->room);
    add_tag(out, "Site", "bgserver");
    add_tag(out, "Date", date);
    add_tag(out, "Round", round);
    add_tag(out, "White", record->names[WHITE]);
    add_tag(out, "Black", record->names[BLACK]);
    add_tag(out, "Result", result_of(record->outcome));
    add_tag(out, "Termination", termination_of(record->outcome));
    add_terms(record, out);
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

static void add_clock(struct buf *out, size_t *column, int64_t left_ms)
{
    char token[TOKEN_SIZE];
    int left_s = (int)MIN(left_ms / SECOND_MS, INT32_MAX);
    snprintf(token, sizeof token, "{[%%clk %d:%02d:%02d]}", left_s / HOUR_S,
             left_s % HOUR_S / MINUTE_S, left_s % MINUTE_S);
    add_token(out, column, token);
}

static void add_moves(const struct game_record *record, struct buf *out)
{
    char token[TOKEN_SIZE];
    size_t column = 0;
    bool follows_white = false; /* with no comment between, so that Black's move needs no number */
    struct replay replay = replay_begin(record->variant, record->transcript);
    while (replay_next(&replay)) {
        const struct position *position = &((const struct chess *)replay.state)->position;
        int len = 0;
        if (position->turn == WHITE || !follows_white)
            len = snprintf(token, sizeof token, "%d%s ", position->move_number,
                           position->turn == WHITE ? "." : "...");
        notation_san(position, replay.step.move, token + len);
        add_token(out, &column, token);
        follows_white = replay.step.stamp.left_ms == STAMP_UNKNOWN;
        if (!follows_white)
            add_clock(out, &column, replay.step.stamp.left_ms + record->clock.increment_ms);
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
