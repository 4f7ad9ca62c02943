"""A small feature that is no part of Satchel. It shows, and tests, that one folder and one line are enough."""
