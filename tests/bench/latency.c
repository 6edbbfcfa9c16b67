/* How long it takes until a move reaches the opponent. */
#include "tests/bench/challengers.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum { PLAY_S = 5, EXPERTS = 50 };

struct load {
    size_t rooms;
    int64_t moves_a_second;
    size_t experts;
};

/* One sample from each run. */
struct findings {
    struct samples p50_ms, p99_ms, commit_ms, cores, late_ms;
    struct samples answer_p50_ms, answer_p99_ms;
};

static void summarise(struct samples *all, struct samples *p50, struct samples *p99)
{
    samples_add(p50, samples_percentile(all, 50));
    samples_add(p99, samples_percentile(all, 99));
    samples_free(all);
}

static void play(const struct server *server, struct tables *tables, const struct load *load,
                 struct findings *findings)
{
    struct samples waits_ms = {0};
    double commits = scrape_real(server, "bgserver_commit_seconds_count");
    double commit_s = scrape_real(server, "bgserver_commit_seconds_sum");
    double cpu_us = subject_cpu_us(server->child);
    double late_ms = tables_pace(tables, PLAY_S * load->moves_a_second / (int64_t)load->rooms,
                                 load->moves_a_second, &waits_ms);
    samples_add(&findings->late_ms, late_ms);
    samples_add(&findings->cores, (subject_cpu_us(server->child) - cpu_us) / (PLAY_S * 1e6));
    commits = scrape_real(server, "bgserver_commit_seconds_count") - commits;
    commit_s = scrape_real(server, "bgserver_commit_seconds_sum") - commit_s;
    samples_add(&findings->commit_ms, 1000 * commit_s / commits);
    summarise(&waits_ms, &findings->p50_ms, &findings->p99_ms);
}

static void measure(const struct load *load, struct findings *findings)
{
    struct samples answers_ms = {0};
    struct server *server = server_start(TRUSTING_WITH_METRICS);
    struct crowd crowd = crowd_new();
    struct tables *tables = tables_open(&crowd, AT_BGSERVER, server->port, load->rooms);
    struct challengers *challengers =
        challengers_start(&crowd, server->port, load->experts, &answers_ms);
    play(server, tables, load, findings);
    if (load->experts > 0)
        summarise(&answers_ms, &findings->answer_p50_ms, &findings->answer_p99_ms);
    challengers_stop(challengers);
    tables_close(tables);
    crowd_free(&crowd);
    server_finish(server);
}

static void report_moves(struct findings *findings, double target_ms)
{
    samples_report(&findings->cores, "cores that the server uses");
    samples_report(&findings->commit_ms, "mean commit, ms");
    samples_report(&findings->late_ms, "the generator's own longest stall, ms");
    samples_report(&findings->p50_ms, "from move to opponent, p50, ms");
    samples_judge(&findings->p99_ms, "from move to opponent, p99, ms", target_ms);
}

void latency_under_load(size_t runs)
{
    struct findings findings = {0};
    for (size_t run = 0; run < runs; run++)
        measure(&(struct load){.rooms = 500, .moves_a_second = 5000}, &findings);
    double commit_ms = samples_percentile(&findings.commit_ms, 50);
    report_moves(&findings, MAX(10, 3 * commit_ms));
}

void latency_beside_experts(size_t runs)
{
    struct findings findings = {0};
    for (size_t run = 0; run < runs; run++)
        measure(&(struct load){.rooms = 20, .moves_a_second = 200, .experts = EXPERTS}, &findings);
    report_moves(&findings, 20);
    samples_report(&findings.answer_p50_ms, "an expert's answer, p50, ms");
    samples_judge(&findings.answer_p99_ms, "an expert's answer, p99, ms", 1000);
}
