# What the tests run, as gcov counts it; docs/testing.md explains it.
#   make coverage [ONLY=word]

COVERAGE_BUILD := $(BUILD)/coverage
# Unoptimised, so that a branch is a condition as it was written.
COVERAGE_CFLAGS := -O0 -g --coverage -fprofile-update=atomic

.PHONY: coverage
coverage:
	@packaging/install-packages build test coverage
	@mkdir -p $(COVERAGE_BUILD) && find $(COVERAGE_BUILD) -name '*.gcda' -delete
	@$(MAKE) $(ON_ALL_CORES) --silent run-tests BUILD=$(COVERAGE_BUILD) CC=gcc \
	    CFLAGS='$(COVERAGE_CFLAGS)'
	@tests/coverage/report $(COVERAGE_BUILD)
