# `make kills` is the long run of the kill test; KILLS and SEED are yours.

KILLS ?= 200

.PHONY: kills
kills: $(BUILD)/tests/e2e/store_kill_test server
	BUILD=$(BUILD) KILLS=$(KILLS) SEED=$(SEED) $<

# `make class` is the whole round robin of docs/bots.md.

.PHONY: class
class: $(BUILD)/tests/e2e/docs_bots_test all
	BUILD=$(BUILD) WHOLE_CLASS=yes $<
