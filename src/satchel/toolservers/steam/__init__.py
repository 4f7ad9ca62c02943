"""Steam: his games, play time and achievements."""
