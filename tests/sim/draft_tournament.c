#include "proto/json_write.h"
#include "tests/sim/dice.h"
#include "tests/sim/draft.h"

/* `wait` is left as it is, so that it equals the grace that the checks of time know of. */
void draft_tournament_terms(struct draft *draft)
{
    const struct cast *cast = draft->actor->cast;
    struct buf *json = &draft->json;
    bool is_swiss = one_in(draft->rng, 2);
    draft_terms(draft);
    json_string(json, "format", is_swiss ? "swiss" : "round-robin");
    if (is_swiss)
        json_int(json, "rounds", between(draft->rng, 1, 5));
    json_int(json, "games", between(draft->rng, 1, 3));
    json_int(json, "pause", 5 * between(draft->rng, 0, 1));
    json_int(json, "team_size", MIN(cast->tastes.team_size, 2));
    json_string(json, "rotation", cast->tastes.round_rotation ? "round" : "move");
    json_flag(json, "private", one_in(draft->rng, 5));
    if (one_in(draft->rng, 2))
        json_int(json, "starts", rig_moment(cast->rig).unix_s + between(draft->rng, 5, 40));
}

void draft_tournament(struct draft *draft)
{
    const struct actor *actor = draft->actor;
    bool is_own = actor->organised[0] && one_in(draft->rng, 4);
    json_string(&draft->json, "tournament", is_own ? actor->organised : actor->cast->tournament);
}

void draft_own_tournament(struct draft *draft)
{
    json_string(&draft->json, "tournament", draft->actor->organised);
}

void draft_tournament_team(struct draft *draft)
{
    static const char *const teams[] = {"reds", "Blues", "the greens", "=1", "REDS"};
    if (draft->actor->cast->tastes.team_size > 1)
        json_string(&draft->json, "team", ANY_OF(draft->rng, teams));
}

void draft_maybe_name(struct draft *draft)
{
    if (draft->actor->organised[0] && one_in(draft->rng, 2))
        draft_name(draft);
}

void draft_correction(struct draft *draft)
{
    json_int(&draft->json, "stage", between(draft->rng, 1, 2));
    json_int(&draft->json, "board", between(draft->rng, 1, 2));
    json_array(&draft->json, "half_points");
    for (size_t i = 0; i < 2; i++)
        json_int(&draft->json, NULL, between(draft->rng, 0, 2));
    json_end_array(&draft->json);
}

void draft_export_format(struct draft *draft)
{
    json_string(&draft->json, "format", one_in(draft->rng, 2) ? "csv" : "rounds");
}
