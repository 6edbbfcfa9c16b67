#include "games/landlord/notes.h"

#include <stdlib.h>

/* An offer of more deeds than this lists them by their words, so that the notes can hold it. */
enum { MAX_DEEDS_BY_NAME = 8 };

enum { NOTE_WIDTH = VIEW_NOTE_SIZE - 2 };

/* Each of the next four tells the kinds of news that it knows, and ignores the rest. */

static void note_journey(const struct landlord *round, const struct landlord_news *news,
                         struct view *view)
{
    const char *side = landlord_title(news->side);
    const char *place = town_squares[news->square].name;
    enum pack pack = landlord_pack_at(news->square);
    int first = round->dice[0], second = round->dice[1];
    switch (news->kind) {
    case NEWS_ROLLED:
        view_add_note(view, "%s rolled %d and %d, to %s.", side, first, second, place);
        break;
    case NEWS_ESCAPED:
        view_add_note(view, "%s rolled %d and %d, out of jail to %s.", side, first, second, place);
        break;
    case NEWS_STAYED:
        view_add_note(view, "%s rolled %d and %d, and %s.", side, first, second,
                      round->sides[news->side].jail_turns > 0 ? "stays in jail"
                                                              : "will be free next turn");
        break;
    case NEWS_SPEEDING:
        view_add_note(view, "%s rolled %d and %d, a third double.", side, first, second);
        break;
    case NEWS_CARD:
        view_add_note(view, "%s: %s", pack_titles[pack], pack_cards[pack][round->card].story);
        break;
    case NEWS_CARRIED:
        view_add_note(view, "%s went to %s.", side, place);
        break;
    case NEWS_JAILED:
        view_add_note(view, "%s was taken to jail.", side);
        break;
    case NEWS_BAILED:
        view_add_note(view, "%s paid $%d to leave jail.", side, news->sum);
        break;
    case NEWS_WRIT_USED:
        view_add_note(view, "%s used a writ to leave jail.", side);
        break;
    default:
        break;
    }
}

static void note_money(const struct landlord *round, const struct landlord_news *news,
                       struct view *view)
{
    const char *side = landlord_title(news->side);
    const char *other = landlord_title(news->other);
    switch (news->kind) {
    case NEWS_SALARY:
        view_add_note(view, "%s drew $%d at the Town Gate.", side, news->sum);
        break;
    case NEWS_GAINED:
        view_add_note(view, "%s received $%d.", side, news->sum);
        break;
    case NEWS_COLLECTED:
        view_add_note(view, "%s collected $%d from the others.", side, news->sum);
        break;
    case NEWS_OWES:
        view_add_note(view, "%s owes %s $%d, and must raise $%d.", side, other, news->sum,
                      news->sum - round->sides[news->side].cash);
        break;
    case NEWS_PAID:
        view_add_note(view, "%s paid %s $%d.", side, other, news->sum);
        break;
    case NEWS_BANKRUPT:
        view_add_note(view, "%s cannot pay $%d, and is bankrupt: %s takes all.", side, news->sum,
                      other);
        break;
    case NEWS_RETIRED:
        view_add_note(view, "%s retired: the bank takes all.", side);
        break;
    default:
        break;
    }
}

static void note_deed(const struct landlord_news *news, struct view *view)
{
    const char *side = landlord_title(news->side);
    const char *deed = town_squares[news->square].name;
    switch (news->kind) {
    case NEWS_BOUGHT:
        view_add_note(view, "%s bought %s for $%d.", side, deed, news->sum);
        break;
    case NEWS_AUCTION:
        view_add_note(view, "%s leaves %s to be auctioned.", side, deed);
        break;
    case NEWS_BID:
        view_add_note(view, "%s bid $%d for %s.", side, news->sum, deed);
        break;
    case NEWS_PASSED:
        view_add_note(view, "%s passed.", side);
        break;
    case NEWS_UNSOLD:
        view_add_note(view, "Nobody bid, so the bank keeps %s.", deed);
        break;
    case NEWS_BUILT:
        view_add_note(view, "%s built a house on %s for $%d.", side, deed, news->sum);
        break;
    case NEWS_SOLD:
        view_add_note(view, "%s sold a house on %s for $%d.", side, deed, news->sum);
        break;
    case NEWS_MORTGAGED:
        view_add_note(view, "%s mortgaged %s for $%d.", side, deed, news->sum);
        break;
    case NEWS_REDEEMED:
        view_add_note(view, "%s redeemed %s for $%d.", side, deed, news->sum);
        break;
    default:
        break;
    }
}

static void note_trade(const struct landlord *round, const struct landlord_news *news,
                       struct view *view)
{
    const char *maker = landlord_title(news->side);
    const char *partner = landlord_title(news->other);
    bool is_given = round->deeds[news->square].owner == news->side;
    switch (news->kind) {
    case NEWS_DRAFTING:
        view_add_note(view, "%s is drafting an offer to %s.", maker, partner);
        break;
    case NEWS_DEED_ADDED:
        view_add_note(view, "%s would %s %s.", maker, is_given ? "give" : "take",
                      town_squares[news->square].name);
        break;
    case NEWS_SUM_NAMED:
        if (news->sum == 0)
            view_add_note(view, "%s took the cash out of the offer.", maker);
        else
            view_add_note(view, "%s would %s $%d.", maker, news->sum > 0 ? "pay" : "ask",
                          abs(news->sum));
        break;
    case NEWS_CANCELLED:
        view_add_note(view, "%s withdrew the offer to %s.", maker, partner);
        break;
    case NEWS_AGREED:
        view_add_note(view, "%s agreed to %s's offer.", partner, maker);
        break;
    case NEWS_REFUSED:
        view_add_note(view, "%s refused %s's offer.", partner, maker);
        break;
    default:
        break;
    }
}

/* Lists what one party to the offer would part with. */
static void add_share(const struct landlord *round, int side, int cash, struct buf *text)
{
    bool by_name = __builtin_popcountll(round->offer.deeds) <= MAX_DEEDS_BY_NAME;
    const char *comma = "";
    for (int square = 0; square < TOWN_SQUARES; square++) {
        if (!landlord_offer_has(&round->offer, square) || round->deeds[square].owner != side)
            continue;
        const struct town_square *deed = &town_squares[square];
        buf_printf(text, "%s%s", comma, by_name ? deed->name : deed->word);
        if (by_name && round->deeds[square].mortgaged)
            buf_add_text(text, " (mortgaged)");
        comma = ", ";
    }
    if (cash > 0)
        buf_printf(text, "%s$%d", *comma ? " and " : "", cash);
    else if (!*comma)
        buf_add_text(text, "nothing");
}

/* Breaks a long sentence at spaces, over as many notes as it needs. */
static void add_wrapped(struct view *view, const char *text)
{
    while (strlen(text) > NOTE_WIDTH) {
        int len = NOTE_WIDTH;
        while (text[len] != ' ')
            len--;
        view_add_note(view, "%.*s", len, text);
        text += len + 1;
    }
    view_add_note(view, "%s", text);
}

/* The whole offer, since a client that draws no tables has nothing else to judge it by. */
static void note_offer(const struct landlord *round, struct view *view)
{
    const struct landlord_offer *offer = &round->offer;
    struct buf text = {0};
    buf_printf(&text, "%s offers %s ", landlord_title(round->circle.turn),
               landlord_title(offer->partner));
    add_share(round, round->circle.turn, offer->cash, &text);
    buf_add_text(&text, " for ");
    add_share(round, offer->partner, -offer->cash, &text);
    buf_add_char(&text, '.');
    add_wrapped(view, buf_text(&text));
    buf_free(&text);
}

void landlord_add_notes(const struct landlord *round, struct view *view)
{
    for (size_t i = 0; i < round->news_count; i++) {
        note_journey(round, &round->news[i], view);
        note_money(round, &round->news[i], view);
        note_deed(&round->news[i], view);
        note_trade(round, &round->news[i], view);
    }
    if (round->phase == PHASE_ANSWER)
        note_offer(round, view);
}
