#include "net/detect.h"

static const char byte_order_mark[] = "\xef\xbb\xbf";
enum { MARK_BYTES = sizeof byte_order_mark - 1 };

static bool is_inside_mark(const struct preamble *preamble)
{
    return preamble->mark_bytes > 0 && preamble->mark_bytes < MARK_BYTES;
}

enum speaker detect_speaker(struct preamble *preamble, struct span *input)
{
    for (; input->len > 0; input->data++, input->len--, preamble->skipped++) {
        char byte = input->data[0];
        bool may_be_mark =
            preamble->skipped == preamble->mark_bytes && preamble->skipped < MARK_BYTES;
        if (may_be_mark && byte == byte_order_mark[preamble->mark_bytes])
            preamble->mark_bytes++;
        else if (is_inside_mark(preamble))
            return SPEAKER_PERSON;
        else if (byte != ' ' && byte != '\t')
            return byte == '{' ? SPEAKER_PROGRAM : SPEAKER_PERSON;
    }
    return SPEAKER_UNKNOWN;
}

struct span detect_mistaken_mark(const struct preamble *preamble)
{
    return (struct span){byte_order_mark, is_inside_mark(preamble) ? preamble->mark_bytes : 0};
}
