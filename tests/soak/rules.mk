# Honest games beside ill-mannered clients; docs/testing.md explains it.
#   make soak [SOAK_SECONDS=540]

.PHONY: soak
soak: $(BUILD)/tests/soak/soak server
	@BUILD=$(BUILD) $< $(SOAK_SECONDS)

$(BUILD)/tests/soak/soak $(BUILD)/tests/e2e/soak_test: \
    $(call objects_of,$(addprefix tests/soak/,habits.c honest.c pests.c))
