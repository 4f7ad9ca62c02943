"""The inbox and the outbox, and what happens to a message in between."""
