# Benchmarks of the bots; docs/searches.md explains them.
#   make arena [ARENA='ROUNDS NODES WORD']         strength; WORD picks matches by their title
#   make bench-thinking                            the CPU time of the quick strengths
#   make bench-solver DATA=folder [SOLVER='LINES MS']    the Connect Four solver
#   make bench-openings [OPENINGS='REPLIES MS']    Connect Four against every opening
#   make bench-endings [ENDINGS='POSITIONS NODES']       won chess endings against Stockfish
#   make bench-rating [RATING='ROUNDS [STRENGTH ELO]']   the strengths against Stockfish
#   make book                                      remakes Connect Four's opening book

STOCKFISH ?= $(firstword $(wildcard /usr/games/stockfish) stockfish)

.PHONY: arena bench-thinking bench-solver bench-openings bench-endings bench-rating book
arena: $(BUILD)/tests/arena/arena
	@$< $(ARENA)

bench-thinking: $(BUILD)/tests/arena/thinking
	@$<

bench-solver: $(BUILD)/tests/arena/solver
	@$< '$(DATA)' $(SOLVER)

bench-openings: $(BUILD)/tests/arena/openings
	@$< $(OPENINGS)

bench-endings: $(BUILD)/tests/arena/endings
	@$< '$(STOCKFISH)' $(ENDINGS)

bench-rating: $(BUILD)/tests/arena/rating all
	@BUILD=$(BUILD) $< '$(STOCKFISH)' $(RATING)

book: $(BUILD)/tests/arena/book
	@$< >$(BUILD)/book
	@{ echo '/* Made by `make book`: the columns played, the result for the side to move, its move. */'; \
	    LC_ALL=C sort $(BUILD)/book; } >server/bots/connect4/book.def
