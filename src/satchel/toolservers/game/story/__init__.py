"""What the game master must not forget: the lore, the quests, what was settled, and the rulings."""
