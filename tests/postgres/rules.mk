# make test-postgres   the test programs that can use PostgreSQL, beside a scratch one

POSTGRES_TESTS = $(shell grep -lE 'back_end_run_on_|database_run_group' $(TEST_SOURCES) </dev/null)

MORE_TESTS += $(if $(POSTGRES_TESTS),test-postgres)

.PHONY: test-postgres
test-postgres:
	@packaging/install-packages build test postgres
	@packaging/scratch-postgres run $(MAKE) $(ON_ALL_CORES) --silent run-tests \
	    TEST_SOURCES='$(POSTGRES_TESTS)'
