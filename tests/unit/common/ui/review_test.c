/* What the interface says of a review, and how it steps through a round. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

#define FAULTLESS "Nobody made a mistake"
#define FOUR_MOVES "'room':'r1','sides':['x','o'],'moves':['a','b','c','d']"
#define ONE_MISTAKE "'mistakes':[{'at':2,'move':'c','better':'e','before':'win','after':'loss'}]"
#define ONE_ESTIMATE "'estimates':[{'at':0,'move':'a','better':'z','before':60,'after':20}]"

/* Of a round of four moves. */
static struct puppet *review(struct ui_terminal terminal, const char *answer)
{
    struct puppet *puppet = puppet_at_home(terminal);
    puppet_type(puppet, "review r1\n");
    puppet_grant(puppet, "{'type':'history'}", FOUR_MOVES);
    puppet_grant(puppet, "{'type':'review'}", answer);
    return puppet;
}

static void assert_no_praise(const char *answer, const char *verdict)
{
    struct puppet *puppet = review(PIPE, answer);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, verdict);
    assert_lacks(shown, FAULTLESS);
    puppet_free(puppet);
}

TEST(a_round_that_is_proven_faultless_is_called_so)
{
    struct puppet *puppet = review(PIPE, "'mistakes':[],'proven_from':0");
    assert_contains(puppet_shown(puppet), FAULTLESS);
    puppet_free(puppet);
}

TEST(a_review_claims_no_more_than_was_proven)
{
    assert_no_praise("'mistakes':[],'proven_from':3", "already decided by move 3");
    assert_no_praise("'mistakes':[],'proven_from':4", "No move of this round could be proven");
    assert_no_praise(ONE_MISTAKE ",'proven_from':1", "Moves before move 2 could not be proven");
    assert_no_praise(ONE_MISTAKE ",'proven_from':0", "a mistake at move 3");
}

TEST(estimates_stand_apart_from_proofs_and_the_graph_follows_the_move)
{
    struct puppet *puppet =
        review((struct ui_terminal){.cols = 100},
               ONE_MISTAKE "," ONE_ESTIMATE ",'graph':{'team':1,'chances':[60,20,100,0,0]}");
    puppet_grant(puppet, "{'type':'history','at':1}", FOUR_MOVES);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "proves a mistake at move 3 (c). It estimates a mistake at move 1 (a).");
    assert_contains(shown, "An estimate: a cut the chances from 60% to 20%; z looks better.");
    assert_contains(shown, "X's chances: 20%");
    assert_contains(shown, "62900\r\n ^\r\n");
    puppet_type(puppet, "mistake\n");
    puppet_grant(puppet, "{'type':'history','at':3}", FOUR_MOVES);
    assert_contains(puppet_shown(puppet), "c turned a proven win into a loss; e was better.");
    puppet_free(puppet);
}

TEST(a_scripts_review_opens_at_a_proven_mistake_or_else_at_the_end)
{
    const char *const cases[][2] = {{ONE_ESTIMATE "," ONE_MISTAKE, "{'at':3}"},
                                    {ONE_ESTIMATE, "{'at':4}"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = review(PIPE, cases[i][0]);
        puppet_grant(puppet, cases[i][1], FOUR_MOVES);
        puppet_free(puppet);
    }
}

/* From a position with Black to make move 23. */
static void assert_goes_to(struct ui_terminal terminal, const char *line, const char *request)
{
    struct puppet *puppet = puppet_at_home(terminal);
    puppet_type(puppet, "history r1\n");
    puppet_grant(puppet, "{'type':'history'}", FOUR_MOVES ",'view':{'zones':[],'ply':45}");
    puppet_type(puppet, line);
    puppet_grant(puppet, request, FOUR_MOVES);
    puppet_free(puppet);
}

TEST(moves_in_pairs_are_named_as_people_write_them_but_a_script_counts_singly)
{
    assert_goes_to(COOKED, "goto 24\n", "{'at':2}");
    assert_goes_to(COOKED, "23...\n", "{'at':1}");
    assert_goes_to(PIPE, "goto 3\n", "{'at':3}");
    assert_goes_to(PIPE, "goto 25.\n", "{'at':4}");
}

TEST(a_replay_reaches_the_end_of_a_very_long_round)
{
    struct buf round = {0};
    buf_add_text(&round, "'room':'r1','moves':['m1'");
    for (int move = 2; move <= 5000; move++)
        buf_printf(&round, ",'m%d'", move);
    buf_add_char(&round, ']');
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "history r1\n");
    puppet_grant(puppet, "{'type':'history'}", round.data);
    puppet_type(puppet, "last\n");
    puppet_grant(puppet, "{'type':'history','at':5000}", round.data);
    assert_contains(puppet_shown(puppet), "Move 5000 of 5000: Someone played m5000.");
    puppet_free(puppet);
    buf_free(&round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_that_is_proven_faultless_is_called_so),
        cmocka_unit_test(a_review_claims_no_more_than_was_proven),
        cmocka_unit_test(estimates_stand_apart_from_proofs_and_the_graph_follows_the_move),
        cmocka_unit_test(moves_in_pairs_are_named_as_people_write_them_but_a_script_counts_singly),
        cmocka_unit_test(a_replay_reaches_the_end_of_a_very_long_round),
        cmocka_unit_test(a_scripts_review_opens_at_a_proven_mistake_or_else_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
