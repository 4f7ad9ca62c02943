"""The tutor in the conversation."""
