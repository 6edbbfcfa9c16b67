# Benchmarks of the bots; docs/searches.md explains them.
#   make arena [ARENA='ROUNDS NODES WORD']         strength; WORD picks matches by their game
#   make bench-solver DATA=folder [SOLVER='LINES MS']    the Connect Four solver

.PHONY: arena bench-solver
arena: $(BUILD)/tests/arena/arena
	@$< $(ARENA)

bench-solver: $(BUILD)/tests/arena/solver
	@$< '$(DATA)' $(SOLVER)
