# Every tests/*/NAME_test.c is one cmocka program, linked with whatever it needs of tests/support/.

SUPPORT_LIB := $(BUILD)/libsupport.a
TEST_LIBS := $(SUPPORT_LIB) $(SERVER_LIB) $(CLIENT_LIB) $(COMMON_LIB)
TEST_SOURCES := $(sort $(shell find tests -name '*_test.c' | grep -e '$(ONLY)'))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)

$(SUPPORT_LIB): $(call objects_of,$(call sources_in,tests/support))

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_LIBS)
	@mkdir -p $(@D)
	$(LINK) -o $@ $(filter %.o,$^) $(TEST_LIBS) $(call package_libs,$(TEST_PACKAGES)) -lutil

.PHONY: test run-tests
test:
	@packaging/install-packages build test
	@echo "Building..."
	@$(MAKE) $(ON_ALL_CORES) --silent run-tests

run-tests: NEEDED_PACKAGES = $(TEST_PACKAGES)
run-tests: $(TEST_PROGRAMS) $(if $(filter tests/e2e/%,$(TEST_SOURCES)),all)
	@BUILD=$(BUILD) tests/run $(TEST_PROGRAMS)

# A folder's rules.mk adds to MORE_TESTS a target for tests that are slow or need an outside program.
# They run one after another, and all of them, whichever fails.
.PHONY: test-all
test-all:
	@status=0; for target in test $(MORE_TESTS); do \
	    $(MAKE) --no-print-directory $$target || status=1; done; exit $$status
