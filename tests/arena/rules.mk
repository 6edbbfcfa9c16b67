# Benchmarks of the bots; docs/searches.md explains them.
#   make arena [ARENA='ROUNDS NODES WORD']         strength; WORD picks matches by their title
#   make bench-solver DATA=folder [SOLVER='LINES MS']    the Connect Four solver
#   make book                                      remakes Connect Four's opening book

.PHONY: arena bench-solver book
arena: $(BUILD)/tests/arena/arena
	@$< $(ARENA)

bench-solver: $(BUILD)/tests/arena/solver
	@$< '$(DATA)' $(SOLVER)

book: $(BUILD)/tests/arena/book
	@$< >$(BUILD)/book
	@{ echo '/* Made by `make book`: the columns played, the result for the side to move, its move. */'; \
	    LC_ALL=C sort $(BUILD)/book; } >server/bots/connect4/book.def
