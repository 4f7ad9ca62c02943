"""Secret actions, which a player writes to the game master in private."""
