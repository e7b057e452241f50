.PHONY: soak soak-faults soak-growth

soak: soak-faults soak-growth ## Kill the board 500 times, garble 1,000 journals at rest and 1,000 in play, and play 1,000 games

soak-faults: $(VENV)
	@scripts/need strace:strace
	PINOCCHIO_SOAK=1 $(BIN)/pytest -q -o junit_family=xunit1 tests/services/storage/journal/test_kills.py --junitxml=build/kills.xml
	@echo "$$(grep -o 'name="in_a_write" value="True"' build/kills.xml | wc -l) of the kills fell inside a write"
	PINOCCHIO_SOAK=1 $(BIN)/pytest -q tests/services/storage/journal/test_damage.py

soak-growth: $(VENV)
	$(BIN)/python -m tests.services.storage.journal.growth 1000

.PHONY: careless
careless: $(VENV) ## Have a careless family play 40 games of free play, and print how well the board followed
	$(BIN)/python -m tests.firmware.games.pinocchio.careless 40
