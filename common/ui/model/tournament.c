#include "ui/model/tournament.h"

#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/calendar.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"

static void read_terms(struct ui_tournament *tournament, const cJSON *entry,
                       const struct catalog *catalog)
{
    struct terms terms;
    terms_read(&terms, entry);
    tournament->team_size = terms.team_size;
    /* Its other settings are not a room's. */
    terms.settings[0] = '\0';
    terms.rounds = 0;
    struct buf text = {0};
    terms_describe(&terms, catalog, &text);
    bool swiss = words_equal(json_get_string(entry, "format", ""), "swiss");
    buf_add_text(&text, swiss ? ", Swiss" : ", round robin");
    if (tournament->games > 1)
        buf_printf(&text, ", %d games a pairing", tournament->games);
    text_copy(tournament->terms, sizeof tournament->terms, buf_text(&text));
    buf_clear(&text);
    buf_printf(&text, "%s tournament", catalog_title(catalog, terms.game));
    if (!*tournament->title)
        text_copy(tournament->title, sizeof tournament->title, buf_text(&text));
    buf_free(&text);
}

void ui_tournament_read(struct ui_tournament *tournament, const cJSON *entry,
                        const struct catalog *catalog, int64_t now_ms)
{
    static const char *const statuses[] = {"waiting", "playing", "over", NULL};
    int status = text_index(statuses, json_get_string(entry, "status", ""));
    const cJSON *next = json_get(entry, "next_ms");
    *tournament = (struct ui_tournament){
        .status = (enum tournament_status)MAX(status, 0),
        .entrants = json_in_natural(entry, "entrants"),
        .stage = json_in_natural(entry, "stage"),
        .stages = json_in_natural(entry, "stages"),
        .games = json_in_int(json_get(entry, "settings"), "games", 1, SERIES_MAX_ROUNDS),
        .next_at_ms = json_in_ms(next) > 0 ? now_ms + json_in_ms(next) : 0,
        .starts_s = json_get_int(entry, "starts", 0),
        .withdrawn = json_get_bool(entry, "withdrawn"),
        .cancelled = json_get_bool(entry, "cancelled"),
    };
    json_in_word(tournament->id, sizeof tournament->id, json_get(entry, "tournament"));
    json_in_text(tournament->title, sizeof tournament->title, entry, "title");
    json_in_text(tournament->organiser, sizeof tournament->organiser, entry, "organiser");
    json_in_text(tournament->you, sizeof tournament->you, entry, "you");
    json_in_text(tournament->note, sizeof tournament->note, entry, "note");
    read_terms(tournament, entry, catalog);
}

bool ui_tournament_is_entered(const struct ui_tournament *tournament)
{
    return *tournament->you && !tournament->withdrawn && tournament->status != TOURNAMENT_OVER;
}

void ui_tournament_progress(const struct ui_tournament *tournament, struct buf *out)
{
    switch (tournament->status) {
    case TOURNAMENT_WAITING:
        buf_printf(out, "%d entered", tournament->entrants);
        if (tournament->starts_s > 0) {
            buf_add_text(out, ", starts ");
            calendar_describe(tournament->starts_s, out);
        }
        break;
    case TOURNAMENT_PLAYING:
        buf_printf(out, "round %d", MAX(tournament->stage, 1));
        if (tournament->stages > 0)
            buf_printf(out, " of %d", tournament->stages);
        break;
    case TOURNAMENT_OVER:
        buf_add_text(out, tournament->cancelled ? "cancelled" : "over");
        break;
    }
}

bool ui_tournament_countdown(const struct ui_tournament *tournament, int64_t now_ms,
                             struct buf *out)
{
    if (tournament->next_at_ms <= now_ms || tournament->status == TOURNAMENT_OVER)
        return false;
    int64_t seconds = (tournament->next_at_ms - now_ms + SECOND_MS - 1) / SECOND_MS;
    buf_printf(out, "%s: %s %s round starts in ", tournament->title,
               ui_tournament_is_entered(tournament) ? "your" : "the",
               tournament->stage > 0 ? "next" : "first");
    phrase_duration(seconds * SECOND_MS, out);
    buf_add_char(out, '.');
    return true;
}
