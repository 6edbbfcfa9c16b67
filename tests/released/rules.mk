# Earlier releases, built from git's history; docs/testing.md explains the tests that hold us to them.
#   make old-client [RELEASE=1]    that release's bgclient plays its scripts on this server

RELEASE ?= 1

# The first release is the yardstick of the benchmarks.
$(BUILD)/release/%: $(BUILD)/released/1/built
	@mkdir -p $(@D)
	cp $(<D)/build/$* $@

$(BUILD)/released/%/built: tests/released/%/commit
	rm -rf $(@D) && mkdir -p $(@D)
	git archive --output=$(@D)/source.tar $$(cat $<)
	tar -xf $(@D)/source.tar -C $(@D)
	$(MAKE) -C $(@D) BUILD=build all
	touch $@

.PHONY: old-client
old-client: $(BUILD)/released/$(RELEASE)/built $(BUILD)/tests/e2e/released_test server
	BUILD=$(BUILD) RELEASE=$(RELEASE) OLD_CLIENT=$(<D)/build/bgclient \
	    $(BUILD)/tests/e2e/released_test
