#include "core/api/limits.h"
#include "net/shares.h"
#include "net/transport/limits.h"
#include "tests/support/test.h"

/* A turn that runs up a debt, and asks for another turn a fixed number of times. */
struct spender {
    struct turn turn;
    struct shares *shares;
    int64_t amount, mark;
    enum debt_kind kind;
    int wanted, taken, turns_before;
    int *turns; /* optional: counts the turns of all who share it */
};

static void spend(struct turn *turn)
{
    struct spender *spender = CONTAINER_OF(turn, struct spender, turn);
    shares_owe(spender->shares, spender->kind, spender->amount, spender->mark);
    if (spender->turns)
        spender->turns_before = (*spender->turns)++;
    if (++spender->taken < spender->wanted)
        shares_add_turn(spender->shares, turn);
}

static void enter(struct shares *shares, struct spender *spender, const char *address)
{
    spender->shares = shares;
    spender->turn = (struct turn){.take = spend, .share = shares_hold(shares, address)};
    shares_add_turn(shares, &spender->turn);
}

static void serve_all(struct shares *shares)
{
    while (shares_have_turn(shares))
        shares_serve(shares, TURNS_SLICE_US);
}

TEST(each_debt_holds_up_only_its_own_address_and_only_until_it_is_paid)
{
    static const int64_t limits[DEBT_KINDS] = {SHARE_REPLY_BYTES, SHARE_BROADCAST_BYTES,
                                               SHARE_STORE_US};
    for (enum debt_kind kind = 0; kind < DEBT_KINDS; kind++) {
        struct shares shares;
        shares_init(&shares, 1);
        struct spender greedy = {.kind = kind, .amount = limits[kind] / 4, .mark = 1, .wanted = 9};
        struct spender trusted = greedy,
                       modest = {.kind = kind, .amount = 1, .mark = 1, .wanted = 9};
        enter(&shares, &greedy, "192.0.2.1");
        enter(&shares, &modest, "192.0.2.2");
        enter(&shares, &trusted, "");
        serve_all(&shares);
        assert_int_equal(greedy.taken, 5);
        assert_int_equal(modest.taken + trusted.taken, 18);
        assert_int_equal(shares.store_is_urged, kind == DEBT_STORE);

        greedy.mark = 2;
        shares_note_progress(&shares, kind, 1);
        serve_all(&shares);
        assert_int_equal(greedy.taken, 9);
        shares_free(&shares);
    }
}

TEST(a_new_connection_inherits_the_debt_of_its_address)
{
    struct shares shares;
    shares_init(&shares, 1);
    struct spender first = {.kind = DEBT_STORE, .amount = SHARE_STORE_US + 1, .mark = 1};
    struct spender second = {0};
    enter(&shares, &first, "192.0.2.1");
    serve_all(&shares);
    shares_release(&shares, first.turn.share);
    enter(&shares, &second, "192.0.2.1");
    assert_false(shares_have_turn(&shares));
    shares_lift_limits(&shares);
    assert_true(shares_have_turn(&shares));
    shares_free(&shares);
}

TEST(an_address_whose_jobs_take_too_much_memory_waits_for_them)
{
    struct shares shares;
    shares_init(&shares, 1);
    struct job job = {.address = "192.0.2.1", .bytes = SHARE_JOB_BYTES + 1};
    struct spender spender = {.wanted = 3};
    shares_start_job(&shares, &job);
    enter(&shares, &spender, job.address);
    serve_all(&shares);
    assert_int_equal(spender.taken, 1);
    shares_end_job(&shares, &job);
    serve_all(&shares);
    assert_int_equal(spender.taken, 3);
    shares_free(&shares);
}

TEST(a_newcomer_is_served_before_a_crowd_from_one_address)
{
    struct shares shares;
    shares_init(&shares, 1);
    int turns = 0;
    struct spender crowd[100], newcomer = {.turns = &turns};
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = newcomer;
        enter(&shares, &crowd[i], "192.0.2.1");
    }
    enter(&shares, &newcomer, "192.0.2.2");
    serve_all(&shares);
    assert_int_equal(newcomer.turns_before, 1);
    shares_free(&shares);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_debt_holds_up_only_its_own_address_and_only_until_it_is_paid),
        cmocka_unit_test(a_new_connection_inherits_the_debt_of_its_address),
        cmocka_unit_test(an_address_whose_jobs_take_too_much_memory_waits_for_them),
        cmocka_unit_test(a_newcomer_is_served_before_a_crowd_from_one_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
