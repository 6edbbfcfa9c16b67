#include "core/dispatch/call.h"
#include "core/requests/table.h"
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/script.h"

enum { SMALL = 4, MOST_VALUES = 6 };

/* Values that stand a chance, for the fields whose type says too little. */
static const struct {
    const char *field;
    const char *values[MOST_VALUES];
} likely[] = {
    {"room", {"\"$0\"", "\"$0\"", "\"$0\"", "\"$1\""}},
    {"name", {"\"ada\"", "\"bob\"", "\"cy\"", "\"dee\"", "\"ADA\""}},
    {"token", {"\"$a\"", "\"$b\"", "\"$c\"", "\"$d\""}},
    {"password", {"\"password\"", "\"another one\""}},
    {"old", {"\"password\"", "\"another one\""}},
    {"address", {"\"" STAGE_ADDRESS "\"", "\"2001:db8::1\""}},
    {"move", {"\"$M\""}},
    {"moves", {"[]", "[\"a1\",\"b2\"]", "[\"4\"]"}},
    {"seq", {"$S"}},
    {"tournament", {"\"$T\""}},
    {"half_points", {"[2,0]", "[1,1]", "[0,0]", "[9]"}},
    {"options", {"{}", "{\"size\":4}", "{\"players\":3}", "{\"players\":2}"}},
    {"clock", {"{}", "{\"per_move\":5}", "{\"seconds\":60,\"increment\":1}"}},
};

static bool add_likely(struct rng *rng, const char *field, struct buf *out)
{
    for (size_t i = 0; i < COUNT_OF(likely); i++) {
        if (strcmp(likely[i].field, field) != 0)
            continue;
        const char *value = MUTATE_PICK(rng, likely[i].values);
        buf_add_text(out, value ? value : likely[i].values[0]);
        return true;
    }
    return false;
}

static const char *pick_choice(struct rng *rng, const char *const *choices)
{
    size_t count = 1;
    while (choices[count])
        count++;
    return choices[rng_below(rng, count)];
}

static void add_value(struct rng *rng, const struct field *field, struct buf *out)
{
    if (add_likely(rng, field->name, out))
        return;
    if (strcmp(field->name, "game") == 0)
        buf_printf(out, "\"%s\"", fuzz_game(rng_next(rng))->id);
    else if (field->type == FIELD_CHOICE)
        buf_printf(out, "\"%s\"", pick_choice(rng, field->choices));
    else if (field->type == FIELD_INT)
        buf_add_int(out, MAX(field->min, 0) + (int64_t)rng_below(rng, SMALL));
    else if (field->type == FIELD_BOOL)
        buf_add_text(out, rng_below(rng, SMALL) ? "true" : "false");
    else
        buf_add_text(out, "\"hello\"");
}

static void add_request(struct rng *rng, struct buf *out)
{
    size_t count = 1;
    while (request_at(request_table, count))
        count++;
    const struct request *request = request_at(request_table, rng_below(rng, count));
    buf_printf(out, "{\"type\":\"%s\"", request->name);
    for (const struct field *field = request_fields(request, &(struct field_set){0}); field->name;
         field++) {
        if (!field->required && rng_below(rng, SMALL) > 0)
            continue;
        buf_printf(out, ",\"%s\":", field->name);
        add_value(rng, field, out);
    }
    buf_add_char(out, '}');
}

void script_invent(struct rng *rng, struct buf *out)
{
    static const char *const events[] = {"*1",     "*2", "*9", "+20", "+130", "+2000",
                                         "+90000", "-a", "-b", "~c",  "@",    "!"};
    if (rng_below(rng, SMALL) == 0) {
        buf_add_text(out, MUTATE_PICK(rng, events));
        return;
    }
    static const char letters[] = {'a', 'a', 'a', 'b', 'b', 'c', 'd'};
    buf_add_char(out, MUTATE_PICK(rng, letters));
    add_request(rng, out);
}
