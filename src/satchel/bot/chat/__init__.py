"""One road in and one road out, and the history of what has gone along them."""
