"""Dice that anyone at the table can audit. See docs/reference/dice.md."""
