#include "core/wire/refusal.h"

#include "base/text.h"

bool refuse(struct refusal *refusal, enum code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&refusal->message, format, arguments);
    va_end(arguments);
    refusal->code = code;
    return false;
}

bool refuse_field(struct refusal *refusal, enum code code, const char *field, const char *format,
                  ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&refusal->message, format, arguments);
    va_end(arguments);
    refusal->code = code;
    text_copy_printable(refusal->field, sizeof refusal->field, field);
    return false;
}

struct quoted refusal_quote(const char *text)
{
    struct quoted quoted;
    text_copy_printable(quoted.text, sizeof quoted.text, text);
    return quoted;
}
