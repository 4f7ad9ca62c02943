"""Checking a mark again, when he presses "That's not right" under it."""
