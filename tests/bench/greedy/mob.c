#include "tests/bench/greedy/mob.h"

#include <stdio.h>
#include <sys/socket.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "net/transport/limits.h"
#include "tests/bench/greedy/coverage.h"
#include "tests/bench/greedy/script.h"
#include "tests/support/test.h"

enum {
    MAX_UNANSWERED = 64, /* by hand: twice what the server reads in one pass */
    MAX_LAPS = 100000,
    MAX_LINE_BYTES = 512 * 1024,
    CODE_SIZE = 32,
    PLAY_WITHIN_US = 60 * 1000 * 1000,
};

static const char *line_at(const struct mob *mob, size_t step)
{
    return mob->part.lines[step % mob->line_count];
}

static bool is_redial(const char *line)
{
    return strcmp(line, REDIAL) == 0;
}

/* Copies the string that follows `key`, if the line has one. */
static bool copy_field(struct span line, const char *key, char *to, size_t size)
{
    const char *value = crowd_find(line, key);
    if (value)
        snprintf(to, size, "%.*s", (int)strcspn(value, "\""), value);
    return value != NULL;
}

static void judge_service(struct mob *mob)
{
    bool served = mob->events >= mob->part.events;
    for (size_t i = 0; i < mob->line_count; i++)
        served = served && (mob->line_served[i] || is_redial(mob->part.lines[i]));
    mob->tally->is_served = served;
}

static void note_refusal(struct mob *mob, const char *what, const char *code)
{
    struct tally *tally = mob->tally;
    tally->refused++;
    if (!tally->surprise[0] && !(mob->part.may_get && coverage_has_word(mob->part.may_get, code)))
        snprintf(tally->surprise, sizeof tally->surprise, "%.*s: %s", (int)strcspn(what, " "), what,
                 code);
}

static void remember(struct hand *hand, const char *request, struct span reply)
{
    copy_field(reply, "\"token\":\"", hand->token.text, sizeof hand->token.text);
    copy_field(reply, "\"seek\":\"", hand->seek, sizeof hand->seek);
    if (script_makes_room(request))
        copy_field(reply,
                   coverage_has_word(request, "tournament_create") ? "\"tournament\":\""
                                                                   : "\"room\":\"",
                   hand->rooms[hand->rooms_made++ % MAX_ROOMS_BY_PLAYER], CROWD_ROOM_SIZE);
}

static void hear_reply(struct hand *hand, struct span reply)
{
    struct mob *mob = hand->mob;
    crowd_expect(hand->answered < hand->sent, "no reply without a request", reply);
    size_t line = hand->answered++ % mob->line_count;
    char code[CODE_SIZE] = "ok";
    if (crowd_is_ok(reply))
        remember(hand, mob->part.lines[line], reply);
    else
        copy_field(reply, "\"code\":\"", code, sizeof code);
    if (strcmp(code, mob->part.answer ? mob->part.answer : "ok") == 0) {
        mob->tally->served++;
        mob->line_served[line] = true;
    } else {
        note_refusal(mob, mob->part.lines[line], code);
    }
}

/* One thread reads for all the hands, so a load with much fan-out can fairly find them too slow. */
static void hear_bye(struct mob *mob, struct span bye)
{
    char code[CODE_SIZE] = "";
    copy_field(bye, "\"code\":\"", code, sizeof code);
    if (strcmp(code, "too_slow") != 0)
        note_refusal(mob, "bye", code);
}

static void hear_line(struct hand *hand, struct span line)
{
    struct mob *mob = hand->mob;
    if (crowd_is_ok(line) || crowd_begins_with(line, "{\"type\":\"error\""))
        hear_reply(hand, line);
    else if (crowd_begins_with(line, "{\"type\":\"bye\""))
        hear_bye(mob, line);
    else if (mob->part.event && crowd_find(line, mob->part.event))
        mob->events++;
}

static void hang_up(struct hand *hand)
{
    if (hand->guest.stream.fd >= 0)
        crowd_disconnect(&hand->guest);
    buf_free(&hand->unsent);
}

static void dial(struct hand *hand)
{
    hand->guest.stream = stream_connect(hand->mob->port, NULL);
    crowd_enter(hand->mob->crowd, &hand->guest);
    hand->guest.framer.max_bytes = MAX_LINE_BYTES;
}

static bool may_send(const struct hand *hand)
{
    if (hand->sent == hand->steps)
        return false;
    const char *line = line_at(hand->mob, hand->sent);
    size_t most = is_redial(line) || script_needs_replies(line) ? 1 : MAX_UNANSWERED;
    return hand->sent - hand->answered < most && hand->unsent.len < KERNEL_UNSENT_BYTES;
}

/* What the socket does not take is tried again when the next reply comes. */
static void pour(struct hand *hand)
{
    struct mob *mob = hand->mob;
    for (; may_send(hand); hand->sent++) {
        const char *line = line_at(mob, hand->sent);
        if (is_redial(line)) {
            hang_up(hand);
            dial(hand);
            hand->answered++;
        } else {
            script_write(line, hand, hand->sent / mob->line_count, &hand->unsent);
        }
    }
    if (hand->unsent.len == 0)
        return;
    ssize_t len = send(hand->guest.stream.fd, hand->unsent.data, hand->unsent.len,
                       MSG_DONTWAIT | MSG_NOSIGNAL);
    buf_consume(&hand->unsent, (size_t)MAX(len, 0));
}

/* A hand that the server has closed is done, unless its next lap begins by connecting. */
static void drop_out(struct hand *hand)
{
    const struct mob *mob = hand->mob;
    size_t next_lap = (hand->sent + mob->line_count - 1) / mob->line_count;
    hang_up(hand);
    hand->sent = is_redial(mob->part.lines[0]) ? next_lap * mob->line_count : hand->steps;
    hand->answered = hand->sent;
}

static void hear_bytes(struct guest *guest, struct span bytes)
{
    struct hand *hand = CONTAINER_OF(guest, struct hand, guest);
    struct span line;
    if (bytes.len == 0)
        drop_out(hand);
    while (bytes.len > 0 && framer_next(&guest->framer, &bytes, &line) == FRAME_LINE)
        hear_line(hand, line);
    judge_service(hand->mob);
    pour(hand);
}

struct mob *mob_connect(struct crowd *crowd, int port, struct tally *tally)
{
    struct mob *mob = alloc_zeroed(1, sizeof *mob);
    mob->crowd = crowd;
    mob->port = port;
    mob->tally = tally;
    for (size_t i = 0; i < HAND_COUNT; i++) {
        mob->hands[i] = (struct hand){.guest.hear_bytes = hear_bytes, .mob = mob, .index = i};
        dial(&mob->hands[i]);
    }
    return mob;
}

void mob_free(struct mob *mob)
{
    for (size_t i = 0; i < HAND_COUNT; i++)
        hang_up(&mob->hands[i]);
    free(mob);
}

void mob_begin(struct mob *mob, const struct part *part)
{
    mob->part = *part;
    mob->line_count = mob->events = 0;
    while (mob->line_count < PART_MAX_LINES && part->lines[mob->line_count])
        mob->line_served[mob->line_count++] = false;
    *mob->tally = (struct tally){0};
    for (size_t i = 0; i < HAND_COUNT; i++) {
        struct hand *hand = &mob->hands[i];
        bool plays = i >= part->first && i < part->first + part->count;
        hand->sent = hand->answered = 0;
        hand->steps = plays ? (part->laps ? part->laps : MAX_LAPS) * mob->line_count : 0;
        pour(hand);
    }
}

void mob_play(struct mob *mob, struct part part)
{
    int64_t deadline_us = clock_us() + PLAY_WITHIN_US;
    part.laps = MAX(part.laps, 1);
    mob_begin(mob, &part);
    for (const struct hand *hand = mob->hands; hand < mob->hands + HAND_COUNT; hand++) {
        while (hand->answered < hand->steps && clock_us() < deadline_us)
            crowd_listen(mob->crowd, NEVER);
        if (hand->answered < hand->steps || hand->guest.stream.fd < 0 || mob->tally->surprise[0])
            stop_test("hand %zu cannot set up with %s (%s)", hand->index, part.lines[0],
                      mob->tally->surprise[0] ? mob->tally->surprise : "closed, or out of time");
    }
}
