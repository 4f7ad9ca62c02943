"""What becomes of a message: a command, an answer to an open question, or a turn with the model."""
