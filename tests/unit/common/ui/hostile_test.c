/* A server that is not to be trusted, a terminal that does not read, and keys at random. */
#include "base/rng.h"
#include "base/text.h"
#include "tests/support/puppet.h"
#include "tests/support/test.h"
#include "ui/base/limits.h"
#include "ui/session/commands.h"

#define RICH ((struct ui_terminal){.raw = true, .ansi = true, .color = true, .unicode = true})
#define POISON "'\\u001b]0;x\\u0007\\u009b\\r\\u202e%s%n'"

enum { SEEDS = 150, STEPS = 120, LONG_TEXT = 3000 };

static const char *const events[] = {
    "{'type':'room','room':'r1','game':'noughts','options':{'size':4,'line':3},'host':'bob',"
    "'settings':{'team_size':2,'rotation':'move','clock':{'seconds':60}},'status':'over','round':1,"
    "'draws':1,'teams':[{'side':'x','players':['ada','cy'],'score':1},{'side':'o','players':"
    "['bob','easy bot'],'score':0},{'side':'z','players':[]}],'away':[{'name':'cy','ms':5,"
    "'left_ms':9}],'again':['bob'],'offer':{'kind':'draw','team':2,'agreed':[2]},"
    "'watchers':['dee'],'watcher_count':1,'ratings':{'ada':1500},'invited':'eve','learned':3}",
    "{'type':'room','room':'r1','game':'snap','host':'ada','teams':[{'side':'x','players':['ada']},"
    "{'side':'o','players':['ada']}]}",
    "{'type':'state','room':'r1','round':2,'seq':5,'status':'playing','sides':['x','o'],'move_"
    "count':3,"
    "'last':'a1','mover':2,'turn':{'team':1,'player':'ada'},'legal':['a1 x','b2'],'out':[3],"
    "'order':[['ada','cy'],['bob']],'clocks_ms':[5,9],'rounds_left':1," PUPPET_EMPTY_BOARD "}",
    "{'type':'state','room':'r1','round':2,'seq':6,'status':'over','sides':['x','o','z'],'move_"
    "count':4,"
    "'last':'b2','mover':3,'result':{'winners':[3],'reason':'line','places':[2,3,1]},'view':{"
    "'values':[{'label':'a','text':'b'}],'notes':['n'],'zones':[{'kind':'row','label':'Hand',"
    "'secret':true,'items':[{'text':'7h','word':'7h','color':'red'}]}]}}",
    "{'type':'chat','room':'r1','from':'bob','text':'hi','team_only':true}",
    "{'type':'chat','from':'bob','to':'ada','text':'hi'}",
    "{'type':'left','room':'r1','reason':'idle','teams':[{'score':1},{'score':2}]}",
    "{'type':'paired','room':'r1'}",
    "{'type':'unpaired'}",
    "{'type':'hint','room':'r1','player':'bob'}",
    "{'type':'declined','room':'r1','player':'bob','kind':'draw'}",
    "{'type':'rating','room':'r1','game':'snap','rating':1500,'change':-3}",
    "{'type':'challenge','room':'r2','from':'bob','game':'snap','options':{'jokers':true}}",
    "{'type':'withdrawn','room':'r2'}",
    "{'type':'lobby','room':'r3','game':'snap','players':[['a'],['b']],'free':1,'status':'over'}",
    "{'type':'notice','from':'op','text':'hi'}",
};

/* It has what any request might look for. */
static const char any_reply[] =
    "{'type':'ok','room':'r1','team':1,'round':1,'name':'ada','token':'t.t','game':'noughts',"
    "'sides':['x','o'],'players':[['ada'],{'name':'bob','room':'r1','playing':true}],'count':2,"
    "'moves':['a1','b2'],'movers':[1,2],'result':{'winners':[1],'reason':'line'},'move':'a1',"
    "'outcome':'win','text':'a\\nb','next':'n','mistakes':[{'at':1,'move':'b2','better':'c3'}],"
    "'proven_from':1,'rounds':[{'room':'r1','round':1,'game':'snap','players':[['a']],'ended':9}],"
    "'openings':[{'move':'a1','played':2,'won':1}],'popular':'a1','best':'a1','ignored':['bob'],"
    "'cells':[{'cell':1,'taken':1}],'leaders':[{'name':'a','rating':1.5}],'password':'p',"
    "'rooms':[{'room':'r3','game':'snap','players':[['a']],'free':1},'r1'],"
    "'sanctions':[{'kind':'ban','target':'t','until':9,'reason':'r'}]," PUPPET_EMPTY_BOARD
    "," PUPPET_GAMES "}";

static void add_hostile_value(struct rng *rng, struct buf *out)
{
    static const char *const values[] = {
        POISON,           "''",    "' '", "'ada'", "-1",   "0",    "9",       "2147483647",
        "99999999999999", "1e300", "0.5", "null",  "true", "[[]]", "{'a':1}",
    };
    size_t pick = rng_below(rng, COUNT_OF(values) + 1);
    if (pick < COUNT_OF(values))
        buf_add_text(out, values[pick]);
    else
        buf_printf(out, "'%0*d'", LONG_TEXT, 0);
}

/* Copies a message, with about one in `odds` of its strings and numbers replaced, but for its type
 * and its keys. */
static void add_mutant(struct rng *rng, const char *message, size_t odds, struct buf *out)
{
    const char *at = strpbrk(message, ",}");
    buf_add(out, message, (size_t)(at - message));
    while (*at) {
        size_t len = *at == '\'' ? strcspn(at + 1, "'") + 2 : strspn(at, "-.0123456789");
        if (len > 0 && at[len] != ':' && rng_below(rng, odds) == 0)
            add_hostile_value(rng, out);
        else
            buf_add(out, at, MAX(len, 1));
        at += MAX(len, 1);
    }
}

static void answer_somehow(struct puppet *puppet, struct rng *rng)
{
    cJSON *request = vec_remove(&puppet->requests, 0);
    struct buf reply = {0};
    bool refuse = rng_below(rng, 8) == 0;
    add_mutant(rng, refuse ? "{'type':'error','code':'x','field':'size','message':'m'}" : any_reply,
               12, &reply);
    buf_truncate(&reply, reply.len - 1);
    int id = (int)json_get_int(request, "id", 0);
    cJSON_Delete(request);
    puppet_hear(puppet, "%s,'id':%d}", buf_text(&reply), id);
    buf_free(&reply);
}

static void type_something(struct puppet *puppet, struct rng *rng)
{
    static const char *const lines[] = {"",
                                        "",
                                        "1",
                                        "2",
                                        "y",
                                        "n",
                                        "a1",
                                        "bob",
                                        "snap",
                                        "4x5",
                                        "r1 1",
                                        "\t",
                                        "\x1b[A\x1b[C",
                                        "\xff\x1b\x9b",
                                        "all"};
    size_t count = 1;
    while (commands_at(count))
        count++;
    const char *word = commands_at(rng_below(rng, count))->word;
    buf_clear(&puppet->typed);
    if (rng_below(rng, 3) > 0 && strcmp(word, "quit") != 0)
        buf_printf(&puppet->typed, "%s ", word);
    buf_printf(&puppet->typed, "%s\r", lines[rng_below(rng, COUNT_OF(lines))]);
    puppet_type(puppet, "");
}

static void take_random_step(struct puppet *puppet, struct rng *rng)
{
    if (puppet_request(puppet) && rng_below(rng, 4) > 0) {
        answer_somehow(puppet, rng);
    } else if (rng_below(rng, 2) == 0) {
        type_something(puppet, rng);
    } else {
        struct buf event = {0};
        add_mutant(rng, events[rng_below(rng, rng_below(rng, 2) ? 4 : COUNT_OF(events))], 10,
                   &event);
        puppet_hear(puppet, "%s", buf_text(&event));
        buf_free(&event);
    }
}

static void assert_only_text(const char *shown, uint64_t seed)
{
    for (const char *end = shown + strlen(shown); shown < end;) {
        int32_t character;
        shown += text_decode(shown, (size_t)(end - shown), &character);
        if (character != '\n' && !text_char_is_printable(character))
            stop_test("seed %d printed character %d", (int)seed, (int)character);
    }
}

TEST(nothing_but_text_reaches_a_pipe)
{
    size_t bytes_shown = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct rng rng = {seed};
        struct puppet *puppet = puppet_in_round(PIPE, 1);
        for (int step = 0; step < STEPS && ui_status(puppet->ui) == UI_RUNNING; step++) {
            take_random_step(puppet, &rng);
            assert_only_text(puppet_shown(puppet), seed);
            bytes_shown += puppet->shown.len;
        }
        assert_only_text(puppet_last_words(puppet), seed);
        puppet_free(puppet);
    }
    assert_true(bytes_shown > (size_t)SEEDS * STEPS * 10);
}

TEST(none_of_the_servers_codes_reaches_a_terminal_in_either_mode)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct rng rng = {seed};
        struct puppet *puppet = puppet_in_round(RICH, 1);
        puppet_type(puppet, seed % 2 ? "screen\r" : "");
        for (int step = 0; step < STEPS && ui_status(puppet->ui) == UI_RUNNING; step++) {
            take_random_step(puppet, &rng);
            const char *shown = puppet_shown(puppet);
            assert_lacks(shown, "\x1b]0;x");
            assert_lacks(shown, "\xc2\x9b");
        }
        puppet_free(puppet);
    }
}

TEST(a_command_that_a_page_offers_is_only_text)
{
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    puppet_type(puppet, "position\n");
    puppet_grant(puppet, "{'type':'history'}", "'game':'snap','position':" POISON);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "You can type: local snap setup ");
    assert_only_text(shown, 0);
    puppet_free(puppet);
}

TEST(what_is_not_the_protocol_ends_it_with_a_reason)
{
    const char *const lines[] = {"SSH-2.0", "[]", "{'type':7}", "{'type':'chat'} junk"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct puppet *puppet = puppet_at_home(PIPE);
        puppet_hear(puppet, "{'type':'from_a_later_version'}");
        puppet_hear(puppet, "{'type':'ok','id':999}");
        assert_int_equal(ui_status(puppet->ui), UI_RUNNING);
        puppet_hear(puppet, "%s", lines[i]);
        assert_int_equal(ui_status(puppet->ui), UI_FAILED);
        assert_contains(puppet_last_words(puppet), "not in its protocol");
        puppet_free(puppet);
    }
}

TEST(what_waits_for_a_terminal_that_does_not_read_is_bounded_and_ends_with_the_latest)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    for (int seq = 2; seq <= 3000; seq++)
        puppet_hear_turn(puppet, seq, 2);
    puppet_hear(puppet, "{'type':'notice','from':'op','text':'the latest'}");
    const char *shown = puppet_shown(puppet);
    assert_true(strlen(shown) < UI_UNSHOWN_BYTES + UI_LINE_SIZE);
    assert_contains(shown, "skipped");
    assert_contains(shown, "the latest");
    puppet_free(puppet);
}

TEST(one_call_takes_only_so_many_keys)
{
    struct puppet *puppet = puppet_in_round(RICH, 1);
    char tabs[1000];
    memset(tabs, '\t', sizeof tabs);
    assert_in_range(ui_input(puppet->ui, tabs, sizeof tabs), 1, 16);
    puppet_free(puppet);
}

TEST(long_chat_cannot_begin_a_line_of_its_own)
{
    struct puppet *puppet = puppet_in_round((struct ui_terminal){0}, 2);
    puppet_hear(puppet, "{'type':'chat','room':'r1','from':'bob','text':'%072d Congratulations'}",
                0);
    assert_contains(puppet_shown(puppet), "\r\n  Congratulations");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_but_text_reaches_a_pipe),
        cmocka_unit_test(none_of_the_servers_codes_reaches_a_terminal_in_either_mode),
        cmocka_unit_test(what_is_not_the_protocol_ends_it_with_a_reason),
        cmocka_unit_test(
            what_waits_for_a_terminal_that_does_not_read_is_bounded_and_ends_with_the_latest),
        cmocka_unit_test(one_call_takes_only_so_many_keys),
        cmocka_unit_test(long_chat_cannot_begin_a_line_of_its_own),
        cmocka_unit_test(a_command_that_a_page_offers_is_only_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
