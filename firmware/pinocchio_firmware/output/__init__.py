"""State into lights and sounds."""
