# Each file's check leaves a stamp, so that `make -j lint` runs them side by side and only again
# after a change. ONLY=word picks files by path.

LINT_FILES := $(sort $(shell find common server client tests -name '*.[ch]' 2>/dev/null | \
    grep -e '$(ONLY)'))
LINT_STAMPS := $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(LINT_FILES)))
# How far the analyzer follows each function. Its own default, 225000, takes five times as long.
LINT_DEPTH ?= 20000

.PHONY: lint lint-format lint-layers lint-scripts format
lint: lint-format lint-layers lint-scripts $(LINT_STAMPS)

lint-format:
	@clang-format --dry-run --Werror $(LINT_FILES)

format:
	@clang-format -i $(LINT_FILES)

lint-scripts:
	@grep -rlE --exclude-dir=node_modules '^#!/bin/(ba)?sh' .ci packaging tests | \
	    grep -e '$(ONLY)' | xargs -r shellcheck

lint-layers: $(call objects_of,$(call sources_in,common/ui common/term server/cluster server/core server/games))
	@.ci/check-layers $^

$(BUILD)/lint/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "lint  $<"
	@gcc $(LANGUAGE) $(WARNINGS) -O2 -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -S -o /dev/null $<
	@clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $<
	@clang-tidy --quiet $< -- $(LANGUAGE) -fno-caret-diagnostics \
	    -Xclang -analyzer-config -Xclang max-nodes=$(LINT_DEPTH)
	@touch $@

-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)
