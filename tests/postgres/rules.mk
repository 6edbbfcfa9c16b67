# make test-postgres   the store's tests on both back ends, beside a scratch PostgreSQL

MORE_TESTS += test-postgres

.PHONY: test-postgres
test-postgres:
	@packaging/install-packages build test postgres
	@packaging/scratch-postgres run $(MAKE) $(ON_ALL_CORES) --silent run-tests \
	    ONLY='$(or $(ONLY),store/[a-z]*_test\|store/postgres/\|store_copy)'
