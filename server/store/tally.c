#include "store/tally.h"

#include "games/play.h"

static bool has_winner(const struct past_round *round)
{
    struct outcome outcome = past_round_outcome(round);
    return !outcome_is_draw(&outcome);
}

bool tally_has_result(const struct past_round *round)
{
    struct outcome outcome = past_round_outcome(round);
    return !outcome_is_void(&outcome) && !past_round_has_setup(round);
}

void tally_round(const struct past_round *round, size_t side, struct tally *tally)
{
    if (round->place[side] == 1)
        tally->won++;
    else if (round->place[side] > 1 || has_winner(round))
        tally->lost++;
    else
        tally->drawn++;
}

static bool had_several_sides(const struct past_round *round, const struct past_player *player)
{
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].id == player->id && round->players[i].side != player->side)
            return true;
    return false;
}

bool tally_counts_for(const struct past_round *round, const struct past_player *player)
{
    uint8_t place = round->place[player->side];
    if (player->id == 0 || past_round_has_setup(round) || (player->left && place == 1))
        return false;
    return (tally_has_result(round) || place > 1) && !had_several_sides(round, player);
}
