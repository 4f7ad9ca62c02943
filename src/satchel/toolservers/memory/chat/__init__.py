"""Memory inside the conversation: recall into a turn, extracting facts, and searching and erasing the chat."""
