"""One road in and one road out, and what happens to a message in between."""
