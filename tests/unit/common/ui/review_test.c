/* What the interface says of a review. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

#define FAULTLESS "Nobody made a mistake"
#define ONE_MISTAKE "'mistakes':[{'at':2,'move':'c','better':'e','before':'win','after':'loss'}]"

/* Of a round of four moves. */
static struct puppet *review(const char *answer)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "review r1\n");
    puppet_grant(puppet, "{'type':'history'}", "'room':'r1','moves':['a','b','c','d']");
    puppet_grant(puppet, "{'type':'review'}", answer);
    return puppet;
}

static void assert_no_praise(const char *answer, const char *verdict)
{
    struct puppet *puppet = review(answer);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, verdict);
    assert_lacks(shown, FAULTLESS);
    puppet_free(puppet);
}

TEST(a_round_that_is_proven_faultless_is_called_so)
{
    struct puppet *puppet = review("'mistakes':[],'proven_from':0");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_that_is_proven_faultless_is_called_so),
        cmocka_unit_test(a_review_claims_no_more_than_was_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
