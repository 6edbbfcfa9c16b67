/* A tournament's results as CSV, and all its finished rounds as one document, a page at a time. */
#include "base/alloc.h"
#include "base/text.h"
#include "core/requests/tournaments/lookup.h"
#include "core/tournaments/csv.h"
#include "core/wire/export.h"
#include "proto/json_write.h"

enum { PAGE_TRANSCRIPT_BYTES = 16 * 1024, CURSORS_BY_MATCH = MAX_PAIRING_GAMES };

/* A round that is wanted, and then what the archive has of it. */
struct wanted_round {
    char room[ROOM_ID_MAX_LEN + 1];
    int64_t number;
    int64_t cursor; /* its match's index times CURSORS_BY_MATCH, and the rounds before it there */
    struct export_event event;
    struct past_round *found;
    struct buf transcript;
};

/* It goes from task to task: a query for each round, and then one job that writes them all. */
struct page {
    char title[TITLE_MAX_BYTES + 1];
    struct wanted_round rounds[PAGE_ROWS];
    size_t count, fetched, bytes;
    int64_t next; /* the cursor after the last that is wanted, or 0 */
};

struct page_task {
    struct task task;
    struct page *page;
};

static void release_page(struct task *task)
{
    struct page *page = CONTAINER_OF(task, struct page_task, task)->page;
    for (size_t i = 0; page && i < page->fetched; i++) {
        free(page->rounds[i].found);
        buf_free(&page->rounds[i].transcript);
    }
    free(page);
}

static struct task *hand_on(struct core *core, enum job_kind kind, struct page *page)
{
    struct page_task *carrier = task_new(core, kind, sizeof *carrier);
    carrier->page = page;
    carrier->task.release = release_page;
    return &carrier->task;
}

static void write_round(const struct wanted_round *wanted, struct buf *text)
{
    const struct past_round *round = wanted->found;
    struct variant variant;
    if (!round || !variant_parse(&variant, round->variant) ||
        variant.game->rules_version != round->rules_version)
        return;
    export_write_in_event(round, &variant, buf_text(&wanted->transcript), &wanted->event, text);
    if (text->len >= 2 && text->data[text->len - 2] != '\n')
        buf_add_char(text, '\n');
}

static void write_page(struct job *job, const struct effort *unused)
{
    (void)unused;
    struct page_task *carrier = CONTAINER_OF(job, struct page_task, task.job);
    const struct page *page = carrier->page;
    struct buf text = {0};
    for (size_t i = 0; i < page->fetched; i++)
        write_round(&page->rounds[i], &text);
    json_string(&carrier->task.reply, "text", buf_text(&text));
    buf_free(&text);
    int64_t next = page->fetched < page->count ? page->rounds[page->fetched].cursor : page->next;
    if (next)
        paging_write_next(next, &carrier->task.reply);
}

static bool on_round(struct call *call, struct task *done);

static bool fetch_or_write(struct call *call, struct page *page)
{
    if (page->fetched == page->count || page->bytes >= PAGE_TRANSCRIPT_BYTES) {
        struct task *task = hand_on(call->core, JOB_SEARCH, page);
        task->job.run = write_page;
        return call_wait(call, task, call_relay);
    }
    const struct wanted_round *wanted = &page->rounds[page->fetched];
    struct task *task = hand_on(call->core, JOB_QUERY, page);
    task->job.query = (struct query){.kind = QUERY_ROUND, .round.number = wanted->number};
    memcpy(task->job.query.round.room, wanted->room, sizeof wanted->room);
    return call_wait(call, task, on_round);
}

static bool on_round(struct call *call, struct task *done)
{
    struct page_task *carrier = CONTAINER_OF(done, struct page_task, task);
    struct page *page = carrier->page;
    struct round_query *query = &done->job.query.round;
    struct wanted_round *wanted = &page->rounds[page->fetched++];
    carrier->page = NULL;
    wanted->found = query->found;
    query->found = NULL;
    buf_swap(&wanted->transcript, &query->transcript);
    page->bytes += wanted->transcript.len;
    return fetch_or_write(call, page);
}

/* A match that ended early has one more round than it played, which was given up or broken off. */
static int64_t rounds_of(const struct tournament *tournament, const struct match *match)
{
    return match->room[0] ? MIN(match->played + match->over, tournament->terms.games) : 0;
}

static struct page *plan_page(const struct tournament *tournament, int64_t cursor)
{
    struct page *page = alloc_zeroed(1, sizeof *page);
    memcpy(page->title, tournament->terms.title, sizeof page->title);
    while ((size_t)(cursor / CURSORS_BY_MATCH) < tournament->match_count) {
        const struct match *match = &tournament->matches[cursor / CURSORS_BY_MATCH];
        int64_t before = cursor % CURSORS_BY_MATCH;
        if (before >= rounds_of(tournament, match)) {
            cursor += CURSORS_BY_MATCH - before;
            continue;
        }
        if (page->count == PAGE_ROWS) {
            page->next = cursor;
            break;
        }
        struct wanted_round *wanted = &page->rounds[page->count++];
        memcpy(wanted->room, match->room, sizeof wanted->room);
        wanted->number = before + 1;
        wanted->cursor = cursor++;
        wanted->event = (struct export_event){.title = page->title, .stage = match->stage};
    }
    return page;
}

static bool export(struct call *call, struct tournament *tournament)
{
    int64_t after;
    if (!call_page(call, &after))
        return false;
    if (text_index(tournament_export_formats, call_text(call, "format")) == EXPORT_ROUNDS)
        return fetch_or_write(call, plan_page(tournament, after));

    struct buf text = {0};
    size_t next = csv_write_standings(tournament, (size_t)MIN(after, MAX_SWISS_ENTRANTS), &text);
    json_string(call->reply, "text", buf_text(&text));
    buf_free(&text);
    if (next)
        paging_write_next((int64_t)next, call->reply);
    return true;
}

const char *const tournament_export_formats[] = {
    [EXPORT_CSV] = "csv", [EXPORT_ROUNDS] = "rounds", NULL};

const struct tournament_action tournament_export = {"tournament_export", .handle = export,
                                                    .only_reads = true};
