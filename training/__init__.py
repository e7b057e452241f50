"""Makes labelled runs, trains the fall judge on them, and scores it. docs/scale.md explains the method."""
