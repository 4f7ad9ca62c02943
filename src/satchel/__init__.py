"""Satchel: a companion agent for one teenager."""

__version__ = "0.1.0"
