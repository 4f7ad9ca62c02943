"""Memory inside the conversation: recall into a turn, drawing facts, and searching and erasing the chat."""
