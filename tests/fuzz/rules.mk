# Every tests/fuzz/NAME_fuzz.c is one libFuzzer target; docs/testing.md explains them.
#   make fuzz-smoke [ONLY=word]                   a short run from a fixed seed
#   make fuzz [ONLY=word] [FUZZ_SECONDS=300]      a long one, which builds on the last

FUZZ_SECONDS ?= 300
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_PROGRAMS := $(patsubst %.c,$(FUZZ_BUILD)/%,$(sort \
    $(shell find tests/fuzz -name '*_fuzz.c' | grep -e '$(ONLY)')))

.PHONY: fuzz fuzz-smoke fuzz-programs
fuzz: fuzz-programs
	@tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ_PROGRAMS)

fuzz-smoke: fuzz-programs
	@tests/fuzz/run smoke $(FUZZ_PROGRAMS)

fuzz-programs:
	@$(MAKE) $(ON_ALL_CORES) --silent BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='-O1 -g' \
	    SANITIZE=address,undefined,fuzzer-no-link LDFLAGS=-fsanitize=fuzzer $(FUZZ_PROGRAMS)

$(foreach name,requests records ui,$(BUILD)/tests/fuzz/$(name)_fuzz): \
    $(call objects_of,$(addprefix tests/fuzz/,mutate.c script.c script_invent.c))
$(BUILD)/tests/fuzz/hub_fuzz: $(call objects_of,tests/fuzz/mutate.c)
$(BUILD)/tests/fuzz/ui_fuzz: $(call objects_of,tests/fuzz/ui_invent.c)
