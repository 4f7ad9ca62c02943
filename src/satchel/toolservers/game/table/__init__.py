"""The game in a group chat: who is heard, and the game master's turn."""
