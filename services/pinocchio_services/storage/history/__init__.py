"""Past games and each player's figures, worked out from the public events alone."""
