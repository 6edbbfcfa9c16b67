/* Most of these are inputs that cJSON by itself accepts or misreads. */
#include "proto/json_read.h"

#include "base/alloc.h"
#include "base/buf.h"
#include "proto/wire.h"
#include "tests/support/test.h"

/* From a block of exactly that size, so that a sanitizer sees any reading past it. */
static cJSON *read_bytes(const char *text, size_t len, const char **why)
{
    char *exact = alloc_copy(text, len);
    cJSON *object = json_read(exact, len, why);
    free(exact);
    return object;
}

static cJSON *accepted(const char *text)
{
    const char *why = NULL;
    cJSON *object = read_bytes(text, strlen(text), &why);
    if (!object)
        stop_test("%s was refused: %s", text, why);
    return object;
}

static void assert_refused(const char *text, const char *reason)
{
    const char *why = NULL;
    if (read_bytes(text, strlen(text), &why))
        stop_test("%s was accepted", text);
    assert_contains(why, reason);
}

TEST(only_one_whole_object_is_accepted)
{
    assert_refused("", "one JSON object");
    assert_refused("[1]", "one JSON object");
    assert_refused("{} junk", "follows");
    assert_refused("{}{}", "follows");
    assert_refused("{\"a\":1, }", "comma after the last");
    assert_refused("{'a':1}", "double quotes");
    assert_refused("{\"a\" 1}", "colon");
    assert_refused("{\"a\":[1,]}", "comma after the last");
    assert_refused("{\"a\":True}", "true or false");
    assert_refused("{", "on one line");
    assert_refused("{\"a\":1,\r", "on one line");
    assert_refused("{\"a\":[1", "on one line");
    assert_null(read_bytes("{}\0", 3, NULL));
    cJSON_Delete(accepted("\xef\xbb\xbf \t{ \"a\" : [ ] } \r"));
}

TEST(every_beginning_of_an_object_is_refused)
{
    const char *text = "{\"a\":[true,false,null,-1.5e+3,\"é\\n\\ud83c\\udfb2\"],\"b\":{}}";
    for (size_t len = 0; len < strlen(text); len++)
        assert_null(read_bytes(text, len, NULL));
    cJSON_Delete(accepted(text));
}

TEST(a_string_is_read_whole_or_refused)
{
    assert_refused("{\"a\":\"\xff\"}", "UTF-8");
    assert_refused("{\"a\":\"\xed\xa0\x80\"}", "UTF-8");
    assert_refused("{\"a\":\"\x1b\"}", "control");
    assert_refused("{\"a\":\"x\\u0000y\"}", "NUL");
    assert_refused("{\"a\":\"x\\u12zzy\"}", "four hexadecimal");
    assert_refused("{\"a\":\"\\x41\"}", "escape");
    assert_refused("{\"a\":\"\\ud83c\"}", "escape");
    assert_refused("{\"a\":\"\\udfb2\"}", "escape");
    assert_null(read_bytes("{\"a\":\"x\0y\"}", 11, NULL));

    cJSON *object = accepted("{\"a\":\"\\u00e9\\ud83c\\udfb2\\\\u0000\\/\"}");
    assert_string_equal(json_get_string(object, "a", ""), "é🎲\\u0000/");
    cJSON_Delete(object);
}

TEST(keys_are_unique_and_their_case_matters)
{
    assert_refused("{\"a\":1,\"a\":2}", "twice");
    assert_refused("{\"a\":1,\"\\u0061\":2}", "twice");
    assert_refused("{\"list\":[{\"a\":1,\"a\":2}]}", "twice");
    cJSON *object = accepted("{\"Type\":1,\"type\":2}");
    assert_int_equal(json_get_int(object, "type", 0), 2);
    assert_null(json_get(object, "TYPE"));
    cJSON_Delete(object);
}

static const char *nested(struct buf *text, int depth)
{
    buf_clear(text);
    buf_add_text(text, "{\"a\":");
    for (int i = 0; i < 2 * (depth - 1); i++)
        buf_add_char(text, i < depth - 1 ? '[' : ']');
    buf_add_char(text, '}');
    return text->data;
}

static const char *with_members(struct buf *text, int count)
{
    buf_clear(text);
    for (int i = 0; i < count; i++)
        buf_printf(text, "%c\"%d\":0", i ? ',' : '{', i);
    buf_add_char(text, '}');
    return text->data;
}

TEST(depth_and_members_are_limited)
{
    struct buf text = {0};
    cJSON_Delete(accepted(nested(&text, JSON_MAX_DEPTH)));
    assert_refused(nested(&text, JSON_MAX_DEPTH + 1), "deeply");
    assert_refused(nested(&text, 100000), "deeply");
    cJSON_Delete(accepted(with_members(&text, JSON_MAX_MEMBERS)));
    assert_refused(with_members(&text, JSON_MAX_MEMBERS + 1), "too many");
    buf_free(&text);
}

TEST(numbers_follow_the_grammar)
{
    assert_refused("{\"a\":01}", "comma");
    assert_refused("{\"a\":1.}", "value");
    assert_refused("{\"a\":.5}", "value");
    assert_refused("{\"a\":1e}", "value");
    assert_refused("{\"a\":NaN}", "value");
}

TEST(an_integer_is_whole_and_of_at_most_15_digits)
{
    enum { NONE = -7 };
    static const struct {
        const char *text;
        int64_t number;
    } cases[] = {
        {"{\"n\":3.0}", 3},
        {"{\"n\":-3e2}", -300},
        {"{\"n\":999999999999999}", 999999999999999},
        {"{\"n\":1000000000000000}", NONE},
        {"{\"n\":5000000000000001}", NONE},
        {"{\"n\":1.5}", NONE},
        {"{\"n\":1e999}", NONE},
        {"{\"n\":\"3\"}", NONE},
        {"{\"n\":true}", NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cJSON *object = accepted(cases[i].text);
        assert_int_equal(json_get_int(object, "n", NONE), cases[i].number);
        cJSON_Delete(object);
    }
}

TEST(a_member_of_another_type_gives_the_fallback)
{
    cJSON *object = accepted("{\"n\":1,\"list\":[\"x\"],\"huge\":1e999}");
    assert_string_equal(json_get_string(object, "n", "none"), "none");
    assert_string_equal(json_get_string(NULL, "n", "none"), "none");
    assert_false(json_get_bool(object, "n"));
    assert_true(json_get_real(object, "list", 0.5) == 0.5);
    assert_true(json_get_real(object, "huge", 0.5) == 0.5);
    assert_null(json_first(object, "n"));
    assert_null(json_get(json_get(object, "list"), "x"));
    assert_string_equal(cJSON_GetStringValue(json_first(object, "list")), "x");
    cJSON_Delete(object);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_one_whole_object_is_accepted),
        cmocka_unit_test(every_beginning_of_an_object_is_refused),
        cmocka_unit_test(a_string_is_read_whole_or_refused),
        cmocka_unit_test(keys_are_unique_and_their_case_matters),
        cmocka_unit_test(depth_and_members_are_limited),
        cmocka_unit_test(numbers_follow_the_grammar),
        cmocka_unit_test(an_integer_is_whole_and_of_at_most_15_digits),
        cmocka_unit_test(a_member_of_another_type_gives_the_fallback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
