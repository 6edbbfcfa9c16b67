# Benchmarks of the server; docs/performance.md explains them.
#   make bench [BENCH='RUNS NAME...']    every scenario, or those named
#   make bench BENCH=greedy/NAME         one entry of that scenario

BENCH_PARTS := $(filter-out %/relay.c %/bench.c %_test.c,$(call sources_in,tests/bench))
# Under the build folder, as /tmp may be memory and not a disk.
BENCH_DATA := $(BUILD)/bench-data

$(BUILD)/tests/bench/bench: $(call objects_of,$(BENCH_PARTS))
$(BUILD)/tests/bench/greedy/coverage_test: \
    $(call objects_of,tests/bench/greedy/coverage.c tests/bench/greedy/entries.c)

.PHONY: bench
bench: $(BUILD)/tests/bench/bench $(BUILD)/tests/bench/relay $(BUILD)/tests/seed/seed server
	@$(MAKE) --silent $(BUILD)/release/bgserver || echo "The release cannot be built here."
	@rm -rf $(BENCH_DATA) && mkdir $(BENCH_DATA)
	@BUILD=$(BUILD) TMPDIR=$(BENCH_DATA) $< $(BENCH)
