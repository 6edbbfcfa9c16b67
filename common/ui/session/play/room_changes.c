#include "ui/session/play/room_changes.h"

#include "ui/base/words.h"
#include "ui/room/phrase.h"

/* A sentence that begins with someone's name. */
PRINTF_LIKE(4, 5)
static void tell_of(struct ui_session *session, const char *name, bool bot, const char *format, ...)
{
    struct buf text = {0};
    phrase_person(words_equal(name, session->model.name) ? "You" : name, bot, &text);
    phrase_begin_sentence(&text, 0);
    buf_add_char(&text, ' ');
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&text, format, arguments);
    va_end(arguments);
    session_inform(session, "%s", buf_text(&text));
    buf_free(&text);
}

static void tell_absence(struct ui_session *session, const struct ui_member *member,
                         bool has_teammates)
{
    struct buf left = {0};
    phrase_duration(member->lost_at_ms - session->model.now_ms, &left);
    tell_of(session, member->name, member->bot, "lost the connection, and has %s to return.%s",
            buf_text(&left), has_teammates ? " A teammate can soon move for them." : "");
    buf_free(&left);
}

static void tell_of_member(struct ui_session *session, const struct ui_room *before,
                           const struct ui_member *member, int team)
{
    int team_before;
    const struct ui_member *was = ui_room_member(before, member->name, &team_before);
    bool me = words_equal(member->name, session->model.name);
    /* The heading of a round against bots names them soon enough. */
    bool expected = (member->bot && before->terms.is_private && before->terms.team_size == 1) ||
                    (member->local && before->hosting);
    if (!was && !me && !expected)
        tell_of(session, member->name, member->bot, "joined team %d.", team);
    if (!was)
        return;
    if (team_before != team)
        tell_of(session, member->name, member->bot, "moved to team %d.", team);
    if (member->away && !was->away && !me)
        tell_absence(session, member, before->teams[team - 1].member_count > 1);
    if (!member->away && was->away && !me)
        tell_of(session, member->name, member->bot, "is back.");
    if (member->voted && !was->voted && !me)
        tell_of(session, member->name, member->bot, "wants to play again.");
}

static void tell_of_players(struct ui_session *session, const struct ui_room *before,
                            const struct ui_room *room)
{
    for (size_t i = 0; i < before->team_count; i++)
        for (size_t k = 0; k < before->teams[i].member_count; k++)
            if (!ui_room_member(room, before->teams[i].members[k].name, NULL))
                tell_of(session, before->teams[i].members[k].name, before->teams[i].members[k].bot,
                        "left.");
    for (size_t i = 0; i < room->team_count; i++) {
        for (size_t k = 0; k < room->teams[i].member_count; k++) {
            const struct ui_member *member = &room->teams[i].members[k];
            /* Someone who plays several teams is spoken of once. */
            if (ui_room_member(room, member->name, NULL) == member)
                tell_of_member(session, before, member, (int)i + 1);
        }
    }
}

static void tell_of_watchers(struct ui_session *session, const struct ui_room *before,
                             const struct ui_room *room)
{
    char name[UI_WORD_SIZE];
    if (room->watcher_count <= before->watcher_count)
        return;
    for (const char *rest = room->watchers; words_take(&rest, name, sizeof name);)
        if (words_index(before->watchers, name) < 0 && !words_equal(name, session->model.name))
            tell_of(session, name, false, "is watching.");
}

static void tell_of_terms(struct ui_session *session, const struct ui_room *before,
                          const struct ui_room *room)
{
    struct buf old = {0}, now = {0};
    terms_describe(&before->terms, &session->model.catalog, &old);
    terms_describe(&room->terms, &session->model.catalog, &now);
    if (room->status != UI_ROOM_PLAYING && strcmp(buf_text(&old), buf_text(&now)) != 0)
        session_notify(session, "The next round is %s.", buf_text(&now));
    buf_free(&old);
    buf_free(&now);
}

static void tell_of_offer(struct ui_session *session, const struct ui_room *room)
{
    struct buf text = {0};
    phrase_offer(room, &text);
    bool mine_to_answer = ui_room_wants_answer(room);
    session_notify(session, "%s%s", buf_text(&text),
                   mine_to_answer ? " Type accept or decline." : "");
    session->model.alerts += mine_to_answer;
    buf_free(&text);
}

void room_changes_tell(struct ui_session *session, const struct ui_room *before,
                       const struct ui_room *room)
{
    tell_of_players(session, before, room);
    tell_of_watchers(session, before, room);
    tell_of_terms(session, before, room);
    if (*room->host && !words_equal(before->host, room->host))
        tell_of(session, room->host, false, "%s the host now.", room->hosting ? "are" : "is");
    if (room->offer != UI_OFFER_NONE &&
        (room->offer != before->offer || room->offer_team != before->offer_team))
        tell_of_offer(session, room);
}
