"""Scripts, simulated players and the demo."""
