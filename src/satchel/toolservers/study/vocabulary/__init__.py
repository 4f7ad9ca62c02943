"""His vocabulary: the pool of words, and the drill."""
