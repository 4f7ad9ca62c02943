"""The chat services that Satchel speaks through."""
