# make test-cluster   the tests with real nodes, PostgreSQL, Redis and HAProxy
# make chaos          the long run of the chaos test; FAULTS and SEED are yours

CLUSTER_TESTS = $(filter tests/cluster/%,$(TEST_SOURCES))
FAULTS ?= 100

MORE_TESTS += $(if $(CLUSTER_TESTS),test-cluster)

$(BUILD)/tests/cluster/chaos_test: \
    $(call objects_of,$(filter-out %_test.c,$(call sources_in,tests/cluster)))

.PHONY: test-cluster chaos
test-cluster:
	@packaging/install-packages build test postgres cluster
	@$(MAKE) $(ON_ALL_CORES) --silent all
	@BG_TEST_CLUSTER=yes $(MAKE) $(ON_ALL_CORES) --silent run-tests TEST_SOURCES='$(CLUSTER_TESTS)'

chaos: $(BUILD)/tests/cluster/chaos_test server
	@packaging/install-packages postgres cluster
	BUILD=$(BUILD) BG_TEST_CLUSTER=yes FAULTS=$(FAULTS) SEED=$(SEED) $<
