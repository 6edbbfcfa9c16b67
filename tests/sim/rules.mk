# The simulator; docs/testing.md explains it.
#   make sim [SEED=first] [SECONDS=60] [TRACE=1]    SECONDS=0 runs the one seed

SIM_OBJECTS := $(call objects_of,$(filter-out %_test.c,$(call sources_in,tests/sim)))
$(addprefix $(BUILD)/tests/sim/,main sim_test nodes_test check_rooms_test): $(SIM_OBJECTS)

.PHONY: sim
sim: $(BUILD)/tests/sim/main
	@$< $(or $(SEED),$$(date +%s)000) $(or $(SECONDS),60) $(if $(TRACE),trace)
