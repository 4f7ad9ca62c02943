"""The tutor in the conversation, and its work in the background."""
