"""His memory: what he has told it, as a graph on his own machine."""
