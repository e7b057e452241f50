"""What every game stands on: moves, events, the ledger and the referee."""
