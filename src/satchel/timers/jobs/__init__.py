"""The briefings and the reminders. Each writes its message from fetched data, with no model."""
