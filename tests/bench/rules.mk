# Benchmarks of the server; docs/performance.md explains them.
#   make bench [BENCH='RUNS NAME...']    every scenario, or those named

BENCH_PARTS := $(filter-out %/relay.c %/bench.c,$(wildcard tests/bench/*.c))
# Under the build folder, as /tmp may be memory and not a disk.
BENCH_DATA := $(BUILD)/bench-data

$(BUILD)/tests/bench/bench: $(call objects_of,$(BENCH_PARTS))

.PHONY: bench
bench: $(BUILD)/tests/bench/bench $(BUILD)/tests/bench/relay $(BUILD)/tests/seed/seed server
	@rm -rf $(BENCH_DATA) && mkdir $(BENCH_DATA)
	@BUILD=$(BUILD) TMPDIR=$(BENCH_DATA) $< $(BENCH)
