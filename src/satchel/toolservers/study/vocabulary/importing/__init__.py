"""How word lists get into the pool, and out of it."""
