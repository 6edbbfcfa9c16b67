#include "tests/cluster/company.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

#define CLOCK "{'per_move':" ALLOWED_SECONDS "}"

enum { ENTRANTS = 4, SEEKERS = 4, STEP_MS = 5, SETTLE_MS = 300, CLOSE_WITHIN_MS = 5 * PATIENCE_MS };

static struct server *any_node(struct company *company)
{
    const struct cluster *cluster = company->cluster;
    size_t index = rng_below(&company->stakes.rng, cluster->node_count);
    index += cluster->nodes[index] == company->shunned;
    return cluster->nodes[index % cluster->node_count];
}

/* Returns a connection to set the player up with. */
static struct peer *recruit(struct company *company, enum part part, const char *room)
{
    assert_true(company->count < COUNT_OF(company->players));
    struct player *player = &company->players[company->count];
    *player = (struct player){.stakes = &company->stakes, .index = company->count++, .part = part};
    snprintf(player->name, sizeof player->name, "player%u", (unsigned)player->index % 100);
    struct peer *peer = peer_login(any_node(company)->port, player->name);
    text_copy(player->token, sizeof player->token, peer->token);
    text_copy(player->room, sizeof player->room, room);
    return peer;
}

static void open_series(struct company *company, const char *game, int team_size, enum part guests)
{
    struct player *host = &company->players[company->count];
    struct peer *creator = recruit(company, PART_HOST, "");
    const char *room = json_get_string(
        peer_ok(creator,
                "{'type':'create','game':'%s','team_size':%d,'rounds':10000,'clock':" CLOCK "}",
                game, team_size),
        "room", "");
    for (int seat = 1; seat < 2 * team_size; seat++) {
        struct peer *guest = recruit(company, guests, room);
        peer_ok(guest, "{'type':'join','room':'%s'}", room);
        peer_close(guest);
    }
    host->typist = guests == PART_TYPIST ? host + 1 : NULL;
    peer_close(recruit(company, PART_WATCHER, room));
    peer_close(creator);
}

static void open_tournament(struct company *company, int64_t games)
{
    struct peer *organiser = peer_login(any_node(company)->port, "organiser");
    const cJSON *ok = peer_ok(organiser,
                              "{'type':'tournament_create','game':'tictactoe','clock':" CLOCK
                              ",'format':'round-robin','pause':0,'games':%" PRId64 "}",
                              games);
    const char *id = json_get_string(ok, "tournament", "");
    text_copy(company->tournament, sizeof company->tournament, id);
    for (size_t i = 0; i < ENTRANTS; i++) {
        struct peer *entrant = recruit(company, PART_ENTRANT, "");
        peer_ok(entrant, "{'type':'tournament_join','tournament':'%s'}", id);
        peer_close(entrant);
    }
    peer_ok(organiser, "{'type':'tournament_start','tournament':'%s'}", id);
    peer_close(organiser);
}

struct company *company_new(struct cluster *cluster, uint64_t seed, int64_t games)
{
    struct company *company = alloc_zeroed(1, sizeof *company);
    company->cluster = cluster;
    company->stakes = (struct stakes){.rng = {seed}, .clock = CLOCK};
    peer_close(recruit(company, PART_LONER, ""));
    for (size_t i = 0; i < SEEKERS; i++)
        peer_close(recruit(company, PART_SEEKER, ""));
    for (size_t i = 0; i < 2; i++) {
        open_series(company, "tictactoe", 1, PART_GUEST);
        open_series(company, "connect4", 2, PART_GUEST);
        open_series(company, "connect4", 1, PART_TYPIST);
    }
    open_tournament(company, games);
    return company;
}

void company_free(struct company *company)
{
    for (size_t i = 0; i < company->count; i++)
        if (company->players[i].node)
            player_disconnect(&company->players[i]);
    ledger_free(&company->stakes.ledger);
    free(company);
}

void company_step(struct company *company)
{
    struct pollfd sockets[COUNT_OF(company->players)];
    for (size_t i = 0; i < company->count; i++) {
        struct player *player = &company->players[i];
        if (!player->node)
            player_connect(player, any_node(company));
        sockets[i] = (struct pollfd){.fd = player->stream.fd, .events = POLLIN};
    }
    poll(sockets, company->count, STEP_MS);
    for (size_t i = 0; i < company->count; i++)
        player_act(&company->players[i]);
}

void company_play(struct company *company, int64_t for_ms)
{
    for (int64_t end_ms = clock_ms() + for_ms; clock_ms() < end_ms;)
        company_step(company);
}

void company_await_progress(struct company *company)
{
    int64_t since_ms = clock_ms();
    for (size_t i = 0; i < company->count; i++) {
        const struct player *player = &company->players[i];
        while (player->part <= PART_WATCHER && player->progress_ms <= since_ms) {
            if (clock_ms() > since_ms + PATIENCE_MS)
                stop_test("%s sees no more moves in room %s", player->name, player->room);
            company_step(company);
        }
    }
}

static bool is_idle(const struct player *player)
{
    return player->node && player->sent > 0 && player->answered == player->sent;
}

void company_check_seek(struct company *company)
{
    const struct player *loner = &company->players[0];
    for (int64_t end_ms = clock_ms() + PATIENCE_MS; !is_idle(loner); company_step(company))
        assert_true(clock_ms() < end_ms);
    struct peer *visitor = peer_login(loner->node->port, "visitor");
    const cJSON *seeks = peer_ok(visitor, "{'type':'seeks'}");
    size_t found = 0;
    for (const cJSON *seek = json_first(seeks, "seeks"); seek; seek = seek->next)
        found += strcmp(json_get_string(seek, "name", ""), loner->name) == 0;
    assert_int_equal(found, 1);
    peer_ok(visitor, "{'type':'logout'}");
    peer_close(visitor);
}

static bool is_playing(const struct player *player)
{
    if (player->part == PART_SEEKER)
        return player->round || !is_idle(player);
    return (player->part == PART_HOST || player->part == PART_ENTRANT) && !player->is_done;
}

static void play_to_the_end(struct company *company)
{
    int64_t end_ms = clock_ms() + CLOSE_WITHIN_MS;
    company->stakes.is_closing = true;
    company_play(company, SETTLE_MS);
    for (size_t i = company->count; i-- > 0;)
        for (; is_playing(&company->players[i]); company_step(company))
            if (clock_ms() > end_ms)
                stop_test("%s never finishes", company->players[i].name);
}

static void assert_tally(const cJSON *entry, struct tally tally)
{
    assert_message(entry, "{'won':%" PRId64 ",'drawn':%" PRId64 ",'lost':%" PRId64 "}", tally.won,
                   tally.drawn, tally.lost);
}

static void audit_player(const struct player *player, struct peer *auditor, const cJSON *standing)
{
    struct tally tally = ledger_tally(&player->stakes->ledger, player->index);
    const cJSON *profile = peer_ok(auditor, "{'type':'profile','name':'%s'}", player->name);
    assert_tally(json_first(profile, "games"), tally);
    if (player->part != PART_ENTRANT)
        return;
    while (standing && strcmp(json_get_string(standing, "name", ""), player->name) != 0)
        standing = standing->next;
    assert_tally(standing, tally);
    assert_int_equal(json_get_int(standing, "half_points", -1), 2 * tally.won + tally.drawn);
}

void company_audit(struct company *company)
{
    play_to_the_end(company);
    struct peer *auditor = peer_login(any_node(company)->port, "auditor");
    ledger_audit(&company->stakes.ledger, auditor);
    const cJSON *tournament =
        peer_ok(auditor, "{'type':'tournament','tournament':'%s'}", company->tournament);
    for (size_t i = 0; i < company->count; i++) {
        const struct player *player = &company->players[i];
        if (player->part != PART_WATCHER && player->part != PART_LONER)
            audit_player(player, auditor, json_first(tournament, "standings"));
    }
    peer_close(auditor);
}
