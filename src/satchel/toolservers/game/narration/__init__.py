"""What of the game master's words may reach the group, and when it has to write a scene again."""
