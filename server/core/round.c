#include "core/round.h"

#include <strings.h>

#include "base/alloc.h"
#include "games/play.h"

const char *const offer_names[] = {[OFFER_DRAW] = "draw", [OFFER_TAKEBACK] = "takeback", NULL};

void round_begin(struct round *round, const struct variant *variant, size_t shift)
{
    int64_t number = round->number + 1;
    size_t sides = variant_side_count(variant);
    round_free(round);
    *round = (struct round){
        .status = STATUS_PLAYING,
        .number = number,
        .variant = *variant,
        .lineup = {.count = sides, .shift = shift % sides},
        .state = variant_start(variant),
    };
}

void round_free(struct round *round)
{
    for (size_t i = 0; i < round->entrants.count; i++) {
        struct entrant *entrant = round->entrants.items[i];
        if (entrant->player)
            player_release(entrant->player);
    }
    vec_free_items(&round->entrants);
    buf_free(&round->transcript);
    buf_free(&round->seats);
    free(round->state);
}

void round_take_step(struct round *round, const struct step *step)
{
    step_apply(step, round->variant.game, round->state);
    transcript_add(&round->transcript, step);
    if (step->kind == STEP_MOVE) {
        round->last = *step;
        round->moves++;
    }
}

bool round_take_steps(struct round *round, const char *transcript)
{
    struct step step;
    while (transcript_read(&transcript, &round->variant, round->state, &step))
        round_take_step(round, &step);
    return *transcript == '\0';
}

void round_roll(struct round *round, struct core *core)
{
    const struct game *game = round->variant.game;
    while (game->actor(round->state) == SIDE_CHANCE) {
        move_t roll = play_chance(game, round->state, world_random(core));
        struct step step = step_of_move(game, round->state, roll);
        round_take_step(round, &step);
    }
}

void round_rewind(struct round *round, size_t len)
{
    struct buf kept = round->transcript;
    buf_truncate(&kept, len);
    free(round->state);
    round->state = variant_start(&round->variant);
    round->transcript = (struct buf){0};
    round->moves = 0;
    round_take_steps(round, buf_text(&kept));
    buf_truncate(&round->seats, round->moves * sizeof(uint32_t));
    buf_free(&kept);
}

int round_team_to_move(const struct round *round)
{
    if (round->status != STATUS_PLAYING)
        return -1;
    int side = round->variant.game->actor(round->state);
    return side < 0 ? -1 : (int)lineup_team(round->lineup, side);
}

unsigned round_teams_in(const struct round *round)
{
    return ((1U << round->lineup.count) - 1) & ~round->out;
}

struct outcome round_outcome(const struct round *round)
{
    struct outcome outcome = {.reason = round->reason};
    memcpy(outcome.place, round->place, sizeof outcome.place);
    return outcome;
}

void round_note_seat(struct round *round, uint32_t serial)
{
    buf_add(&round->seats, &serial, sizeof serial);
}

uint32_t round_seat_of_move(const struct round *round, size_t move)
{
    uint32_t serial;
    assert((move + 1) * sizeof serial <= round->seats.len);
    memcpy(&serial, round->seats.data + move * sizeof serial, sizeof serial);
    return serial;
}

void round_add_entrant(struct round *round, struct entrant entrant)
{
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *known = round->entrants.items[i];
        if (known->player == entrant.player && known->team == entrant.team &&
            (entrant.player || strcmp(known->name, entrant.name) == 0))
            return;
    }
    assert(round->entrants.count < MAX_ROUND_PLAYERS);
    if (entrant.player)
        player_hold(entrant.player);
    vec_push(&round->entrants, alloc_copy(&entrant, sizeof entrant));
}

int round_team_of(const struct round *round, const struct player *player)
{
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        if (entrant->player == player || strcasecmp(entrant->name, player->name) == 0)
            return (int)entrant->team;
    }
    return -1;
}
