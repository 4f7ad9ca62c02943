"""Finding the few memories that matter to a message."""
