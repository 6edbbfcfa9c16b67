#include "core/rooms/round.h"

#include <strings.h>

#include "base/alloc.h"
#include "core/runtime/driver.h"
#include "games/play.h"

enum { CHECKPOINT_EVERY_MOVES = 32 };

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
    vec_free_items(&round->faults);
    buf_free(&round->transcript);
    buf_free(&round->played);
    buf_free(&round->checkpoints);
    free(round->state);
}

/* Before the step is applied. */
static void set_last(struct round *round, const struct step *step)
{
    const struct game *game = round->variant.game;
    round->last = *step;
    if (game->move_label)
        game->move_label(round->state, step->move, round->last_label);
    if (game->secret_text && !game->secret_text(round->state, step->move, round->last_mask))
        round->last_mask[0] = '\0';
}

static void note_move(struct round *round, const struct step *step)
{
    int turn_of = play_turn_in_progress(round->variant.game, round->state);
    bool is_known = step->stamp.player < (int64_t)round->entrants.count;
    struct played_move played = {
        .at = round->transcript.len,
        .entrant = (int16_t)(is_known ? step->stamp.player : STAMP_UNKNOWN),
        .side = (int16_t)step->side,
        .turn_of = (int16_t)(turn_of == SIDE_NONE ? step->side : turn_of),
        .begins_turn = turn_of == SIDE_NONE,
    };
    round->moved |= 1U << lineup_team(round->lineup, step->side);
    if (round->moves > 0 && round->moves % CHECKPOINT_EVERY_MOVES == 0)
        buf_add(&round->checkpoints, round->state, round->variant.game->state_size);
    buf_add(&round->played, &played, sizeof played);
    set_last(round, step);
    round->moves++;
}

/* Those whom the rules have just put out rank behind all who play on. */
static void note_eliminations(struct round *round)
{
    const struct game *game = round->variant.game;
    unsigned teams = 0;
    for (size_t team = 0; game->is_out && team < round->lineup.count; team++)
        teams |= (unsigned)game->is_out(round->state, lineup_side(round->lineup, team)) << team;
    teams &= ~round->out;
    if (!teams || game->actor(round->state) == SIDE_NONE)
        return;
    round->out |= teams;
    round_place_teams(round, teams, __builtin_popcount(round_teams_in(round)) + 1);
}

void round_take_step(struct round *round, const struct step *step)
{
    if (step->kind == STEP_MOVE)
        note_move(round, step);
    else if (round->moves > 0) /* the step is stored with the move before it */
        round->stored_moves = MIN(round->stored_moves, round->moves - 1);
    step_apply(step, round->variant.game, round->state);
    transcript_add(&round->transcript, step);
    note_eliminations(round);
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
        move_t roll = play_chance(game, round->state, driver_random(core));
        struct step step = step_of_move(game, round->state, roll);
        round_take_step(round, &step);
    }
}

/* Sets the state to the last checkpoint, or the start, and returns the steps since. */
static const char *return_to_checkpoint(struct round *round)
{
    size_t size = round->variant.game->state_size;
    size_t count = round->checkpoints.len / size;
    free(round->state);
    if (count == 0) {
        round->state = variant_start(&round->variant);
        return buf_text(&round->transcript);
    }
    round->state = alloc_copy(round->checkpoints.data + (count - 1) * size, size);
    return round_move_steps(round, count * CHECKPOINT_EVERY_MOVES).data;
}

void round_rewind(struct round *round, size_t moves)
{
    const struct game *game = round->variant.game;
    size_t checkpoints = moves > 0 ? (moves - 1) / CHECKPOINT_EVERY_MOVES : 0;
    buf_truncate(&round->transcript, round_move(round, moves)->at);
    buf_truncate(&round->played, moves * sizeof(struct played_move));
    buf_truncate(&round->checkpoints, checkpoints * game->state_size);
    round->moves = moves;
    round->stored_moves = MIN(round->stored_moves, moves);
    round->moved = 0;
    for (size_t move = 0; move < moves && !round_all_have_moved(round); move++)
        round->moved |= 1U << lineup_team(round->lineup, round_move(round, move)->side);

    struct step step;
    const char *rest = return_to_checkpoint(round);
    while (transcript_read(&rest, &round->variant, round->state, &step)) {
        if (step.kind == STEP_MOVE)
            set_last(round, &step);
        step_apply(&step, game, round->state);
    }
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

bool round_all_have_moved(const struct round *round)
{
    return round->moved == (1U << round->lineup.count) - 1;
}

void round_place_teams(struct round *round, unsigned teams, int place)
{
    for (size_t team = 0; team < round->lineup.count; team++)
        if (teams >> team & 1)
            round->place[lineup_side(round->lineup, team)] = (uint8_t)place;
}

bool round_can_be_aborted(const struct round *round)
{
    return round_teams_in(round) & ~round->moved;
}

struct outcome round_outcome(const struct round *round)
{
    struct outcome outcome = {.reason = round->reason};
    memcpy(outcome.place, round->place, sizeof outcome.place);
    return outcome;
}

struct played_move *round_move(const struct round *round, size_t move)
{
    assert(move < round->moves);
    return (struct played_move *)(void *)round->played.data + move;
}

static size_t length_before(const struct round *round, size_t move)
{
    return move < round->moves ? round_move(round, move)->at : round->transcript.len;
}

struct span round_move_steps(const struct round *round, size_t move)
{
    size_t at = round_move(round, move)->at;
    if (at > 0)
        at += strlen(",");
    return (struct span){round->transcript.data + at, length_before(round, move + 1) - at};
}

struct span round_first_steps(const struct round *round)
{
    return (struct span){buf_text(&round->transcript), length_before(round, 0)};
}

int round_find_entrant(const struct round *round, const struct entrant *entrant)
{
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *known = round_entrant(round, i);
        if (known->player == entrant->player && known->team == entrant->team &&
            (entrant->player || strcmp(known->name, entrant->name) == 0))
            return (int)i;
    }
    return -1;
}

size_t round_add_entrant(struct round *round, struct entrant entrant)
{
    int known = round_find_entrant(round, &entrant);
    if (known >= 0)
        return (size_t)known;
    assert(round->entrants.count < MAX_ROUND_PLAYERS);
    if (entrant.player)
        player_hold(entrant.player);
    vec_push(&round->entrants, alloc_copy(&entrant, sizeof entrant));
    return round->entrants.count - 1;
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
