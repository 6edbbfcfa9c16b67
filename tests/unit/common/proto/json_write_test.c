#include "proto/json_write.h"

#include <utf8proc.h>

#include "base/rng.h"
#include "base/text.h"
#include "proto/code.h"
#include "proto/json_read.h"
#include "tests/support/test.h"

TEST(commas_fall_between_values_and_not_between_messages)
{
    struct buf out = {0};
    json_message(&out, "a");
    json_string(&out, "brackets", "{[");
    json_array(&out, "list");
    json_int(&out, NULL, 5000000000000001);
    json_object(&out, NULL);
    json_end_object(&out);
    json_bool(&out, NULL, false);
    json_end_array(&out);
    json_flag(&out, "off", false);
    json_flag(&out, "on", true);
    json_end_message(&out);
    json_message(&out, "b");
    json_end_message(&out);
    assert_string_equal(out.data, "{\"type\":\"a\",\"brackets\":\"{[\","
                                  "\"list\":[5000000000000001,{},false],\"on\":true}\n"
                                  "{\"type\":\"b\"}\n");
    buf_free(&out);
}

TEST(members_written_apart_can_be_spliced_in)
{
    struct buf members = {0}, out = {0};
    json_message(&out, "ok");
    json_splice(&out, "nothing", &members);
    json_int(&members, "a", 1);
    json_int(&members, "b", 2);
    json_splice(&out, NULL, &members);
    json_end_message(&out);
    assert_string_equal(out.data, "{\"type\":\"ok\",\"a\":1,\"b\":2}\n");
    buf_free(&members);
    buf_free(&out);
}

TEST(what_is_not_printable_is_escaped)
{
    struct buf out = {0};
    json_string(&out, NULL, "\"\\\n\x1b\x7f\xc2\x9b\xff é\u2028\U000e0041");
    assert_string_equal(out.data,
                        "\"\\\"\\\\\\n\\u001b\\u007f\\u009b\\ufffd é\\u2028\\udb40\\udc41\"");
    buf_free(&out);
}

static void add_random_character(struct buf *text, struct rng *rng)
{
    static const size_t ceilings[] = {0x7f, 0x2fff, 0x10ffff};
    int32_t character = 1 + (int32_t)rng_below(rng, ceilings[rng_below(rng, COUNT_OF(ceilings))]);
    utf8proc_uint8_t bytes[4];
    if (utf8proc_codepoint_valid(character))
        buf_add(text, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

TEST(any_text_and_any_real_read_back_exactly)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 5000; trial++) {
        struct buf text = {0}, out = {0};
        for (size_t left = rng_below(&rng, 20); left > 0; left--)
            add_random_character(&text, &rng);
        double real = (double)rng_next(&rng) / (double)(rng_next(&rng) | 1) - 1;
        json_object(&out, NULL);
        json_string(&out, "text", buf_text(&text));
        json_real(&out, "real", real);
        json_end_object(&out);

        assert_true(text_is_printable(out.data));
        cJSON *object = json_read(out.data, out.len, NULL);
        assert_string_equal(json_get_string(object, "text", "absent"), buf_text(&text));
        assert_true(json_get_real(object, "real", real + 1) == real);
        cJSON_Delete(object);
        buf_free(&text);
        buf_free(&out);
    }
}

TEST(any_bytes_make_a_message_that_can_be_read)
{
    struct rng rng = {2};
    struct buf out = {0};
    for (int trial = 0; trial < 5000; trial++) {
        uint64_t bytes = rng_next(&rng);
        buf_clear(&out);
        json_message(&out, "chat");
        json_bytes(&out, "text", (const char *)&bytes, sizeof bytes);
        json_end_message(&out);
        cJSON *object = json_read(out.data, out.len, NULL);
        assert_non_null(object);
        cJSON_Delete(object);
    }
    buf_free(&out);
}

TEST(every_code_has_a_name_of_its_own)
{
    for (enum code code = CODE_OK; code <= CODE_UNKNOWN; code++)
        assert_int_equal(code_from_name(code_name(code)), code);
    assert_int_equal(code_from_name("from_a_later_version"), CODE_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_fall_between_values_and_not_between_messages),
        cmocka_unit_test(members_written_apart_can_be_spliced_in),
        cmocka_unit_test(what_is_not_printable_is_escaped),
        cmocka_unit_test(any_text_and_any_real_read_back_exactly),
        cmocka_unit_test(any_bytes_make_a_message_that_can_be_read),
        cmocka_unit_test(every_code_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
