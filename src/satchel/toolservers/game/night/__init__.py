"""A night from its opening to its end."""
